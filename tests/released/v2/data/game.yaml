title: Brawl
author: Roundkeeper
summary: The smallest game that the engine can run.
demo:
  npcs: [{name: Lout}]
