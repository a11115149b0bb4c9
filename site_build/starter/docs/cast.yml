# The book's own characters, by the names of their fields. The build stops if one breaks the rules.

wick:
  name: Wick
  looks: Small, sooty, and never without a hat.
  nerve: 1
  wits: 2
  charm: -1
  gear: [Ladder, Whistle]

tallow:
  name: Old Tallow
  looks: Forty years on the same round, and known at every door.
  nerve: 0
  wits: 0
  charm: 2
  gear: [Ring of keys]
