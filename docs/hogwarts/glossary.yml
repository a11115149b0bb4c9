advantage:
  rule: hogwarts-advantages
  means: Something in your favour. When it plainly helps, add {{ school.advantage_adds }} to a check.
birth:
  rule: hogwarts-birth
  means: Pureblood, half-breed or Muggle-born. It limits where your starting skill points may go.
bonus:
  rule: hogwarts-check
  means: All that you add to the d20, which is a statistic, a skill, and any advantage or flaw.
check:
  rule: hogwarts-check
  means: A roll of the d20, plus your bonus, against a difficulty.
difficulty:
  rule: hogwarts-check
  means: The total that you must equal or beat. The game master sets it.
flaw:
  rule: hogwarts-advantages
  means: Something against you. When it plainly hinders, take {{ school.flaw_takes }} from a check.
house:
  rule: hogwarts-house
  means: One of the four. Its quality must be your highest.
knock:
  rule: hogwarts-knocks
  means: A small hurt. With more knocks than your Size, you are out of the scene.
lucky rolls:
  rule: hogwarts-lucky
  means: Rolls worth more than {{ school.lucky_above }}. They bar the advantages that alter a statistic.
poor rolls:
  rule: hogwarts-reroll
  means: Rolls worth less than {{ school.poor_below }}. You may roll again.
quality:
  rule: hogwarts-stats
  means: Ambition, Bravery, Fortitude or Intellect. Each house prizes one.
skill:
  rule: hogwarts-skills
  means: Something that you have learned. Add its level to a check.
statistic:
  rule: hogwarts-stats
  means: One of the four qualities, Agility or Size. Your motive picks which one you add to a check.
wand duel:
  rule: hogwarts-spells
  means: A series of competing checks, in which each loss costs a knock.
worth:
  rule: hogwarts-lucky
  means: The point cost of the five highest of your six rolled scores.
Youth:
  rule: hogwarts-youth
  means: A child's luck. Spend 1 to add a d6 to a check, at most twice.
