# yaml-language-server: $schema=game.schema.json
#
# Fights by the System Reference Document 5.2, in our own words. To make a game of your own from it:
# /game export, edit, and /game upload. There are no classes or spells here: those are abilities.
format: 1
game:
  id: d20
  title: d20
  author: Wizards of the Coast
  summary: Fifth-edition fights, with a d20 against Armor Class or a DC. It has no classes or spell list.
  credit: >-
    This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC,
    available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0
    International License, available at https://creativecommons.org/licenses/by/4.0/legalcode. Its rules are
    shortened and reworded here.
  from_source: []  # every character and stat block below is ours
layout: srd  # /npc import reads both of the SRD's printed layouts

# The sheet ------------------------------------------------------------------------------------------------------

stats:
  STR: {from: 1, to: 30, default: 10, roll: 4d6kh3, aliases: [Strength]}
  DEX: {from: 1, to: 30, default: 10, roll: 4d6kh3, aliases: [Dexterity]}
  CON: {from: 1, to: 30, default: 10, roll: 4d6kh3, aliases: [Constitution]}
  INT: {from: 1, to: 30, default: 10, roll: 4d6kh3, aliases: [Intelligence]}
  WIS: {from: 1, to: 30, default: 10, roll: 4d6kh3, aliases: [Wisdom]}
  CHA: {from: 1, to: 30, default: 10, roll: 4d6kh3, aliases: [Charisma]}
  level: {from: 1, to: 99, default: 1, aliases: [lvl], help: "Its level, or a monster's number of Hit Dice"}
  hit die: {dice: [4, 6, 8, 10, 12, 20], default: d8, help: The size of its Hit Dice}
  Speed: {default: 30, help: Feet in a turn}
  # An optional stat stays off the sheet until it is set.
  Fly: {optional: true, aliases: [fly speed], help: "Its flying speed, which it moves at if that is faster"}
  Swim: {optional: true, aliases: [swim speed], help: "Its swimming speed, which it moves at if it walks 10 ft or less"}
  size: {choices: [Tiny, Small, Medium, Large, Huge, Gargantuan], default: Medium, optional: true}
  CR: {text: true, optional: true, aliases: [challenge], help: Its Challenge Rating}
  extra attacks: {to: 19, optional: true, aliases: [extra attack], help: "Attacks in one action, past the first"}
  pack tactics: {default: "off", optional: true, help: It has advantage while an ally is beside its target}
  nonmagical:
    choices: [normal, resistant, immune]
    optional: true
    help: "How it takes bludgeoning, piercing and slashing from nonmagical attacks"
  bypass: {choices: [magic, silvered, adamantine], optional: true, help: What else gets past nonmagical}
  # Gear has these two as well, and adds them to the sheet's while it is worn.
  armor: {to: 30, worn: true, optional: true, aliases: [armour], help: What armour and a shield add to AC}
  bulk: {to: 2, worn: true, optional: true, help: "1 for medium armour, and 2 for heavy"}

# Typing one of these, as in AC 15, sets it by hand. AC auto gives it back to its formula.
derived:
  AC:
    is: 10 + armor + (0 if bulk == 2 else min(DEX.mod, 2) if bulk else DEX.mod)
    aliases: [Armor Class, Armour Class]
  PB: {is: 2 + (level - 1) // 4, aliases: [prof, proficiency bonus], help: Proficiency Bonus}

meters:
  HP:
    max: max(level, hit die + CON.mod + (level - 1) * (hit die // 2 + 1 + CON.mod))
    style: bar
    aliases: [Hit Points]
  Temp HP: {stacks: false, refill: long, aliases: [THP, temporary HP, temporary hit points]}
  Hit Dice: {max: level, refill: long, pinned: false, when: not npc}
  Exhaustion: {max: 6, harm: true}
  # A meter with a `when` is on the sheet only while that holds, and starts afresh each time.
  Successes: {max: 3, empty: true, style: boxes, pinned: true, when: HP == 0 and not npc}
  Failures: {max: 3, harm: true, style: boxes, pinned: true, when: HP == 0 and not npc}
  # An ability that begins “bonus action:” pays from this, and leaves the action free.
  bonus action: {max: 1, action: true, refill: turn, when: in fight, quiet: true, pinned: false}
  legendary action:
    max: 0
    action: true
    refill: turn
    when: in fight and legendary action.max
    aliases: [legendary actions]

# On a sheet: proficient=Athletics, STR save; Stealth expertise; or a printed bonus, Stealth +6.
skills:
  worth: base + rank * PB
  ranks: {proficient: 1, expertise: 2}
  list:
    Acrobatics: DEX
    Animal Handling: WIS
    Arcana: INT
    Athletics: STR
    Deception: CHA
    History: INT
    Insight: WIS
    Intimidation: CHA
    Investigation: INT
    Medicine: WIS
    Nature: INT
    Perception: WIS
    Performance: CHA
    Persuasion: CHA
    Religion: INT
    Sleight of Hand: DEX
    Stealth: DEX
    Survival: WIS
    Initiative: DEX
    STR save: STR
    DEX save: DEX
    CON save: CON
    INT save: INT
    WIS save: WIS
    CHA save: CHA

states:
  - {when: Failures >= 3 or Exhaustion >= 6 or (npc and HP == 0), say: dead, dead: true}
  - when: HP == 0 and Successes >= 3
    say: stable
    fallen: true
    does: advantage against it; fails STR and DEX saves
  - {when: HP == 0, say: dying, dying: true, check: Death save, does: advantage against it; fails STR and DEX saves}
  - {when: HP * 2 <= HP.max, say: bloodied}
  - {when: HP < HP.max, say: hurt}
  - unhurt

# Rolls ----------------------------------------------------------------------------------------------------------

modifiers:
  advantage: {help: "Roll two d20s, and keep the higher", aliases: [adv]}
  disadvantage: {help: "Roll two d20s, and keep the lower", aliases: [dis, disadv]}
  bless: Add a d4
  bane: Take away a d4
  two hands: {help: Roll a versatile weapon's larger die, aliases: [two-handed]}

check:
  traits: [STR, DEX, CON, INT, WIS, CHA]
  mod: (score - 10) // 2
  difficulties: {very easy: 5, easy: 10, medium: 15, hard: 20, very hard: 25, nearly impossible: 30}
  let:
    exhausted: 2 * Exhaustion
  roll:
    - {when: advantage > disadvantage, use: "2d20kh1 + {trait} - {exhausted} + {bless}d4 - {bane}d4"}
    - {when: advantage < disadvantage, use: "2d20kl1 + {trait} - {exhausted} + {bless}d4 - {bane}d4"}
    - "1d20 + {trait} - {exhausted} + {bless}d4 - {bane}d4"

checks:
  Death save:
    help: It is rolled for a dying character as each of their turns starts.
    bands:
      - {when: natural == 20, name: critical success, success: true}
      - {when: natural == 1, name: critical failure}
      - {when: total >= difficulty, name: success, success: true}
      - failure
    results:
      critical success: if HP == 0 then heal 1
      success: gain 1 Successes; if Successes >= 3 then lose 3 Failures
      failure: if Successes < 3 then gain 1 Failures
      critical failure: if Successes < 3 then gain 2 Failures
  Escape:
    help: The better of Athletics and Acrobatics, which the Escape action rolls.
    let: {skill: "max(Athletics, Acrobatics)"}
    roll:
      - {when: advantage > disadvantage, use: "2d20kh1 + {skill} - {exhausted} + {bless}d4 - {bane}d4"}
      - {when: advantage < disadvantage, use: "2d20kl1 + {skill} - {exhausted} + {bless}d4 - {bane}d4"}
      - "1d20 + {skill} - {exhausted} + {bless}d4 - {bane}d4"

# A weapon that states `hit` is as a stat block prints it: that is its whole bonus, and its damage is whole too.
item_stats:
  hit: {from: -20, to: 99, aliases: [to hit], help: A printed attack bonus. Nothing is then added to it or to its damage}
  long: {to: 9999, help: "Its long range, in feet"}
  finesse: {default: "off", help: It uses the better of STR and DEX}
  versatile: {dice: [6, 8, 10, 12], help: Its die in two hands}
  plus: {to: 10, help: A magic weapon's bonus to attack and damage}
  magical: {default: "off", help: It gets past resistance to nonmagical attacks}
  spell: {default: "off", help: "It is magical, and adds no modifier to its damage"}
  silvered: {default: "off"}
  adamantine: {default: "off"}
  untrained: {default: "off", help: Its wielder adds no Proficiency Bonus}

attack:
  trait:
    - {when: weapon.has("hit"), use: none}
    - {when: weapon.finesse and STR > DEX, use: STR}
    - {when: weapon.finesse or (weapon.range and not weapon.reach), use: DEX}
    - STR
  # `on hit` abilities can read these too: “on hit, 1/round, if edge > 0: 1d6 damage”.
  let:
    close: distance <= 5 and (distance or not ranged)
    allied: flanked
    helped: advantage or (target.has("prone") and close) or (pack tactics and allied)
    hindered: disadvantage or (target.has("prone") and not close) or (ranged and (pressed or distance > weapon.range))
    edge: helped - hindered
    proficiency: 0 if weapon.has("hit") or weapon.untrained else PB
    added: weapon.plus + (0 if weapon.has("hit") or weapon.spell else trait)
    helpless: close and (target.HP == 0 or target.has("paralyzed") or target.has("unconscious"))
    mundane: >-
      not (weapon.plus or weapon.magical or weapon.spell or (weapon.silvered and target.bypass == 1)
      or (weapon.adamantine and target.bypass == 2))
  roll:
    - {when: edge > 0, use: "2d20kh1 + {trait} + {proficiency} + {weapon.hit} + {weapon.plus} - {exhausted} + {bless}d4 - {bane}d4"}
    - {when: edge < 0, use: "2d20kl1 + {trait} + {proficiency} + {weapon.hit} + {weapon.plus} - {exhausted} + {bless}d4 - {bane}d4"}
    - "1d20 + {trait} + {proficiency} + {weapon.hit} + {weapon.plus} - {exhausted} + {bless}d4 - {bane}d4"
  against: target.AC
  bands:
    - {when: natural == 20 or (helpless and natural > 1 and total >= difficulty), name: critical hit, success: true}
    - {when: natural > 1 and total >= difficulty, name: hit, success: true}
    - miss
  doubles: true  # so a critical hit needs no result of its own
  results:
    hit:
      - {when: not weapon.damage, use: cure distracted; self cure hiding}
      - {when: two hands and weapon.versatile, use: "1d{weapon.versatile} + {added} damage; cure distracted; self cure hiding"}
      - "{weapon.damage} + {added} damage; cure distracted; self cure hiding"
    miss: cure distracted; self cure hiding
  unarmed: 1 bludgeoning
  per_action: 1 + extra attacks
  range: max(weapon.range, weapon.long)
  cover: -2

damage:
  types: [untyped, acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
  steps:
    - (0 if nonmagical == 2 else amount // 2) if nonmagical and mundane and (bludgeoning or piercing or slashing) else amount
  into: [Temp HP, HP]
  # `over` is what the meters had no room for. A bite's poison is the `same blow` as the bite.
  then:
    - {name: Down, does: if HP == 0 and not npc and not was down then prone}
    - name: Dying
      does: "if was down and not same blow: if Successes >= 3 then lose 3 Successes; gain {1 + critical} Failures"
    - {name: Massive damage, does: if over >= HP.max and not npc then gain 3 Failures}

# Time and space -------------------------------------------------------------------------------------------------

house_rules:
  quick turns: {default: "off", help: "Whether a turn ends by itself once its action is spent, when there is no map"}

turns:
  check: Initiative
  ends: quick turns and not mapped

map:
  unit: ft
  square: 5
  speed: max(0, max(Speed, Fly, Swim if Speed <= 10 else 0) - 5 * Exhaustion) * (2 if has("dashing") else 1)
  span: size - 1

rests:
  short:
    help: An hour. One who is hurt spends a Hit Die to heal; give a count to spend more
    does: if 0 < HP < HP.max and Hit Dice and not npc then heal 1d{hit die} + {CON.mod} and lose 1 Hit Dice
  long:
    help: Eight hours. All HP and Hit Dice come back, and a level of Exhaustion goes
    does: ["heal {HP.max}", if Exhaustion then lose 1 Exhaustion]

# `does` is what the bot applies, and `help` what it leaves to the GM.
conditions:
  blinded: {does: disadvantage on attacks; advantage against it, help: Fails any check that needs sight}
  charmed: {help: "Cannot attack or harm its charmer, who has advantage on social checks with it"}
  deafened: {help: Fails any check that needs hearing}
  frightened: {does: disadvantage on attacks; disadvantage on ability checks, help: Cannot move nearer to what it fears}
  grappled: {does: cannot move, held: true, help: Has disadvantage on attacks against anyone but its grappler}
  incapacitated: cannot act; cannot react; disadvantage on Initiative checks
  invisible: advantage on attacks; disadvantage against it; advantage on Initiative checks
  paralyzed:
    does: cannot act; cannot react; cannot move; advantage against it; fails STR and DEX saves
    help: A hit from within 5 ft is critical
  petrified: >-
    cannot act; cannot react; cannot move; advantage against it; fails STR and DEX saves; immune to poisoned;
    resist all
  poisoned: disadvantage on attacks; disadvantage on ability checks
  prone:
    does: disadvantage on attacks; half speed
    help: Attacks on it have advantage from within 5 ft, and otherwise disadvantage
  restrained: cannot move; disadvantage on attacks; advantage against it; disadvantage on DEX saves
  stunned: cannot act; cannot react; advantage against it; fails STR and DEX saves
  unconscious:
    does: cannot act; cannot react; cannot move; advantage against it; fails STR and DEX saves
    help: A hit from within 5 ft is critical
  # The rest are not conditions in the SRD, but are kept track of in the same way.
  blessed: bless on attacks; bless on saves
  burning: "start of turn: 1d4 fire damage"
  concentrating: "when harmed: save CON {min(30, max(10, dealt // 2))} or cure concentrating. when it falls: cure concentrating"
  dashing: {help: Its Speed is doubled}
  disengaged: {help: Its moves draw no Opportunity Attacks}
  distracted: {does: advantage against it, help: Ends after one attack on it}
  dodging: >-
    always, if not (HP == 0 or has("grappled") or has("restrained") or has("incapacitated") or has("stunned") or has("paralyzed")):
    disadvantage against it; advantage on DEX saves
  hiding: {does: advantage on attacks; disadvantage against it, help: Ends when it attacks}
  surprised: {does: disadvantage on Initiative checks, once: true}

# The actions that anyone can take. Simulated fights keep to attacks, abilities and Dash.
everyone:
  Opportunity Attack:
    help: A reaction, to strike a foe who leaves your reach
    does: 'when a foe leaves reach, reaction, melee, if not target.has("disengaged"): attack'
  Dash:
    help: Move twice as far this turn
    does: "action, self: dashing until start of its next turn"
  Disengage:
    help: Draw no Opportunity Attacks this turn
    simulated: false
    does: "action, self: disengaged until start of its next turn"
  Dodge:
    help: Attacks on you have disadvantage until your next turn
    simulated: false
    does: "action, self: dodging until start of its next turn"
  Help:
    help: The next attack on a foe beside you has advantage
    simulated: false
    does: "action, foe, melee: distracted for 1 round"
  Hide:
    help: A DC 15 Stealth check, to be unseen until you attack
    simulated: false
    does: "action, self: try Stealth 15 then hiding"
  Grapple:
    help: A foe saves, or is grappled
    simulated: false
    does: >-
      action, foe, melee, if target.size <= size + 1:
      if target.STR save >= target.DEX save then save STR {8 + STR.mod + PB} or grappled (escape {8 + STR.mod + PB});
      if target.STR save < target.DEX save then save DEX {8 + STR.mod + PB} or grappled (escape {8 + STR.mod + PB})
  Shove:
    help: A foe saves, or is pushed 5 ft
    simulated: false
    does: >-
      action, foe, melee, if target.size <= size + 1:
      if target.STR save >= target.DEX save then save STR {8 + STR.mod + PB} or push 5;
      if target.STR save < target.DEX save then save DEX {8 + STR.mod + PB} or push 5
  Trip:
    help: A foe saves, or falls prone
    simulated: false
    does: >-
      action, foe, melee, if target.size <= size + 1:
      if target.STR save >= target.DEX save then save STR {8 + STR.mod + PB} or prone;
      if target.STR save < target.DEX save then save DEX {8 + STR.mod + PB} or prone
  Stabilize:
    help: A DC 10 Medicine check, to make a dying ally stable
    simulated: false
    does: "action, ally, melee, if target.HP == 0: try Medicine 10 then gain 3 Successes and lose 3 Failures"
  Flight: {when: Fly, does: flies}
  Stand:
    help: Get up, for half of this turn's move
    when: has("prone")
    does: "action, free, self: cure prone; half speed until start of its next turn"

# What a table uses ----------------------------------------------------------------------------------------------

# /ability add gives these by name. They are patterns for a class's features, and for spells.
abilities:
  Catch Breath: "bonus action, 1/rest, self: heal 1d10 + {level}"
  Cheap Shot: "on hit, 1/round, if edge > 0 or (allied and not hindered): {(level + 1) // 2}d6 damage"
  Slip Away: "bonus action, self: disengaged until start of its next turn"
  Mending Word: "bonus action, 2/day, ally, range 60: heal 2d4 + {WIS.mod}"
  Rally: "action, 1/day, allies within 30: blessed for 10 rounds"
  Cinder Fan: "action, 2/day, cone 15: 3d6 fire damage, save DEX {8 + PB + INT.mod} for half"
  Ward: "bonus action, 1/rest, self: gain 1d6 + {level} Temp HP"

gear:
  Club: 1d4 bludgeoning
  Dagger: 1d4 piercing, finesse, reach 5, range 20, long 60
  Greatclub: 1d8 bludgeoning
  Handaxe: 1d6 slashing, reach 5, range 20, long 60
  Javelin: 1d6 piercing, reach 5, range 30, long 120
  Light Hammer: 1d4 bludgeoning, reach 5, range 20, long 60
  Mace: 1d6 bludgeoning
  Quarterstaff: 1d6 bludgeoning, versatile d8
  Sickle: 1d4 slashing
  Spear: 1d6 piercing, versatile d8, reach 5, range 20, long 60
  Dart: 1d4 piercing, finesse, range 20, long 60
  Light Crossbow: 1d8 piercing, range 80, long 320
  Shortbow: 1d6 piercing, range 80, long 320
  Sling: 1d4 bludgeoning, range 30, long 120
  Battleaxe: 1d8 slashing, versatile d10
  Flail: 1d8 bludgeoning
  Glaive: 1d10 slashing, reach 10
  Greataxe: 1d12 slashing
  Greatsword: 2d6 slashing
  Halberd: 1d10 slashing, reach 10
  Lance: 1d10 piercing, reach 10
  Longsword: 1d8 slashing, versatile d10
  Maul: 2d6 bludgeoning
  Morningstar: 1d8 piercing
  Pike: 1d10 piercing, reach 10
  Rapier: 1d8 piercing, finesse
  Scimitar: 1d6 slashing, finesse
  Shortsword: 1d6 piercing, finesse
  Trident: 1d8 piercing, versatile d10, reach 5, range 20, long 60
  Warhammer: 1d8 bludgeoning, versatile d10
  War Pick: 1d8 piercing, versatile d10
  Whip: 1d4 slashing, finesse, reach 10
  Hand Crossbow: 1d6 piercing, range 30, long 120
  Heavy Crossbow: 1d10 piercing, range 100, long 400
  Longbow: 1d8 piercing, range 150, long 600
  Padded Armor: {stats: "slot body, armor 1", does: disadvantage on Stealth checks}
  Leather Armor: slot body, armor 1
  Studded Leather Armor: slot body, armor 2
  Hide Armor: slot body, armor 2, bulk 1
  Chain Shirt: slot body, armor 3, bulk 1
  Scale Mail: {stats: "slot body, armor 4, bulk 1", does: disadvantage on Stealth checks}
  Breastplate: slot body, armor 4, bulk 1
  Half Plate Armor: {stats: "slot body, armor 5, bulk 1", does: disadvantage on Stealth checks}
  Ring Mail: {stats: "slot body, armor 4, bulk 2", does: disadvantage on Stealth checks}
  Chain Mail: {stats: "slot body, armor 6, bulk 2", does: "disadvantage on Stealth checks. always, if STR < 13: -10 Speed"}
  Splint Armor: {stats: "slot body, armor 7, bulk 2", does: "disadvantage on Stealth checks. always, if STR < 15: -10 Speed"}
  Plate Armor: {stats: "slot body, armor 8, bulk 2", does: "disadvantage on Stealth checks. always, if STR < 15: -10 Speed"}
  Shield: slot shield, armor 2
  Potion of Healing: {does: "bonus action, consumed, ally, melee: heal 2d4 + 2"}
  Healer's Kit:
    does: "action, consumed, ally, melee, if target.HP == 0: gain 3 Successes; lose 3 Failures"
    note: Count one for each use. A new kit has ten.

characters:
  Brannoch:
    stats: >-
      level 3, hit die d10, STR 16, DEX 12, CON 14, INT 8, WIS 12, CHA 10,
      proficient=STR save, CON save, Athletics, Perception
    items: [Longsword, Javelin, Chain Mail, Shield, Potion of Healing]
    abilities: [Catch Breath]
    notes: A caravan guard who holds the line.
  Tamsin:
    stats: >-
      level 3, STR 8, DEX 16, CON 14, INT 12, WIS 12, CHA 12,
      proficient=DEX save, INT save, Acrobatics, Perception, Sleight of Hand, expertise=Stealth
    items: [Rapier, Shortbow, Leather Armor]
    abilities: [Cheap Shot, Slip Away]
    notes: A burglar who strikes when a foe looks away.
  Odile:
    stats: level 3, STR 14, DEX 10, CON 14, INT 10, WIS 16, CHA 12, proficient=WIS save, CHA save, Medicine, Insight
    items: [Mace, Scale Mail, Shield, {gear: Healer's Kit, count: 10}]
    abilities: [Mending Word, Rally]
    notes: A shrine keeper who mends and rallies.
  Fenn:
    stats: >-
      level 3, hit die d6, STR 8, DEX 14, CON 14, INT 16, WIS 12, CHA 10,
      proficient=INT save, WIS save, Arcana, Investigation
    attacks: {Spark: "1d10 fire, range 120, trait INT, spell"}
    items: [Potion of Healing]
    abilities: [Cinder Fan, Ward]
    notes: A hedge mage with fire to spare.

bestiary:
  Toll Thief:
    stats: CR 1/4, AC 13, HP 13, level 3, STR 11, DEX 14, Stealth +4
    attacks:
      Long Knife: 1d6+2 slashing, hit +4
      Sling: 1d4+2 bludgeoning, hit +4, range 30, long 120
  Thief Captain:
    stats: CR 2, AC 14, HP 33, level 6, PB 2, STR 14, DEX 16, CON 12, CHA 14, extra attacks 1, DEX save +5
    attacks:
      Sabre: 2d6+3 slashing, hit +5
      Hand Crossbow: 1d6+3 piercing, hit +5, range 30, long 120
    does:
      Multiattack: "action, foe: attack with Sabre twice"
      Sand in the Eyes: "bonus action, 1/fight, foe, range 10: save CON 12 or blinded for 1 round"
  Ditch Hound:
    stats: CR 1/4, AC 12, HP 11, level 2, STR 13, DEX 14, CON 12, INT 3, WIS 12, CHA 6, Speed 40, pack tactics
    attacks:
      Bite: {stats: "2d4+2 piercing, hit +4", does: "on hit, if target.size <= 2: save STR 11 or prone"}
  Marsh Stalker:
    stats: CR 1, AC 13, HP 27, level 5, PB 2, STR 14, DEX 15, CON 12, INT 3, WIS 12, CHA 6, extra attacks 1, DEX save +4
    attacks:
      Bite: {stats: "1d8+2 piercing, hit +4", does: "on hit: 1d6 poison damage"}
    does:
      Bile: "action, recharge 5, cone 15: 3d6 acid damage, save DEX 11 for half"
      Multiattack: "action, foe: attack with Bite twice"
  Barrow Bones:
    stats: CR 1/4, AC 14, HP 13, level 2, STR 12, DEX 12, CON 14, INT 5, WIS 8, CHA 5
    attacks: {Rusty Spear: "1d6+1 piercing, hit +3, reach 5, range 20, long 60"}
    does: {Dry Bones: vulnerable to bludgeoning; immune to poison; immune to poisoned}
  Barrow Warden:
    stats: CR 3, AC 15, HP 58, level 9, PB 2, STR 16, DEX 12, CON 14, WIS 13, CHA 15, extra attacks 1
    attacks:
      Grave Blade: {stats: "1d8+3 slashing, hit +5", does: "on hit: 1d4 necrotic damage"}
    does:
      Dirge: "action, 1/day, foes within 30: save WIS 12 or 2d6 psychic damage and frightened save WIS 12 ends, half on a success"
      Multiattack: "action, foe: attack with Grave Blade twice"
      Long Dead: resist necrotic and cold; immune to poison; immune to poisoned
  Strangler Root:
    stats: CR 2, size Large, AC 12, HP 52, level 7, hit die d10, PB 2, STR 17, DEX 8, CON 14, INT 1, CHA 1, Speed 10
    attacks:
      Tendril:
        stats: 2d8+3 bludgeoning, hit +5, reach 15
        does: "on hit, if target.size <= 3: grappled (escape 13); restrained (escape 13)"
    does: {Woody: vulnerable to fire; resist piercing; immune to blinded and prone}

demo:
  npcs: [Thief Captain, {name: Toll Thief, count: 3}, {name: Ditch Hound, count: 2}]
  map:
    width: 14
    height: 9
    terrain: {wall: "G1:G2, G8:G9", cover: "D3, D7, K3, K7", difficult: "E9:F9, H1:I1"}

encounters:
  - name: The Ford
    about: A warm-up. The hounds have advantage together, and pull their prey down.
    npcs: [{name: Toll Thief, count: 2}, {name: Ditch Hound, count: 3}]
    map: {width: 14, height: 8, terrain: {difficult: "G1:H8", cover: "D2, D6, K4"}}
  - name: The Drowned Orchard
    about: The root holds its catch from 15 ft away, and fears fire. Spread out against the bile.
    npcs: [Strangler Root, {name: Marsh Stalker, count: 2}]
    map: {width: 14, height: 10, terrain: {difficult: "E1:H3, F8:J10", cover: "D5, G5, J3"}}
  - name: The Barrow
    about: The finale. Bring a mace for the bones, and courage for the dirge.
    npcs: [Barrow Warden, {name: Barrow Bones, count: 5}]
    map: {width: 12, height: 9, terrain: {wall: "E1:E3, E7:E9", cover: "H3, H7"}}

rules:
  sheet:
    - An ability score's modifier is half of its distance from 10, rounded down.
    - The Proficiency Bonus (PB) is 2 at level 1, and rises by 1 every four levels. It is added to attacks, and to skills and saves that are proficient. Expertise adds it twice.
    - AC is 10 plus the DEX modifier, plus armour and a shield. Medium armour allows at most +2 from DEX, and heavy armour ignores DEX.
    - rule: HP are the whole Hit Die at level 1, and half of it plus 1 at each later level, each with the CON modifier.
      house: Everyone is proficient with every weapon, unless it is marked untrained, and with all armour.
  checks:
    - Roll a d20, add the modifier, and reach the Difficulty Class (DC). A saving throw is rolled in the same way.
    - Advantage keeps the higher of two d20s, and disadvantage the lower. Any amount of one cancels any amount of the other.
    - house: With no DC given, it is 10. Whoever starts an opposed check wins a tie.
    - Each level of Exhaustion takes 2 off every d20 roll and 5 ft off Speed. The sixth kills.
  attacks:
    - Roll a d20, add STR for melee or DEX for a ranged weapon, add PB, and reach the target's AC. A finesse weapon takes the better of the two. Damage adds the same modifier.
    - A 1 always misses. A 20 is a critical hit, which rolls all of the attack's damage dice twice.
    - A ranged attack has disadvantage past its normal range, or with an able foe within 5 ft.
    - rule: Half cover is worth 2 AC, and three-quarters cover 5.
      house: The map's cover is half cover, against ranged attacks. For more, type a penalty.
    - house: With no map, a ranged attack is from over 5 ft and within its normal range, and pack tactics needs only an ally who can act.
  damage:
    - Resistance halves damage, rounding down. Vulnerability doubles it, and immunity stops it.
    - Temporary HP go first. They do not add up, and they last until a long rest.
    - At half its HP or fewer, a creature is bloodied. A monster dies at 0 HP.
  dying:
    - A character at 0 HP is unconscious and prone. If the damage left over is as much as their maximum HP, they die.
    - Each of their turns starts with a death save, a plain d20 against 10. Three successes make them stable, and three failures kill. A 1 is two failures, and a 20 gives back 1 HP.
    - Damage at 0 HP is one failure, or two from a critical hit, and they are no longer stable. Any healing clears both counts.
    - An action and a DC 10 Medicine check make someone stable, as does one use of a Healer's Kit.
  turns:
    - rule: Initiative is a DEX check, made once. Surprise gives it disadvantage.
      house: Characters win ties.
    - A turn has a move, one action, and one bonus action if an ability offers it.
    - house: While this is on, and there is no map, a turn ends as soon as its action is spent.
      switch: quick turns
    - rule: Everyone has one reaction. An Opportunity Attack spends it, on a melee attack at a foe who moves out of reach.
      house: Reactions come back as each round starts.
    - A square is 5 ft, and difficult ground costs double.
  actions:
    - Dash doubles the turn's move. Disengage makes it draw no Opportunity Attacks.
    - Dodge gives attackers disadvantage, and advantage on DEX saves, until the next turn.
    - Help gives advantage to the next attack on a foe within 5 ft.
    - rule: Hide is a DC 15 Stealth check. Until they attack, the hider has advantage and attacks on them have disadvantage.
      house: The GM says whether there is anywhere to hide, and when they are found.
    - rule: Grapple, Shove (5 ft) and Trip (prone) work on a foe up to one size larger. It resists with the better of its STR and DEX saves, against 8 plus STR and PB.
      house: Each takes the whole action.
    - Escape is an action, and an Athletics or Acrobatics check. Standing up takes half of the turn's move.
  rests:
    - rule: In a short rest, a character may spend Hit Dice. Each heals its roll plus the CON modifier.
      house: Each short rest spends one, if they are hurt. Give /rest a count to spend more.
    - A long rest gives back all HP and Hit Dice, and takes away a level of Exhaustion.

# These are played whenever the file is uploaded. `dice` are all the dice, in the order that they are rolled.
examples:
  - {name: A proficient skill adds PB, who: Brannoch, check: Athletics, difficulty: 15, dice: [10], band: success}
  - {name: Advantage keeps the higher die, who: Fenn, check: STR, difficulty: 15, modifiers: adv, dice: [3, 16], band: success}
  - name: A hit reaches AC, and adds STR to its damage
    who: Brannoch
    attack: Toll Thief
    dice: [8, 4]
    meters: {Toll Thief: {HP: 6}}
  - name: A critical hit doubles every die, and no number
    who: Marsh Stalker
    attack: Brannoch
    dice: [20, 3, 4, 1, 2]
    meters: {Brannoch: {HP: 16}}
  - name: Vulnerability doubles
    who: Barrow Bones
    damage: 5
    type: bludgeoning
    meters: {Barrow Bones: {HP: 3}}
  - name: Temporary HP go first
    characters: {Rook: "HP 10, Temp HP 4"}
    who: Rook
    damage: 6
    meters: {Rook: {HP: 8, Temp HP: 0}}
  - {name: Massive damage kills outright, who: Fenn, damage: 40, states: {Fenn: dead}}
  - name: A 20 on a death save gives back 1 HP
    characters: {Rook: HP 0/10}
    who: Rook
    check: Death save
    dice: [20]
    meters: {Rook: {HP: 1}}
  - name: A short rest spends a Hit Die
    characters: {Rook: "CON 14, HP 2/10"}
    who: Rook
    rest: short
    dice: [5]
    meters: {Rook: {HP: 9, Hit Dice: 0}}
