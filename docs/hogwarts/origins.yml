# Where each part of each rule comes from. A rule's marks, its fold and the page of rulings are made from this.
# A figure under `original` is the designer's, so it is typed, and stays when the book's changes.

hogwarts-kit:
  original:
    - The dice, the harmless props, what a first-year is made of, and opening with a letter.

hogwarts-name:
  original:
    - Ordinary and punning names, the warning about jokes, and Rex Jurassic.
  ruling:
    - A name is required.
  addition:
    - The other suggested names.

hogwarts-birth:
  original:
    - >-
      The three births, with limits of 6 and 0, 3 and 3, and 0 and 6; upbringing; and the first comic fumble.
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

hogwarts-lucky:
  original:
    - Rolls that would cost more than some figure bar the advantages that alter a statistic.
  ruling:
    - Worth counts the five highest scores, wherever they are put. The figure is ours.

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
    - That you may have up to three, and where they come from. Wealthy, Famous and Mis-Sorted are named, but not described.
  ruling:
    - The two counts are equal. No entry may be blank or taken twice, and you may invent your own.
  addition:
    - Gifted, Giant's blood, Young at heart, every description, and the rest of both lists.

hogwarts-skills:
  original:
    - Fifteen points to start with.
  ruling:
    - A point buys a level of a skill that you name yourself. No two share a name, and points may be kept.
  addition:
    - More points each year, the suggested skills, and the advice on how high to go.

hogwarts-year:
  original:
    - Youth starts at 7 and falls, and Size grows, year by year.
  ruling:
    - There are {{ school.year.high }} years and no others. Youth goes no lower than 0.
    - >-
      The chapter's average Sizes for the first and last years do not agree with its own formula. We follow the formula.

hogwarts-check:
  original:
    - A statistic and a skill are added to a roll, and the game uses a d20. The chapter says no more.
  addition:
    - The whole procedure, the difficulties, what advantages and flaws are worth, and competing.

hogwarts-youth:
  original:
    - Youth changes dice after they are rolled.
  ruling:
    - Nobody is behind in a tied competition, so nobody may spend on it.
  addition:
    - Adding the two d6, and getting Youth back each evening. The chapter may have meant rerolls instead.

hogwarts-knocks:
  addition:
    - All of it. It gives Size something to do.

hogwarts-spells:
  ruling:
    - A pupil counts as taught every spell up to their own year, and any other that they have been properly shown.
  addition:
    - The difficulties, the sample spells and wand duels.

hogwarts-npc:
  original:
    - Their own column of the table.
  addition:
    - Taking the scores in order, the generator, and the advice on teachers.
