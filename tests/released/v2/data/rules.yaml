fighting:
  - rule: Roll a d6 and add Brawn. A 4 or more leaves a bruise.
