title: Blackout
author: the author of Blackout
summary: Science fiction in the black, with ranked NPCs and an encounter budget. The core dice are ours.
from_source: [Federation Bureaucrat]
demo:
  party: [Kestrel, Bulwark, Suture, Glitch]
  npcs:
    - {name: Salvage Captain}
    - {name: Dock Ganger, count: 2}
    - {name: Sentry Drone, count: 2}
  map:
    width: 12
    height: 9
    terrain:
      wall: F1:F2, G8:G9
      cover: D3, D7
      difficult: G1:I1
      high ground: A8:B9, K1:L2
