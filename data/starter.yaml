# A whole game. Change anything, and attach this file to /campaign start.
# Indent with spaces. Put a sentence in "quotes".
game: {title: Lantern, author: Your name}

stats:
  Brawn: {from: 0, to: 4, default: 1}
  Grace: {from: 0, to: 4, default: 1}
  Armour: {worn: true}      # gear adds to it
derived:                    # worked out for you
  Guard: 7 + Grace
meters:                     # the first is health
  HP: 6 + 2 * Brawn
  Luck: 2
states:                     # the first that holds
  - {when: HP == 0, say: down, fallen: true}
  - {when: HP < HP.max, say: hurt}
  - unhurt

check:
  traits: [Brawn, Grace]    # what can be checked
  roll: "2d6 + {trait}"     # in a roll, a name goes in braces
  against: 8
  difficulties: {easy: 6, hard: 10}
  bands:                    # the first that holds; "matched == 2" is doubles
    - {when: natural == 12, name: critical, success: true}
    - {when: total >= difficulty, name: success, success: true}
    - failure
attack:                     # it rolls as a check does
  trait: [{when: ranged, use: Grace}, Brawn]
  against: target.Guard
  results:                  # by band; to add a stat, write + {Brawn}
    success: "{weapon.damage} damage"
    critical: "{weapon.damage} + 3 damage"
damage:
  steps: ["max(1, amount - Armour)"]
turns: {by: sheet, roll: "1d6 + {Grace}"}
map: {unit: m, square: 1, speed: 4 + Grace}   # m, ft, yd…

# /help topic:abilities explains these sentences.
conditions:
  dazed: "-2 on attacks"
  bleeding: "start of turn: 1 damage"
everyone:
  Second Wind: "action, 1 Luck, self: heal 1d6"
modifiers:                  # picked before a roll
  lucky: {bonus: 2, costs: {Luck: 1}}

gear:
  Sword: {damage: 1d6}
  Bow: {damage: 1d4, range: 20, ammo: Arrow}
  Arrow:
  Mail: {Armour: 1}
characters:
  Rook: {Brawn: 2, items: [Sword, Mail]}
  Wren: {Grace: 3, items: [Bow, 12 Arrow]}
bestiary:
  Ghoul:
    Brawn: 2
    HP: 8
    attacks:
      Claws: {damage: 1d6, does: "on hit: bleeding for 2 rounds"}
    does:
      Howl: "action, recharge 5, cone 4: save Grace 8 or dazed for 1 round"
    loot: Pockets
tables:
  Pockets: [1-3 Dust, 4-5 2d6 coins, 6 A silver key]

# To rename a stat in a running campaign, change it throughout, and add:
# renamed: {Brawn: Might}
