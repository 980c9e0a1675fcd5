# A game for any table that has no file of its own. Sheets bring their own stats and meters, and
# /campaign rule sets the dice.
#
# Copy it to start a game of your own: name your stats under `stats`, and take `open` out.
format: 1
game:
  id: generic
  title: Generic
  author: Roundkeeper
  summary: Any game at all. Type the stats that yours has, and set its dice with /campaign rule.

# Any `Name 3` that is typed is a stat, and any `Name 5/5` a meter. A formula may read any name,
# which is 0 on a sheet that lacks it.
open: true

# The meters of a sheet that types none.
meters:
  HP: {max: 10, style: bar}

stats:
  # Declared, so that gear can have it too.
  Armor: {default: 0, worn: true, optional: true, aliases: [Armour], help: Taken off all damage that is not raw}

# A house rule with `sets` replaces a key of this file. Any other is a name for formulas.
house_rules:
  check: {sets: check.roll, help: "The dice of checks and attacks, with each stat in braces"}
  under: {sets: check.under, default: off, help: "Whether a roll must come to the stat or less"}
  usual: {default: 10, from: -999, help: The number to reach when none is given}
  initiative: {sets: turns.roll, help: The dice or number that orders a fight}
  turns: {sets: turns.by, help: "Who has a turn: each sheet, each team, or none"}
  reroll: {sets: turns.again, help: Whether initiative is rolled again each round}

check:
  traits: []  # each sheet's own stats, and Luck, which is 0
  roll: 1d20 + {trait}
  against: trait if under else usual

attack:
  trait: Attack  # unless the weapon names another
  against: trait if under else max(target.Defense, target.Defence, target.AC) if target.Defense or target.Defence or target.AC else usual
  unarmed: 1d4
  cover: -2

damage:
  steps: [amount - Armor]

turns:
  roll: 1d20 + {Initiative}

rests:
  # A rest with no steps refills every meter.
  night: {help: Every meter is full again}

conditions:
  prone: -2 on attacks; half speed
  poisoned: "start of turn: 1 raw damage"
  burning: "start of turn: 1d4 damage"

gear:
  Knife: d4
  Club: d6
  Sword: d8
  Bow: d6, range 30
  Pistol: d8, range 20
  Light Armor: {slot: body, Armor: 1}
  Heavy Armor: {slot: body, Armor: 2}
  Bandage: {does: "action, consumed, ally, range 1: heal 1d6"}

characters:
  Bruna:
    stats: HP 14/14, Might 3, Agility 0, Wits 1, Attack 4, Defense 12
    items: [Sword, Light Armor]
    notes: A bodyguard, who stands in front.
  Fitch:
    stats: HP 10/10, Might 0, Agility 3, Wits 2, Attack 4, Defense 13, Initiative 3
    items: [Bow, Knife]
    notes: A scout, who shoots first.
  Ilse:
    stats: HP 9/9, Mana 4/4, Might 0, Agility 1, Wits 3, Attack 2, Defense 11, Initiative 1
    items: [Club, {gear: Bandage, count: 2}]
    does: {Spark: "action, 1 Mana, foe, range 12: 2d4 damage"}
    notes: A scholar with a second meter, Mana, that pays for a spell.

bestiary:
  Thug:
    stats: HP 8/8, Might 2, Agility 0, Wits 0, Attack 3, Defense 11
    attacks: {Cosh: d6}
  Sharpshooter:
    stats: HP 6/6, Might 0, Agility 2, Wits 1, Attack 4, Defense 12, Initiative 2
    attacks: {Long Shot: "d6, range 30"}
  Guard Dog:
    stats: HP 5/5, Might 1, Agility 2, Wits 0, Attack 3, Defense 12, Initiative 2
    attacks: {Bite: {damage: d4, does: "on hit: save Might 10 or prone for 1 round"}}
  Bruiser:
    stats: HP 18/18, Armor 1, Might 4, Agility -1, Wits 0, Attack 4, Defense 10
    attacks: {Maul: d10}
  Ringleader:
    stats: HP 14/14, Might 1, Agility 2, Wits 3, Attack 4, Defense 13, Initiative 2
    attacks: {Sabre: d8}
    does: {Orders: "always, other allies within 6: +1 on attacks"}

demo:
  npcs: [{name: Thug, count: 3}, Sharpshooter]
  map:
    width: 12
    height: 8
    terrain:
      wall: F1:F2, G7:G8
      cover: D3, D6, I3, I6

encounters:
  - name: Back Alley
    about: An easy first fight.
    npcs: [Thug, Guard Dog]
  - name: The Warehouse
    about: A hard fight on a map, with crates for cover.
    npcs: [Ringleader, Bruiser]
    map: {width: 14, height: 9, terrain: {cover: "E3:E4, I6:I7", wall: "G1:G2, G8:G9"}}

rules:
  sheets:
    - Any name with a number, such as Might 3, is a stat. Any name with two, such as HP 10/10, is a meter. A sheet's first meter is its health, and it is down at 0.
    - Every stat can be checked, and is @name in /roll. Luck is on every sheet, and is 0.
  checks:
    - {rule: "A check is 1d20 and the stat. Set other dice as 2d6 + {trait}, or {trait}d6.", switch: check}
    - {rule: "It succeeds if it reaches the difficulty, which is 10 unless one is given.", switch: usual}
    - {rule: "For a game that rolls under, turn this on and set check to the dice alone, such as 1d100. The stat is then the difficulty.", switch: under}
  attacks:
    - An attack is a check of the stat Attack, or of the weapon's trait. Its difficulty is the target's Defense or AC, if it has one. Cover is -2.
    - A hit deals the weapon's damage, or 1d4 with none. All damage is less the target's Armor, unless it is raw.
  turns:
    - {rule: "Initiative is 1d20 and any stat called Initiative. The highest goes first, and characters win ties.", switch: initiative}
    - {rule: "Each sheet has a turn, with one action and a move of 6 squares.", switch: turns}
    - {rule: The order holds for the whole fight., switch: reroll}
  rests:
    - A night's rest refills every meter.

# Each is played whenever the file is uploaded. `dice` has every die that is rolled, in order.
examples:
  - {name: A check adds the stat, who: Bruna, check: Might, dice: [7], band: success}
  - name: An attack must reach Defense, and Armor lessens it
    who: Thug
    attack: Bruna
    dice: [9, 5]
    meters: {Bruna: {HP: 10}}
  - name: The first meter is health, whatever its name
    characters: {Rook: "Blood 6/6, Nerve 3/3"}
    who: Rook
    damage: 6
    states: {Rook: down}
