# What players call things, so that the search finds them. The manual's page "Search" has the rest.
places: # a rule's id, a page, or page.md#heading
  roll: skill check, test, move, partial success
  making: character creation, new character
  strain: damage, healing, recovery
  playtest.md: homebrew, feedback, survey, backup
terms: # a word that the book uses
  game master: GM, DM, referee
  statistic: stat, attribute, ability score
  strain: hit points, HP, health, stress, harm
