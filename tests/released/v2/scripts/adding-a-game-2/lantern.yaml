game: Lantern
stats:
  Brawn: {from: 0, to: 4, default: 1, roll: 1d4}   # roll is for a random character
  Grace: {from: 0, to: 4, default: 1, roll: 1d4}
  Armour: {worn: true, optional: true}             # gear adds to it; not shown while 0
  Calling: {text: true}
meters:
  HP: {max: 6 + 2 * Brawn, style: bar}             # the first is health
  Luck: {max: 2, refill: night, when: not npc}
  Dread: {max: 5, harm: true, style: boxes}        # starts empty, and fills
check:
  traits: [Brawn, Grace]
  roll: [{when: edge, use: "3d6kh2 + {trait}"}, "2d6 + {trait}"]
  against: 8
  difficulties: {easy: 6, hard: 10}
  bands:                                           # the first that holds
    - {when: natural == 12, name: critical, success: true}
    - {when: total >= difficulty, name: success, success: true}
    - failure
gear:
  Sword: damage 1d6
characters:
  Rook: {Brawn: 2, items: Sword}
bestiary:
  Ghoul: {Brawn: 1, attacks: {Claws: 1d4}}
derived:
  Guard: 7 + Grace
skills:
  list: {Climb: Brawn, Sneak: Grace}               # worth the stat and the sheet's rank
states:                                            # the first that holds
  - {when: HP == 0 and npc, say: destroyed, dead: true}
  - {when: HP == 0, say: dying, dying: true}
  - {when: HP * 2 <= HP.max, say: bloodied}
  - standing
modifiers:
  edge: Roll three dice, and keep two              # a flag, which the roll reads
  lucky: {bonus: 2, costs: {Luck: 1}}
checks:                                            # these have what they leave out from check
  Face the Dark:
    trait: Grace
    says: {failure: "It looks back. You fell short by {-margin}."}
    results: {failure: gain 1 Dread}
