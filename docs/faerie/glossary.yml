contest:
  rule: faerie-contest
  means: One draw each, in which the single highest value wins.
difficulty:
  rule: faerie-task
  means: The figure that you must equal or beat. The game master sets it.
domain:
  rule: faerie-magic
  means: A kind of thing that you can work magic on, such as Water. Each is a skill.
faerie-like:
  rule: faerie-fitting
  means: In the manner of the old tales. A spell that is not simply fails.
hit points:
  rule: faerie-wounds
  means: How much damage you can take before you pass out. You start with {{ blades.hit_points }}.
magic level:
  rule: faerie-magic
  means: >-
    How magical a world is, from {{ blades.magic_level.low }} to {{ blades.magic_level.high }}.
    You draw that many more cards for a spell.
mishap:
  rule: faerie-mishap
  means: What a failed spell does instead. It takes the verb of the suit with the most cards.
skill:
  rule: faerie-task
  means: Something that you are good at. Its level is how many cards you draw.
stand-off:
  rule: faerie-contest
  means: A contest in which the best values are equal. Nothing is settled.
strength:
  rule: faerie-mishap
  means: How big a mishap is, which is the sum of its suit's cards.
suit order:
  rule: faerie-cards
  means: '{{ blades.suits | join(", ") | capitalize }}. It names one suit when several tie, and never decides who wins.'
task:
  rule: faerie-task
  means: Anything risky that is not a fight or a spell.
total:
  rule: faerie-task
  means: In a task, the largest sum that any one suit makes. In a spell, the sum of the verb's suit.
value:
  rule: faerie-cards
  means: What a card counts for you, after any wound cap.
verb:
  rule: faerie-magic
  means: What a spell does, which is to {{ listed(blades.verbs) }}. Each has its suit.
wound cap:
  rule: faerie-wounds
  means: While you are wounded, no card of yours counts for more than the hit points that you have left.
wounded:
  rule: faerie-wounds
  means: Below your own full hit points.
