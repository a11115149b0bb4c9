# Under each edition, the rules whose text changed in it without changing what they mean.
0.2.0:
  # These are reworded to be easier to follow.
  - faerie-cards
  - faerie-contest
  - faerie-magic
  - faerie-manoeuvres
  - faerie-mishap
  - faerie-mooks
  # The sheets in these two no longer count as their text.
  - faerie-skills
  - hogwarts-skills
