game: Lantern
stats:
  Brawn: {from: 0, to: 4, default: 1}
  Grace: {from: 0, to: 4, default: 1}
meters:
  HP: 6 + 2 * Brawn
check:
  roll: "2d6 + {trait}"
  against: 8
gear:
  Sword: damage 1d6
characters:
  Rook: {Brawn: 2, items: Sword}
bestiary:
  Ghoul: {Brawn: 1, attacks: {Claws: 1d4}}
