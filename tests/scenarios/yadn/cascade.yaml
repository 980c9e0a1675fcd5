- name: At 10 Wounds, 5 more make a wraith Ruined with 3 Stress
  characters: {Rook: wounds 10}
  steps:
    - do: /damage target:Rook amount:5
      dice: "d6: 5 1"
      meters: {Rook: {Wounds: 12, Stress: 3, Anguish: 1}}
      public: [gains Ruined, 3 points spill from Wounds into Stress]
      conditions: {Rook: []}

- name: At 12 Wounds and 19 Stress, 3 more make 20 Stress and 2 Torment
  characters: {Rook: "wounds 12, stress 19"}
  steps:
    # Two spills are 1 Anguish. Burnt-Out rolls Dread 2 and its stress die; Torment costs a success.
    - do: /damage target:Rook amount:3
      dice: "d6: 5 6 1"
      meters: {Rook: {Wounds: 12, Stress: 20, Torment: 2, Anguish: 1, Deaths: 0}}
      public: [gains Burnt-Out, "= 1 success"]
      conditions: {Rook: []}

- name: Filling the last box spills nothing, and with no Anguish there is no roll
  characters: {Rook: wounds 10}
  steps:
    - do: /damage target:Rook amount:2
      meters: {Rook: {Wounds: 12, Stress: 0, Anguish: 0}}
      public: gains Ruined
    - {do: "/damage target:Rook amount:1", meters: {Rook: {Stress: 1, Anguish: 1}}}
    - {do: "/damage target:Rook amount:1", meters: {Rook: {Stress: 2, Anguish: 2}}}
    - {do: "/damage target:Rook amount:0", meters: {Rook: {Stress: 2, Anguish: 2}}}

- name: Each type of damage starts at its own tracker
  characters: {Rook: ""}
  steps:
    - {do: "/damage target:Rook amount:13 type:stress", public: gains +1 Malice die}
    - {do: "/damage target:Rook amount:1 type:torment", public: Weakened resistance}
    - do: /damage target:Rook amount:7 type:anguish
      meters: {Rook: {Wounds: 0, Stress: 13, Torment: 1, Anguish: 7}}

- name: At 4 Anguish one success holds off a Condition
  characters: {Rook: "wounds 11, anguish 4"}
  steps:
    - {do: "/damage target:Rook amount:1", dice: "d6: 5 1", conditions: {Rook: []}}

- name: The spill's own Anguish makes 5, so two successes are needed
  characters: {Rook: "wounds 11, anguish 4"}
  steps:
    - do: /damage target:Rook amount:2
      dice: "d6: 5 1"
      public: 2 needed
      conditions: {Rook: [Unnamed Condition]}
    - do: 'rook: /character edit stats:"condition=Hoards keys"'
      conditions: {Rook: [Hoards keys]}
    - {do: 'rook: /character edit stats:"condition=hoards keys"', refused: already}
    - {do: "rook: /rest kind:stronghold", conditions: {Rook: [Hoards keys]}}

- name: Torment takes a success from the Condition roll
  characters: {Rook: "wounds 11, anguish 1, torment 1"}
  steps:
    - {do: "/damage target:Rook amount:1", dice: "d6: 5 1", conditions: {Rook: [Unnamed Condition]}}

- name: Ruined and Burnt-Out in one blow are two rolls
  characters: {Rook: ""}
  steps:
    - do: /damage target:Rook amount:32
      dice: "d6: 1 1 1, d6: 1 1 1"
      meters: {Rook: {Wounds: 12, Stress: 20, Torment: 0, Anguish: 1}}
      conditions: {Rook: [Unnamed Condition, Unnamed Condition 2]}

- name: With resist-spill, each Dread success cancels a point
  characters: {Rook: "wounds 12, dread 3"}
  steps:
    - {do: "/campaign rule name:resist-spill value:on"}
    - {do: "/damage target:Rook amount:5", dice: "d6: 5 6 1", meters: {Rook: {Stress: 3, Anguish: 1}}}
    - do: /damage target:Rook amount:1
      dice: "d6: 5 6 6"
      meters: {Rook: {Stress: 3, Anguish: 2}}
      public: nothing spills
    - {do: "/damage target:Rook amount:2 modifiers:raw", meters: {Rook: {Stress: 5, Anguish: 3}}}
    - {do: "/damage target:Rook amount:1 type:torment"}
    - {do: "/damage target:Rook amount:2", dice: "d6: 5 6 1", meters: {Rook: {Stress: 6}}}
    - {do: "/damage target:Rook amount:2", dice: "d6: 1 1 1", meters: {Rook: {Stress: 8}}}

- name: A second spill is resisted with the Dread die that the first brought
  characters: {Rook: "wounds 12, stress 18, dread 1"}
  steps:
    - {do: "/campaign rule name:resist-spill value:on"}
    - do: /damage target:Rook amount:5
      dice: "d6: 5, d6: 6 6, d6: 5 1"
      meters: {Rook: {Stress: 20, Torment: 0, Anguish: 1}}
      conditions: {Rook: []}

- name: Death counts once, and lasts until a stronghold rest
  characters: {Rook: "wounds 12, stress 20"}
  steps:
    - do: /damage target:Rook amount:500
      meters: {Rook: {Torment: 3, Deaths: 1}}
      state: {Rook: dead}
      public: 5 deaths left
    - {do: "/damage target:Rook amount:9", meters: {Rook: {Deaths: 1, Anguish: 1}}}
    - {do: "rook: /rest kind:crypt", state: {Rook: dead}, meters: {Rook: {Wounds: 12}}}
    - {do: "rook: /heal target:Rook amount:3", refused: stronghold}
    - do: "rook: /rest kind:stronghold"
      meters: {Rook: {Wounds: 0, Stress: 0, Torment: 0, Anguish: 0, Deaths: 1}}
      state: {Rook: unhurt}

- name: The fifth death is not final, and the sixth is
  characters: {Rook: deaths 4}
  steps:
    - {do: "/damage target:Rook amount:3 type:torment", state: {Rook: dead}}
    - {do: "rook: /rest kind:stronghold", state: {Rook: unhurt}}
    - {do: "/damage target:Rook amount:3 type:torment", meters: {Rook: {Deaths: 6}}}
    - {do: "rook: /rest kind:stronghold", state: {Rook: dead for good}}

- name: Setting a tracker past its end spills, as the table's own do into it
  characters: {Rook: wounds 12}
  steps:
    - {do: "rook: /tracker set name:Wounds value:+2", meters: {Rook: {Stress: 2, Anguish: 1}}}
    - {do: "rook: /tracker add name:Hunger max:2 spill:Stress"}
    - {do: "rook: /tracker set name:Hunger value:5", meters: {Rook: {Hunger: 2, Stress: 5}}}
    - {do: "rook: /tracker set name:Wounds value:0", public: loses Ruined}
    - {do: "rook: /tracker set name:Torment value:3", meters: {Rook: {Deaths: 1}}}

- name: A mortal has one track, and no cascade
  npcs: {Guard: track 5}
  steps:
    - {do: "/damage target:Guard amount:2", state: {Guard: hurt}, secret: 2/5}
    - {do: "/damage target:Guard amount:2 type:stress", state: {Guard: badly hurt}}
    - {do: "/damage target:Guard amount:2 type:anguish", meters: {Guard: {Wounds: 4}}}
    - {do: "/damage target:Guard amount:9", state: {Guard: down}, meters: {Guard: {Wounds: 5}}}

- name: The sheet shows each status before it is reached
  characters: {Rook: "playbook Brutish, stress 13"}
  steps:
    - sheet: {Rook: ["9: +1 harm", "12: Ruined", "Stress at 16: +1 Gloom die", "20: Burnt-Out", "3: Death"]}

- name: A wraith is badly hurt once Ruined, Burnt-Out or in Torment
  characters: {Rook: "wounds 11, stress 19", Wren: wounds 12, Moss: stress 20, Ash: torment 1}
  steps:
    - state: {Rook: hurt, Wren: badly hurt, Moss: badly hurt, Ash: badly hurt}
