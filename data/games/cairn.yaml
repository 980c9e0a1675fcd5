# Cairn, first edition, by Yochai Gal (cairnrpg.com), under CC BY-SA 4.0. This file restates its
# rules, and is shared under the same licence: https://creativecommons.org/licenses/by-sa/4.0/
#
# Copy it for a game where saves roll under, attacks always hit, or harm spills from meter to meter.
format: 1
game:
  id: cairn
  title: Cairn
  author: Yochai Gal
  summary: Classless adventurers brave a dark wood, where every blow lands and every slot counts.
  credit: >-
    The first edition's rules (cairnrpg.com) are restated here under CC BY-SA 4.0, and this version
    has the same licence. Its characters and creatures are our own.
  from_source: []

# The three abilities are meters, since they are lost and regained. One number typed is a maximum.
meters:
  HP: {max: 3, roll: 1d6, style: bar, aliases: [Hit Protection], help: Hit Protection}
  STR: {max: 10, roll: 3d6, aliases: [Strength], help: Strength}
  DEX: {max: 10, roll: 3d6, aliases: [Dexterity], help: Dexterity}
  WIL: {max: 10, roll: 3d6, aliases: [Willpower, Will], help: Willpower}
  Fatigue: {harm: true, help: Each fills a slot until a night's rest}
  # Bookkeeping for the house rule `highest`, and on no sheet while that is off.
  Worst blow: {when: highest, refill: round, quiet: true, pinned: false, help: The most harm from one attack in this round}

stats:
  # `worn` lets gear have Armor too, and adds it up as far as `to`.
  Armor: {to: 3, default: 0, worn: true, aliases: [Armour], help: Taken off the damage of each attack}
  detachment: {default: off, optional: true, help: A large group that fights as one}
  fearless: {default: off, optional: true, help: It never tests morale}

item_stats:
  bulky: {default: off, help: It takes two slots}
  petty: {default: off, help: It takes no slot}
  bundle: {from: 1, to: 999, default: 1, help: How many share a slot}
  blast: {default: off, help: It attacks everyone in an area}
  ignores armor: {default: off, aliases: [ignores armour, ignore armor], help: Armor does not count against it}

derived:
  carried: {is: 0 if petty else (count + bundle - 1) // bundle * (1 + bulky), per_item: true, hidden: true}
  Slots used: {is: carried + Fatigue, help: Of 10}
  laden: {is: Slots used >= 10 and not npc, hidden: true}

# The first that holds is used. A creature that is printed with 0 WIL is mindless, and fights on.
states:
  - {when: STR == 0 and STR.max > 0, say: dead, dead: true}
  - {when: has("downed") and not npc, say: critically hurt, dying: true}
  - {when: has("downed"), say: out of the fight, fallen: true}
  - {when: has("routed"), say: in flight, fallen: true}
  - {when: DEX == 0 and DEX.max > 0, say: paralysed, fallen: true}
  - {when: WIL == 0 and WIL.max > 0, say: delirious, fallen: true}
  - {when: STR < STR.max, say: wounded}
  - {when: laden, say: overloaded}
  - {when: HP < HP.max, say: winded}
  - unhurt

check:
  traits: [STR, DEX, WIL]
  under: true
  roll: 1d20
  bands:
    - {when: natural == 1 or (natural < 20 and total <= difficulty), name: success, success: true}
    - failure

# Rolls with names of their own. Each is offered by /check, beside the three abilities.
checks:
  Morale:
    trait: WIL
    help: For an NPC whose nerve is tested.
    results: {failure: routed}
  Retreat:
    trait: DEX
    help: To get away from a dire fight, given somewhere safe to run.
    says: {success: They get away., failure: They are still in danger.}
  Reaction:
    help: For how a stranger takes to the party.
    roll: 2d6
    under: false
    bands:
      - {when: total <= 2, name: hostile}
      - {when: total <= 5, name: wary}
      - {when: total <= 8, name: curious, success: true}
      - {when: total <= 11, name: kind, success: true}
      - {name: helpful, success: true}
  Fate:
    help: For whatever is pure luck.
    roll: 1d6
    under: false
    bands: [{when: total >= 4, name: good luck, success: true}, bad luck]

modifiers:
  impaired: The attack rolls a d4
  enhanced: The attack rolls a d12

attack:
  automatic: true
  trait: none
  unarmed: 1d4
  targets: 50 if weapon.blast or detachment else 1
  shun: highest and Worst blow > 0
  # `damage` below can read these too. For damage that no attack dealt, they are 0.
  let:
    weak: impaired or cover or (target.detachment and not detachment and not weapon.blast)
    strong: enhanced or (detachment and not target.detachment)
    pierces: weapon.ignores_armor
    struck: 1
  results:
    hit:
      - {when: weak and not strong, use: 1d4 damage}
      - {when: strong and not weak, use: 1d12 damage}
      - "{best_die} damage"  # of d6+d6, the higher

damage:
  steps:
    - amount if pierces else amount - Armor
    - amount - Worst blow if struck else amount
  into:
    - meter: HP
      when: not laden
      # A character who is brought to exactly 0 HP takes the scar with that blow's number.
      does:
        - {when: npc or HP > 0 or took < amount, use: none}
        - {when: took == 1, use: 'say "Scar 1, a lasting mark. A d6 places it: neck, hands, eye, chest, legs, ear. Max HP becomes 1d6, if that is more."'}
        - {when: took == 2, use: 'say "Scar 2, rattled. Tell how you steady yourself. Max HP becomes 1d6, if that is more."'}
        - {when: took == 3, use: 'say "Scar 3, walloped. After some hours of rest, end deprived and add 1d6 to max HP."; deprived'}
        - {when: took == 4, use: 'say "Scar 4, a broken bone. A d6 places it: 1-2 leg, 3-4 arm, 5 rib, 6 skull. When it knits, max HP becomes 2d6, if that is more."'}
        - {when: took == 5, use: 'say "Scar 5, a foul infection. When it clears, max HP becomes 2d6, if that is more."'}
        - {when: took == 6, use: 'say "Scar 6, a head wound. A d6 picks an ability: 1-2 STR, 3-4 DEX, 5-6 WIL. It becomes 3d6, if that is more."'}
        - {when: took == 7, use: 'say "Scar 7, hamstrung. You can hardly walk without real care and rest. Afterwards max DEX becomes 3d6, if that is more."'}
        - {when: took == 8, use: 'say "Scar 8, deaf until some marvel cures it. Pass a WIL save to add 1d4 to max WIL."'}
        - {when: took == 9, use: 'say "Scar 9, something in your mind shifts. Max WIL becomes 3d6, if that is more."'}
        - {when: took == 10, use: 'say "Scar 10, a limb lost or ruined, as the Warden chooses. Pass a WIL save to add 1d6 to max WIL."'}
        - {when: took == 11, use: 'say "Scar 11, a mortal wound that kills in an hour unless healed. If you live, max HP becomes 2d6."; deprived; downed'}
        - 'say "Scar 12, doomed. Fail your next save against critical damage and you die. Pass it, and max HP becomes 3d6, if that is more."'
    - meter: STR
      does: [{when: STR > 0 and not has("downed"), use: save STR or downed}]
  then:
    - 'if highest and struck and round > 0: gain {amount} Worst blow'
    # Morale: a lone foe as its HP runs out, and a group at its first loss and at half.
    - name: Morale
      does: 'if nerve and npc and round and side == 1 and took and HP == 0 and not (fearless or side down): save WIL or routed'
    - name: Morale
      does: 'if nerve and npc and round and not was down and (STR == 0 or has("downed")) and (side down == 1 or side down == (side + 1) // 2), other allies within 999: if target.npc and not target.fearless then save WIL or routed'

# Characters who pass a DEX save go before the NPCs, and the others after them.
turns:
  check: [{when: npc, use: none}, DEX]
  rank: 1 if npc else 2 * success

map: {unit: ft, square: 5, speed: 40}

rests:
  short:
    help: A few moments and some water bring back HP, and steady the critically hurt
    does: ['cure downed; cure routed', 'if not has("deprived"): heal {HP.max - HP}']
  night:
    help: A night somewhere safe also clears Fatigue. The deprived gain one instead
    does:
      - cure downed; cure routed
      - 'if has("deprived"): gain 1 Fatigue'
      - 'if not has("deprived"): heal {HP.max - HP}; heal {Fatigue} Fatigue'
  week:
    help: A week in a healer's care also restores STR, DEX and WIL
    does:
      - cure downed; cure routed
      - 'if not has("deprived"): heal {HP.max - HP}; heal {Fatigue} Fatigue; heal {STR.max - STR} STR; heal {DEX.max - DEX} DEX; heal {WIL.max - WIL} WIL'

conditions:
  downed: {help: "Has taken critical damage, and can only crawl. Dies in an hour without aid"}
  deprived: {help: "Lacks food, water or sleep. No rest restores anything, and each night adds a Fatigue"}
  routed: {help: "Has lost its nerve, and is out of the fight"}

house_rules:
  nerve: {default: on, help: The bot rolls morale for NPCs in a fight}
  highest: {default: off, help: "Of the attacks on one target in a round, only the highest counts"}

gear:
  Dagger: d6
  Cudgel: d6
  Sickle: d6
  Staff: d6
  Spear: d8
  Sword: d8
  Mace: d8
  Axe: d8
  Flail: d8
  Twin Daggers: d6+d6
  Halberd: d10, bulky
  War Hammer: d10, bulky
  Long Sword: d10, bulky
  Sling: d4, range 60
  Bow: d6, bulky, range 120
  Shortbow: d6, range 80
  Longbow: d8, bulky, range 150
  Crossbow: d8, bulky, range 120
  # One item of each slot is worn at a time.
  Shield: {slot: arm, Armor: 1}
  Helmet: {slot: head, Armor: 1}
  Gambeson: {slot: padding, Armor: 1}
  Brigandine: {slot: body, Armor: 1, bulky: on}
  Chainmail: {slot: body, Armor: 2, bulky: on}
  Plate: {slot: body, Armor: 3, bulky: on}
  Rations: {bundle: 3, note: A day's food each.}
  Torch: {}
  Lantern: {}
  Rope: {note: 25 ft.}
  Chain: {note: 10 ft.}
  Pole: {note: 10 ft.}
  Ladder: {bulky: on}
  Tent: {bulky: on}
  Bedroll: {}
  Caltrops: {}
  Chalk: {}
  Crowbar: {}
  Fire Oil: {}
  Grappling Hook: {}
  Lockpicks: {}
  Manacles: {}
  Mirror: {}
  Net: {}
  Shovel: {}
  Spyglass: {}
  # A book costs a Fatigue to cast from. A scroll costs none, takes no slot, and is used up.
  Spellbook: {does: 'action, 1 Fatigue, self: say "The spell is cast."', note: One spell. The Warden says what comes of it.}
  Spellbook of Cure Wounds: {does: 'action, 1 Fatigue, 1/day, ally, range 5: heal 1d4 STR'}
  Spellbook of Sleep: {does: 'action, 1 Fatigue, foe: stunned', note: A light sleep. End the condition when it is woken.}
  Scroll: {petty: on, does: 'action, consumed, self: say "The spell is cast, and the scroll is gone."'}

characters:
  Maud:
    stats: HP 5, STR 14, DEX 9, WIL 10, money 9
    items: [Sword, Brigandine, Shield, Torch, {gear: Rations, count: 3}]
    notes: A toll guard whose bridge fell down. Sword, shield and 2 Armor.
  Teasel:
    stats: HP 4, STR 10, DEX 15, WIL 9, money 14
    items: [Twin Daggers, Gambeson, Lockpicks, Rope, Torch, {gear: Rations, count: 3}]
    notes: A housebreaker with two daggers, who keeps the higher die.
  Osric:
    stats: HP 3, STR 9, DEX 11, WIL 15, money 7
    items: [Staff, Spellbook of Sleep, Spellbook of Cure Wounds, Lantern, {gear: Rations, count: 3}]
    notes: A lapsed monk with two stolen spellbooks, and room for some Fatigue.
  Brannoc:
    stats: HP 4, STR 12, DEX 13, WIL 8, money 11
    items: [Bow, Axe, Helmet, Torch, {gear: Rations, count: 3}]
    notes: A poacher who knows the wood, with a bow and an axe.

bestiary:
  Hedge Robber:
    stats: HP 4, Armor 1, STR 11, DEX 11, WIL 9
    attacks: {Billhook: d8, Sling: "d4, range 60"}
    notes: Wants your boots more than your life.
  Briar Imp:
    stats: HP 2, STR 6, DEX 14, WIL 7
    attacks: {Thorns: d6}
    notes: Comes in fives, and unpicks the straps of packs.
  Moor Hound:
    stats: HP 3, STR 11, DEX 13, WIL 6
    attacks: {Bite: d8}
    notes: Hunts whoever carries the light.
  Barrow Sentry:
    stats: HP 5, Armor 2, STR 12, DEX 6, WIL 0, fearless
    attacks: {Bronze Sword: d8}
    notes: Never steps past the last standing stone.
  Peat Witch:
    stats: HP 8, STR 9, DEX 10, WIL 16
    attacks:
      # What a creature does on critical damage is an ability of its attack.
      Nails: {damage: d6+d6, does: 'on hit, if target.has("downed"): lose 1d4 WIL'}
      Marsh Fire: d6, blast, range 30
    notes: Trades in names, and keeps her bargains to the letter.
  Millstone Ogre:
    stats: HP 9, Armor 1, STR 17, DEX 6, WIL 11
    attacks: {Millstone: d10}
    notes: Will stop for anyone who can mend his mill.
  Baron's Levy:
    stats: HP 6, Armor 1, STR 12, DEX 9, WIL 8, detachment
    attacks: {Pikes: d8}
    notes: Thirty farmhands, who would rather be at the harvest.
  Hireling:
    stats: HP 3, STR 10, DEX 10, WIL 10
    attacks: {Cudgel: d6}
    notes: Carries a torch for 2 gold a day.

demo:
  npcs: [Hedge Robber, {name: Barrow Sentry, count: 2}]
  map:
    width: 12
    height: 8
    terrain:
      wall: H1:H2, H7:H8
      cover: D3, D6, J3
      difficult: E7:F8

encounters:
  - name: Imps in the Hedge
    about: An easy first fight, which morale may end early.
    npcs: [{name: Briar Imp, count: 5}]
  - name: The Barrow Door
    about: Armored foes who never run. It is wiser to lure them to the stones.
    npcs: [{name: Barrow Sentry, count: 2}]
    map: {width: 12, height: 8, terrain: {wall: "H1:H3, H6:H8", cover: "D3, D6"}}
  - name: The Witch's Kennel
    about: A hard fight, with a blast that punishes standing together.
    npcs: [Peat Witch, {name: Moor Hound, count: 4}]
  - name: Toll at the Mill
    about: A short, dangerous fight. The ogre can be talked round.
    npcs: [Millstone Ogre, {name: Hedge Robber, count: 3}]

tables:
  Background: [Bell ringer, Charcoal burner, Deserter, Eel catcher, Ferryman, Goatherd, Hedge lawyer, Midwife, Pedlar, Rat catcher, Tanner, Well digger]
  Sign in the Wood: [A fresh grave with no name, Bells a long way off, A ring of felled trees, Smoke with no fire, Tracks that stop, A door in a hillside]

rules:
  saves:
    - A save is a d20, and passes at or under the present STR, DEX or WIL. A 1 always passes, and a 20 always fails.
    - {house: "A bonus moves the number to roll under. In an opposed save a pass beats a failure, and then the wider margin wins."}
  attacks:
    - Every attack hits. Roll the weapon's die, take off the target's Armor, and deal the rest. Bare hands are a d4, and Armor stops at 3.
    - An impaired attack, such as a shot through cover, rolls a d4 whatever the weapon. An enhanced one rolls a d12.
    - {house: "An attack that is both impaired and enhanced rolls its usual die."}
    - With two weapons, written d6+d6, roll both and use the higher.
    - A blast attacks everyone in its area, with a roll for each.
    - rule: When several attack one foe, only the highest die counts.
      house: The bot takes attacks one at a time, so each counts in full. With this on, a later attack in the round deals only what it beats the best one by.
      switch: highest
    - A detachment is a crowd that fights as one. Its attacks on individuals are enhanced, and are blasts. Theirs on it are impaired, unless they are blasts.
  harm:
    - Damage comes off HP, and what is left over comes off STR. Losing STR that way calls for a save against the new STR. Failing it is critical damage, which the bot shows as downed.
    - A character with critical damage can only crawl, and dies in an hour without aid and rest.
    - {house: "An NPC with critical damage is out of the fight."}
    - 0 STR is death, 0 DEX is paralysis and 0 WIL is delirium.
    - rule: A character whom a blow leaves at exactly 0 HP takes one of twelve scars, by the HP lost.
      house: The card gives the scar. Roll what it asks for, and change the sheet with /character edit.
  fights:
    - As a fight starts, each character makes a DEX save to act before the foes. A turn is a move of 40 ft and one action.
    - {house: "That order holds for the whole fight. Squares are 5 ft, and the ranges of weapons are ours."}
    - rule: Foes make a WIL save or flee at their first casualty, and again once half are lost. A lone foe makes it on reaching 0 HP. Characters never do.
      house: The bot rolls it for each NPC in a fight, except one with the stat fearless. With this off, use /check trait:Morale.
      switch: nerve
    - Getting away from a dire fight takes a DEX save, and somewhere safe to go.
  inventory:
    - A character has 10 slots. Most things fill one, a bulky thing two, and small things can share. With all 10 full, HP is 0.
    - {house: "An overloaded sheet keeps its HP for when something is dropped, and damage goes straight to STR. The bot does not refuse an eleventh item."}
    - Each Fatigue fills a slot until a safe night's sleep.
    - Anyone can cast from a spellbook held in both hands, and gains a Fatigue. A scroll takes no slot, brings no Fatigue and works once.
  recovery:
    - A short rest with water restores HP. A week with a healer restores STR, DEX and WIL.
    - Whoever is deprived of food, water or sleep recovers nothing, and gains a Fatigue for each further day.
    - {house: "That Fatigue comes with each night's rest."}
  characters:
    - Roll 3d6 each for STR, DEX and WIL, and swap any two if you like. Roll 1d6 for HP. Start with three days' rations, a torch and 3d6 gold.

# Each is played whenever the file is uploaded. `dice` has every die that is rolled, in order.
examples:
  - {name: A save passes on the ability itself, who: Maud, check: STR, dice: [14], band: success}
  - name: Two daggers keep the higher die, less Armor
    who: Teasel
    attack: Hedge Robber
    dice: [2, 4]
    meters: {Hedge Robber: {HP: 1}}
  - name: Damage past HP comes off STR, and a failed save is critical
    who: Millstone Ogre
    attack: Osric
    dice: [7, 6]
    meters: {Osric: {HP: 0, STR: 5}}
    states: {Osric: critically hurt}
  - name: An impaired attack is a d4
    who: Millstone Ogre
    attack: Maud
    modifiers: impaired
    dice: [4]
    meters: {Maud: {HP: 3}}
