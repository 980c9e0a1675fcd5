- name: A Veteran animal in medium armour with high END, and the same as a boss
  npcs: {Beast: "rank=veteran, type=animal, armor=medium, high=STR END, low=INT CHA"}
  steps:
    - says: new or stronger innate abilities
      sheet:
        Beast: [Strength 12(4), Dexterity 9(2), Endurance 12(4), Charisma 6(2), HP 72/72, Wounds 1/1,
                AV 11, DR 12/12, Evasion 3, Initiative 10, AP 3/3, Encounter Points 8]
    - do: "/npc edit name:Beast stats:boss"
      never_says: innate abilities
      sheet: {Beast: [HP 144/144, DR 24/24, Wounds 2/2, AP 4/4, Reactions 2/2, Encounter Points 16]}

- name: The author's simple block keeps its printed passives
  npcs: {Federation Bureaucrat: ""}
  steps:
    - sheet:
        Federation Bureaucrat: [Novice Human, Strength 4(1), Dexterity 5(2), Endurance 6(2),
                                Intelligence 7(2), Insight 7(2), Charisma 4(1), HP 18/18]

- name: A passive that is not given is a third of the dice, and auto goes back to the table
  npcs: {Guard: "rank=veteran, DEX 9, insight=11(5)"}
  steps:
    - sheet: {Guard: [Dexterity 9(3), Insight 11(5)]}
    - {do: "/npc edit name:Guard stats:DEX=auto", sheet: {Guard: Dexterity 9(2)}}

- name: A role suggests only what is left out
  npcs: {Wall: "rank=regular, role=tank", Odd: "rank=regular, role=tank, high=intelligence dex"}
  steps:
    - sheet:
        Wall: [Strength 10(3), Endurance 10(3), Dexterity 5(1), Intelligence 5(1), Insight 7(2)]
        Odd: [Intelligence 10(3), Dexterity 10(3), Strength 7(2), Insight 5(1), Charisma 5(1)]

- name: The Minion rank sets the numbers, and the Minion role is a label
  npcs: {Tick: "rank=minion, type=alien, END 7", Grunt: "rank=regular, role=minion, type=alien"}
  steps:
    - sheet: {Tick: [HP 7/7, DR 3/3, AV 4, Evasion 3], Grunt: [HP 28/28, DR 7/7, Encounter Points 4]}
    - {do: "/npc edit name:Tick stats:boss", refused: a Minion cannot be a boss}

- name: Numbers given outright are doubled on becoming a boss, unless given again
  npcs: {Guard: "rank=elite, hp=50, dr=6, wounds=2"}
  steps:
    - {do: "/npc edit name:Guard stats:boss", meters: {Guard: {HP: 100, DR: 12, Wounds: 4}}}
    - {do: "/npc edit name:Guard stats:boss=off", meters: {Guard: {HP: 50, DR: 6, Wounds: 2}}}
    - {do: '/npc edit name:Guard stats:"boss, hp=70"', meters: {Guard: {HP: 70, DR: 12}}}

- name: Going past a recommendation warns the GM alone
  steps:
    - do: '/npc spawn name:Blur stats:"rank=novice, evasion=6, av=9, STR 9"'
      says: [Evasion 6 is past the 3, AV 9 is past the 4, STR 9 is past the 8]
      secret: [is past, Outfitting]

- name: Stats that cannot hold are refused
  characters: {Rook: ""}
  steps:
    - {do: '/npc spawn name:X stats:"high=STR, low=STR"', refused: both high and low}
    - {do: '/npc spawn name:X stats:"high=luck"', refused: high takes}
    - {do: "/npc spawn name:X stats:stamina=5", refused: Only a character has stamina}
    - {do: "rook: /character edit stats:rank=elite", refused: Only an NPC has rank}
    - {do: 'rook: /item add name:Gun stats:"damage=4D, clip=30-3"', refused: then the capacity}
    - {do: 'rook: /item add name:Gun stats:"damage=2d8"', refused: a number of d6}

- name: A character's numbers, before and from 501 XP
  characters: {Rook: "END 5, xp=500, armor=light"}
  steps:
    - sheet: {Rook: [Strength 3(1), HP 30/30, Wounds 3/3, Stamina 10/10, AV 6, Evasion 4, Initiative 2d6]}
    - {do: "/tracker set name:XP value:+1 target:Rook", sheet: {Rook: [HP 50/50, AV 9, Evasion 4]}}

- name: A character past the limits is warned
  steps:
    - do: 'rook: /character create name:Rook stats:"STR 7, DEX 6, END 6, INT 6"'
      public: [at most 6, spends 13 points]

- name: A random character places twelve points, and none past 6
  steps:
    - do: "rook: /character create name:Rook stats:random"
      dice: "d6: 6 6 6 6 6 6 6 3 3 4 5 5"
      sheet: {Rook: [Strength 6, Dexterity 4, Endurance 5, Intelligence 4, Insight 5, Charisma 6]}

- name: Worn armour sets the weight, and brings its DR and qualities
  characters: {Rook: ""}
  steps:
    - {do: 'rook: /item add name:"Patrol Armor"', sheet: {Rook: [AV 9, Evasion 3, DR 4/4, Speed 30/55]}}
    - {do: "rook: /item add name:Envirosuit", fields: {Rook: {all_qualities: []}}}
    - {do: 'rook: /item add name:"Deflector Belt"', meters: {Rook: {DR: 10}}}
    - {do: "rook: /item equip name:Envirosuit", sheet: {Rook: [AV 6, DR 6/6, "Coldproof, Chemproof"]}}

- name: A complex block is typed in the author's notation
  npcs:
    Guard: >-
      rank=regular, qualities=fireproof, shield projector, immune=stunned, proficiencies=Piloting,
      action.Rifle=(2) Attack: 9D / Damage: 6D / Clip: 3-30 / Range: 60-120ft. / Coup de Grace,
      reaction.Duck=Drops behind cover 2/day, rule.Loyal=Never flees
  steps:
    - sheet:
        Guard:
          - "(2) Rifle (Attack: 9D / Damage: 6D / Clip: 3-30 / Range: 60-120ft. / Coup de Grace)"
          - Qualities Fireproof, Shield Projector
          - Duck uses 2/2
          - Loyal Never flees
    - {do: "/condition add target:Guard name:stunned", conditions: {Guard: []}}
    - {do: "/npc edit name:Guard stats:action.rifle=none", fields: {Guard: {actions: []}}}
