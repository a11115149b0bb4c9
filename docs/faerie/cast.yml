# The book's own faeries, in the fields of a character file. The build holds each to the rules.

timas:
  name: Timas
  description: Reed-thin and never quite dry, with duckweed in his hair and a beautiful bow.
  court: seelie
  merits: [Glamour]
  flaws: [Iron (half)]
  skills: { Fencing: 4, Sneaking: 3, Riddles: 3, Flattery: 2 }
  domains: { Water: 3 }
