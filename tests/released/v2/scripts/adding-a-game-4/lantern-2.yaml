game: Lantern
stats:
  Brawn: {from: 0, to: 4, default: 1, roll: 1d4}
  Grace: {from: 0, to: 4, default: 1, roll: 1d4}
  Armour: {worn: true, optional: true}
  Trade: {text: true}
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
  Bow: {damage: 1d6, range: 20, ammo: Arrow}
  Arrow: {}
  Mail: {slot: body, Armour: 1}
  Oil Flask: {does: "action, consumed, foe, range 6: burning for 2 rounds"}
characters:
  Rook: {Brawn: 2, items: [Sword, Mail], abilities: Second Wind, notes: A sexton with a sword.}
  Wren: {Grace: 3, items: [Bow, 12 Arrow, Oil Flask]}
bestiary:
  Ghoul:
    Brawn: 1
    attacks: {Claws: {damage: 1d4, does: "on hit: save Brawn 8 or dazed for 1 round"}}
    does: {Dry Bones: vulnerable to fire}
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
attack:                                            # has its roll and bands from check
  trait: [{when: ranged, use: Grace}, Brawn]
  against: target.Guard
  cover: -2
  reactions:
    Dodge: "1 Luck: save Grace {total} to avoid"
  results:                                         # steps for the target; self turns one back
    success: "{weapon.damage} damage"
    critical: "{weapon.damage} + 3 damage; dazed for 1 round"
damage:
  types: [steel, fire]
  steps: ["amount if fire else amount - Armour"]   # each gives the new amount
  into: [HP]                                       # what one has no room for goes to the next
  then: ["if over then gain 1 Dread"]
turns: {by: sheet, roll: "1d6 + {Grace}", actions: 1}
map: {unit: m, square: 1, speed: 4 + Grace}
conditions:
  dazed: -2 on attacks
  burning: "start of turn: 1d4 fire damage"
rests:                                             # the shortest first
  breather: heal 1d4
  night: ["heal {HP.max}", lose 1 Dread]
abilities:
  Second Wind: "action, 1/day, self: heal 1d6"
everyone:
  Brace: "action, self: +2 Guard until start of its next turn"
encounters:
  - name: The Crypt
    npcs: [{name: Ghoul, count: 2, at: [G2, G5]}]
    map: {width: 8, height: 6, terrain: {wall: "D1:D2", cover: C4}}
tables:
  Omen: [A bell rings., The flame leans., Something knocks.]
rules:
  dread: [Failing to Face the Dark adds 1 Dread. A night's rest takes 1 away.]
examples:
  - {who: Wren, check: Grace, dice: [2, 3], band: success}
  - {who: Rook, damage: 3, meters: {Rook: {HP: 8}}}
  - name: A critical adds 3, and dazes
    who: Rook
    attack: Ghoul
    dice: [6, 6, 2]
    meters: {Ghoul: {HP: 3}}
    conditions: {Ghoul: [dazed]}
renamed: {Calling: Trade}
