ranks:
  - rule: >-
      An NPC has a rank (Minion, Novice, Regular, Veteran, Elite, Deadly), one or more types (human, mutant,
      cyborg, psion, animal, mechanical, alien) and a role. Its skills are baked into STR, DEX, END, INT, INS
      and CHA, of which two are high, two medium and two low.
    house: >-
      A role suggests the high and low ones when they are left out; with no role they are medium. The Minion
      rank sets numbers, and the Minion role changes only the cost.
  - rule: >-
      Low, medium and high dice, with passives: Novice 4(1), 6(2), 8(2); Regular 5(1), 7(2), 10(3); Veteran
      6(2), 9(2), 12(4); Elite 7(2), 10(3), 14(4); Deadly 9(3), 12(4), 16(5).
    house: A passive that is not given is a third of the dice, rounded down. A Minion uses the Novice's rows.
  - rule: >-
      HP is END times 1, 3, 4, 6, 10 or 15, by rank. An NPC has one Wound; a Veteran or Elite may have 2, and
      a Deadly one 3.
    house: Going past a recommended number warns, and is allowed.
  - rule: >-
      AV in no, light, medium and heavy armour: Novice 4/4/7/10, Regular 4/6/9/12, Veteran 6/9/11/14, Elite
      7/10/12/16, Deadly 10/12/14/18.
    house: The author gives these for animals and aliens. Here they are every type's default.
  - rule: >-
      Evasion in the same four: Novice 3/3/2/1, Regular 4/4/3/2, Veteran 5/4/3/2, Elite 5/5/3/2, Deadly
      5/5/4/3.
  - rule: >-
      An animal's or alien's DR equals its END, and may be up to double at Veteran and Elite, or triple at
      Deadly. Other types get DR from gear. A Minion's is halved.
    house: With no such gear it is 0. Halves round down.
  - rule: >-
      A boss doubles HP and DR. It gains 1 Wound, AP and reaction at Regular and Veteran, and 2 of each at
      Elite and Deadly.
    house: A Novice boss gains 1 of each. A Minion cannot be a boss.
  - rule: >-
      An ability that would use a resource has 1 to 3 uses a day. NPCs have no Stamina, and count as spending
      at most 3.
  - rule: Humans and machines are outfitted by rank. Animals and aliens gain innate abilities.
    house: >-
      The outfit key gives one armour, and the fewest weapons, accessories and expendables that the rank has,
      picked from our gear by role. Each grade (part-modded, fully modded, rare, unique) adds another 1D to a
      weapon's damage, or 2 to armour's DR.
qualities:
  - rule: An NPC may have Stealth.
    house: >-
      It adds this many dice to stealth checks. While its bearer has all their HP, shots at them lose as many.
      At 0 the GM applies it.
    switch: stealth-dice
  - rule: An NPC may have a Shield Projector, and shields can raise AV.
    house: It adds this much AV to its bearer, and on a map to allies in the next square. At 0 the GM applies it.
    switch: shield-av
  - rule: An NPC may be proficient at something in particular, such as piloting or a combat manoeuvre.
    house: A check that names it gains this many dice. At 0 the GM applies it.
    switch: proficiency-dice
  - rule: A stat block may have its own actions, special reactions and special rules.
    house: >-
      One that is written as an ability's sentence always runs. With this on, so do our Rally (+1D for an ally's
      next turn), Backhand (an attack on a foe who steps into reach) and Airless (immune to spaced).
    switch: worded-abilities
  - rule: Flying usually counts as running.
    house: >-
      One with the Flying quality, or an ability that flies, makes every move at running speed, passes over foes
      and difficult ground, and keeps its reactions.
characters:
  - house: >-
      A new character shares this many points among attributes of 3, raising none past 6. A pool is an attribute
      plus a skill. These follow the game's site, and are not in the Bestiary chapter.
    switch: starting-points
  - house: >-
      A random character rolls a die to place each point, and has guns 2 and melee 2. A skill checked alone
      takes its usual attribute: STR for melee and athletics; DEX for guns, stealth and piloting; END for
      survival; INT for hacking, mechanics and medicine; INS for perception; CHA for persuasion.
  - house: >-
      A character has 6 × END HP, 3 Wounds, 2 × END Stamina, and the Regular rows of AV and Evasion. Past 500
      XP they have ten times their END in HP, and a Veteran's AV.
  - house: >-
      XP that is taken in the edit that raises an attribute or a skill is spent, as in xp -50, guns +1. Spent XP
      still counts towards the 500, and for the encounter budget.
  - rule: Stamina can be spent for additional effects.
    house: Each point that is spent on a check or an attack adds this many dice. At 0 the GM says what it buys.
    switch: stamina-dice
checks:
  - house: Roll the pool in d6. Each die of this face or higher is a success. A pool of no dice fails, and the largest is 100.
    switch: success-face
  - house: A check needs as many successes as its difficulty, which is this unless given.
    switch: check-difficulty
  - rule: Against an NPC, the difficulty is its passive in that attribute.
    house: The same goes against a character.
initiative:
  - rule: >-
      An NPC's initiative is fixed: 6, plus 1 for each full 3 END above 3, plus 1 for each full 3 AV above 6.
      It loses ties to characters, and tied allies and enemies take it in turns.
    house: An ally starts. Characters roll 2d6 with the same two bonuses, every round.
  - house: The highest goes first.
    switch: initiative-order
actions:
  - rule: An NPC always has its full 3 AP.
    house: So does a character. Everyone has one reaction, which returns when their turn starts.
  - rule: >-
      A human walks 30 ft and runs 60: 10 more with no armour, 5 less in medium and 10 less in heavy. Other
      types state their own speeds.
    house: >-
      A move or a run costs this many AP, and what is left of it can be used later in the turn. A runner has no
      reactions until their next turn. One that states no speed has a human's. A square is 5 ft.
    switch: move-ap
attacks:
  - house: >-
      Attacking is 1 AP by default. The pool is the skill added to DEX for a shot, or to STR for a blow. It
      needs as many successes as the target's Evasion. Everyone has an unarmed attack.
  - house: >-
      Evading takes a reaction, and is chosen before the attack is rolled. The target rolls DEX, and its Evasion
      rises by its successes divided by this, rounding up.
    switch: evade-successes
  - house: A hit with this many successes to spare is critical. That matters only to abilities that say “on critical”.
    switch: critical-margin
  - rule: Melee damage is STR in dice, at most 7 for a human, plus gear. A printed attack has all that baked in.
  - rule: An attack lists its clip and range as two numbers each.
    house: A clip is the rounds for one attack, then the capacity. Reloading costs this many AP.
    switch: reload-ap
  - house: A range is the best, then the most. A shot past the best loses this many dice.
    switch: long-range-dice
  - house: A shot at a target in cover loses this many dice.
    switch: cover-dice
  - house: A shot from high ground gains this many dice.
    switch: elevation-dice
  - house: A blast is also rolled against each foe that near the target, or with no map against everyone named.
damage:
  - rule: Shockproof, Fireproof, Coldproof and Chemproof, AV and DR all protect.
    house: >-
      Add up the damage dice. Damage is first halved by a matching proof, then reduced by AV. DR soaks what it
      can and wears away, and HP takes the remainder.
  - rule: By giving up one Wound, an NPC takes only half of a hit.
    house: >-
      It halves what would reach HP, rounding down. Characters may too. Nobody may give up their last, or one
      that would leave their last to a Coup de Grace. With this on an NPC may, as the author allows, and is then
      Out of the Fight but alive.
    switch: last-wound
  - rule: With no Wounds left an NPC is Out of the Fight. Some effects take Wounds directly.
    house: 0 HP is Out of the Fight too, and both hold for characters. An attack's Wounds come before its damage.
  - rule: A Coup de Grace takes a Wound, and kills an NPC if that was its last.
    house: The hit must reach HP, and leave the target with at most this per cent of their full HP.
    switch: coup-percent
  - rule: A full rest restores DR.
    house: It also heals this per cent of full HP, and restores Wounds, Stamina, clips and daily uses.
    switch: rest-percent
encounters:
  - rule: >-
      Each character adds points for a common, challenging or deadly encounter: 2/3/4 up to 500 XP, 4/6/8 to
      1,000, 6/9/12 to 1,500, 8/12/16 to 2,000 and 10/15/20 to 2,500. The highest enemy rank in those bands is
      Regular, Veteran, Veteran, Elite and Deadly, usually kept for a boss.
    house: The cap on rank is looked up from the characters' average XP. Past 2,500 XP the last band holds.
  - rule: >-
      Enemies cost 1, 2, 4, 8, 16 or 32 by rank, and a boss twice that. An allied NPC up to Elite adds its
      rank's cost at any difficulty. The GM may adjust the total.
    house: A Deadly ally adds 32, and an allied boss double.
  - rule: Several enemies of the Minion role usually count as one of their rank.
    house: >-
      This many cost as one, and so does any remainder. The author gives no number, so as-written takes 3. A boss,
      and the Minion rank, pay for each.
    switch: minions-per-enemy
  - rule: Hazards, dangers and terrain features can be bought with the same points.
    house: >-
      The author gives no prices. A hazard is a stat block that costs its rank's points. It cannot move or react,
      takes no turn, and acts through its abilities until it is wrecked.
  - rule: Reinforcements are a further 30%. Once a group numbers three, no more than a third of it should have over one Wound.
    house: Reinforcements round down.
