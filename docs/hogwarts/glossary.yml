advantage:
  rule: hogwarts-advantages
  means: Something in your favour. When it plainly helps, add {{ school.advantage_adds }} to a check.
birth:
  rule: hogwarts-birth
  means: Pureblood, half-breed or Muggle-born. It limits where your starting skill points may go.
black mark:
  rule: hogwarts-house-points
  means: An adult has noticed you. Each costs every pupil {{ figure("black_mark_takes") }} house points at the end of the evening.
bonus:
  rule: hogwarts-check
  means: All that you add to the d20, which is a statistic, a skill, and any advantage or flaw.
check:
  rule: hogwarts-check
  means: A roll of the d20, plus your bonus, against a difficulty.
clock:
  rule: hogwarts-clocks
  means: A row of boxes, called segments, with a name. When the last is filled, the thing that it is named for happens.
difficulty:
  rule: hogwarts-check
  means: The total that you must equal or beat. The game master sets it.
exchange:
  rule: hogwarts-spells
  means: One competing check in a wand duel.
flaw:
  rule: hogwarts-advantages
  means: Something against you. When it plainly hinders, take {{ school.flaw_takes }} from a check.
group check:
  rule: hogwarts-group
  means: Everyone makes the same check, and more must succeed than fail.
heft:
  rule: hogwarts-force
  means: The Size that it takes to shift a thing with no roll.
house:
  rule: hogwarts-house
  means: One of the four. Its quality must be your highest.
house points:
  rule: hogwarts-house-points
  means: What lessons, exams and mysteries earn for your house, towards the House Cup.
knock:
  rule: hogwarts-knocks
  means: A small hurt. With more knocks than your Size, you are out of the scene.
lucky rolls:
  rule: hogwarts-lucky
  means: Rolls worth more than {{ school.lucky_above }}. They bar the advantages that alter a statistic.
misfire:
  rule: hogwarts-misfire
  means: A spell that is short by {{ figure("misfire_from") }} or more. It goes wrong in a way that depends on the statistic.
pace:
  rule: hogwarts-flying
  means: How fast you fly in one round. A faster one is harder, gains more and hurts more.
poor rolls:
  rule: hogwarts-reroll
  means: Rolls worth less than {{ school.poor_below }}. You may roll again.
quality:
  rule: hogwarts-stats
  means: Ambition, Bravery, Fortitude or Intellect. Each house prizes one.
scramble:
  rule: hogwarts-scramble
  means: The pupils make checks in turn, and need so many successes before so many failures.
skill:
  rule: hogwarts-skills
  means: Something that you have learned. Add its level to a check.
spare time:
  rule: hogwarts-terms
  means: What you have once an evening, to study a spell or to brew a potion.
statistic:
  rule: hogwarts-stats
  means: One of the four qualities, Agility or Size. Your motive picks which one you add to a check.
step:
  rule: hogwarts-difficulty
  means: From one named difficulty to the next, as from Tricky to Hard.
wand duel:
  rule: hogwarts-spells
  means: A series of competing checks, in which each loss costs a knock.
worth:
  rule: hogwarts-rolls
  means: What your rolled scores would have cost in points. Leave out the lowest of the six, and add up the costs of the rest.
Youth:
  rule: hogwarts-youth
  means: A child's luck. Spend 1 to add a d6 to a check. If you have more, you may do so a second time.
