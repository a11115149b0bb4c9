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

kwame:
  name: Kwame Rudge
  birth: muggle-born
  house: gryffindor
  stats: { ambition: 2, bravery: 4, fortitude: 2, intellect: 3, agility: 3, size: 3 }
  advantages: [A loyal toad]
  flaws: [Hot temper]
  skills:
    muggle: { Football: 3, Picking locks: 3 }
    general: { Running: 3, Making friends: 3, Climbing: 3 }

nisha:
  name: Nisha Inchbald
  birth: muggle-born
  raised_as: half-breed
  house: ravenclaw
  stats: { ambition: 3, bravery: 2, fortitude: 3, intellect: 4, agility: 2, size: 2 }
  advantages: [Friend to ghosts]
  flaws: [Know-all]
  skills:
    magical: { Charms: 3 }
    muggle: { Detective stories: 3 }
    general: { Noticing: 4, Libraries: 4, Sneaking: 1 }
