title: New Standard
author: JonWake
summary: Visceral superheroics on 3d6, roll under. From the author's open design thread.
from_source: [Hill Giant, Brett Burdock, Dragon]
demo:
  party: [Anvil, Flare, Marlow, Sable]
  npcs:
    - {name: Street Thug}
    - {name: Gunman}
    - {name: Enforcer}
    - {name: Firebrand}
  map:
    width: 12
    height: 9
    terrain:
      wall: F1:G2, F9:G9
      cover: D3, D7, I4, I7
      difficult: E8:H8
      high ground: K1:L2
