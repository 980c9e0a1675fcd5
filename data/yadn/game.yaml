title: You Are a Death (K)night
author: the blog dripping-tap.blogspot.com
summary: Masterless wraiths shrug off wounds, and are undone by the stress that spills from them.
all_ours: [conditions, abilities]
demo:
  party: [Harrow, Ysolde, Morcant, Sable]
  npcs:
    - {name: Dawn Knight, count: 2}
    - {name: Witch Hunter}
    - {name: Exorcist}
    - {name: Bell Warden}
    - {name: Gilded Saint}
  map:
    width: 12
    height: 9
    terrain:
      wall: F1:F2, G8:G9
      cover: D3, D7, I3, I7
      difficult: G1:I2
      high ground: A8:B9
