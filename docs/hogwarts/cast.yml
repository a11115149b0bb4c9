# The book's own pupils, in the fields of a character file. The build holds each to the rules.

bryony:
  name: Bryony Trowell
  birth: half-breed
  house: hufflepuff
  stats: { ambition: 1, bravery: 2, fortitude: 4, intellect: 4, agility: 1, size: 2 }
  advantages: [An honest face]
  flaws: [Afraid of heights]
  skills:
    magical: { Herbology: 2, Charms: 1 }
    muggle: { Bicycles: 2 }
    general: { Listening: 4, Baking: 3, Climbing: 1, Libraries: 2 }

casper:
  name: Casper Voyle
  birth: pureblood
  house: slytherin
  rolls: [9, 7, 4, 8, 6, 3]
  stats: { ambition: 4, bravery: 2, fortitude: 2, intellect: 3, agility: 3, size: 1 }
  advantages: [A sibling in the sixth year, Wealthy]
  flaws: [Disgraced family, Homesick]
  skills:
    magical: { Jinxes: 3, Potions: 2, Flying: 1 }
    general: { Fibbing: 4, Sneaking: 3, Chess: 2 }
