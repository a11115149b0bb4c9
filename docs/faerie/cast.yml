# The book's own faeries, in the fields of a character file. The build holds each to the rules.

timas:
  name: Timas
  description: Reed-thin and never quite dry, with duckweed in his hair and a beautiful bow.
  court: seelie
  merits: [Glamour]
  flaws: [Iron (half)]
  skills: { Fencing: 4, Sneaking: 3, Riddles: 3, Flattery: 2 }
  domains: { Water: 3 }

nettle:
  name: Nettle
  description: Small, brown and mostly knees. She has never gone in by a door.
  court: unseelie
  merits: [Light as thistledown]
  flaws: [Never refuses a wager]
  skills: { Climbing: 5, Brawling: 3, Fencing: 3, Thieving: 2 }
  domains: { Trees: 2 }

hemlock:
  name: Dame Hemlock
  description: Tall, white and straight as a candle, in black lace. She has been widowed by duel four times.
  court: unseelie
  merits: [Second sight]
  flaws: [Speaks only truth]
  skills: { Fencing: 5, Court manners: 4, Glaring: 3 }
  domains: { Air: 3 }

pip:
  name: Pip Candlesnuff
  description: Round and sooty, with moth’s wings and no eyebrows just at present.
  court: seelie
  merits: [Wings, Talks to animals]
  flaws: [Must count spilled seeds, Flees church bells]
  skills: { Lying: 3, Fencing: 2, Acrobatics: 2 }
  domains: { Fire: 5, Shadows: 3 }
