# Where each part of each rule comes from. A rule's marks, its fold and the page of rulings are made from this.
# A figure under `original` is the designer's, so it is typed, and stays when the book's changes.

tinted: true

hogwarts-kit:
  original:
    - The dice, the harmless props, what a first-year is made of, and opening with a letter.

hogwarts-name:
  original:
    - Ordinary and punning names, the warning about jokes, Rex Jurassic, and the surname of siblings.
  ruling:
    - A name is required.
  addition:
    - The other suggested names.

hogwarts-birth:
  original:
    - >-
      That birth earns nothing; the three births, with limits of 6 and 0, 3 and 3, and 0 and 6; upbringing; and the first comic fumble.
  ruling:
    - A limit is on all the skills of its kind together, and every other skill is general.
    - You may be raised as any birth, whatever your own.
  addition:
    - The points of later years are free of the limits, and may be shared between the two kinds.

hogwarts-stats:
  original:
    - All six, what each is for, what the scores mean, and that motive picks among them.
  ruling:
    - >-
      The chapter tops the scale at 6, at 7 and at 8 in different places. We let the table give up to
      {{ school.score.high }}, an advantage one more, and keep the rest for legends.
  addition:
    - That Size is the number of knocks that you can take.

hogwarts-points:
  original:
    - Ten points; costs of 1, 2, 4 and 6 for the scores from 2 up; and the free choice of Size.
  ruling:
    - Scores are paid for before advantages, and points may be left over.

hogwarts-rolls:
  original:
    - Six rolls, read from the table and placed freely.
  ruling:
    - Size takes one of the six. The sheet keeps the totals, and the scores must match them.
    - Worth counts the five highest scores, wherever they are put, so that hiding a good roll in Size gains nothing.

hogwarts-lucky:
  original:
    - Rolls that would cost more than some figure bar the advantages that alter a statistic.
  ruling:
    - The figure is ours, and so is the way of counting worth.

hogwarts-reroll:
  original:
    - Rolls that would cost less than some figure may be thrown again.
  ruling:
    - The figure is ours. Keeping poor rolls is allowed.

hogwarts-house:
  original:
    - Your house's quality is your highest, or tied for it, unless you are Mis-Sorted. Hufflepuff's is Fortitude.
  ruling:
    - The other three houses take the qualities that you would expect.
    - Scores are compared after advantages, and the Mis-Sorted may be anywhere.

hogwarts-advantages:
  original:
    - That you may have up to three, for a flaw each, and where they come from. Wealthy, Famous and Mis-Sorted are named, but not described.
  ruling:
    - The two counts are equal. No entry may be blank or taken twice, and you may invent your own.
  addition:
    - Gifted, Giant's blood, Young at heart, every description, the rest of both lists, and what they do to a check.

hogwarts-skills:
  original:
    - Fifteen points to start with, and that birth limits where they go.
  ruling:
    - A point buys a level of a skill that you name yourself. No two share a name, and points may be kept.
    - A skill stops at level {{ school.level.high }}.
  addition:
    - More points each year, the suggested skills, and the advice on how high to go.

hogwarts-year:
  original:
    - Youth starts at 7 and falls, and Size grows, year by year. An adult has 7 to 9, and more than 12 takes an advantage.
  ruling:
    - There are {{ school.year.high }} years and no others. Youth goes no lower than 0.
    - >-
      The chapter's average Sizes for the first and last years do not agree with its own formula. We follow the formula.
  addition:
    - The skill points that each new year brings, and that birth does not limit them.

hogwarts-check:
  original:
    - A statistic and a skill are added to a roll, motive picks the statistic, and the game uses a d20. The chapter says no more.
  addition:
    - The whole procedure, the difficulties, what advantages and flaws are worth, and competing.

hogwarts-youth:
  original:
    - A first-year has 7, and it changes dice after they are rolled.
  ruling:
    - Nobody is behind in a tied competition, so nobody may spend on it.
  addition:
    - Adding the two d6, and getting Youth back each evening. The chapter may have meant rerolls instead.

hogwarts-knocks:
  addition:
    - All of it. It gives Size something to do.

hogwarts-spells:
  original:
    - That each quality has its own kinds of magic, and that the moment matters too.
  ruling:
    - A pupil counts as taught every spell up to their own year, and any other that they have been properly shown.
  addition:
    - The difficulties, the sample spells and wand duels.

hogwarts-npc:
  original:
    - Their own column of the table.
  ruling:
    - The chapter does not say how their birth is chosen. We roll for it, and each birth is as likely as another.
  addition:
    - Taking the scores in order, the generator, and the advice on teachers.

hogwarts-difficulty:
  addition:
    - All of it. Youth is so strong that a game master who asks only for Tricky checks will seldom see one fail.

hogwarts-helping:
  addition:
    - All of it. Help counts once, so that four friends do not make every check a formality.

hogwarts-group:
  addition:
    - All of it. A tie fails, since otherwise a pair would do better than either of them alone.

hogwarts-clocks:
  addition:
    - All of it. Clocks are common property among roleplaying games.

hogwarts-scramble:
  addition:
    - All of it.

hogwarts-misfire:
  addition:
    - All of it. The four misfires follow the kinds of magic that the chapter gives to each quality.

hogwarts-landing:
  addition:
    - All of it. The knock does not depend on the spell, so a wand duel can still be fought without this.

hogwarts-fairness:
  addition:
    - All of it. It is advice, and the builder does not enforce it.

hogwarts-terms:
  addition:
    - All of it.

hogwarts-lessons:
  addition:
    - All of it. The chapter says only that Intellect is for learning in class.

hogwarts-learning:
  addition:
    - All of it. The chapter says that Intellect learns many spells quickly, and not how.

hogwarts-potions:
  addition:
    - All of it, and the six potions.

hogwarts-flying:
  addition:
    - All of it.

hogwarts-force:
  addition:
    - All of it. The chapter says that Size deals force and is never added to a check, so here it sets the difficulty.

hogwarts-exams:
  addition:
    - All of it, and the grades.

hogwarts-house-points:
  addition:
    - All of it. The Cup is rolled for, so that no house is out of the running by Christmas.
