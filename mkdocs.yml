site_name: The Playable Rulebook
site_description: Tabletop rules that you can try where you read them, and send to a friend as a link.
strict: true

theme:
  name: material
  language: en
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features:
    - navigation.instant
    - navigation.footer
    - navigation.prune

plugins:
  - macros:
      modules: [macros]
      on_error_fail: true
      on_undefined: strict
  - rulebook:
      edition: "0.3.0"
      games:
        - macros.faerie:GAME
        - macros.hogwarts:GAME
      homes:
        table: table/#table
        in-play: in-play/#in-play
        lab: playtest/lab/#lab
        house-rules: playtest/house-rules/#rules
        invitation: playtest/invitation/#invitation
        notes: playtest/notes/#notes
        backup: saved/#backup
        errata: errata/#errata
        workbench: playtest/workbench/#workbench
        rulings: rulings/
      search_last: [Adventures, The original game, Open questions]
      search_apart: [Make your own]
      link_words: macros.link_words:FORMAT_1
      preview_alt: The book’s title, over a fan of playing cards and a twenty-sided die

markdown_extensions:
  - smarty
  - pymdownx.mark
  - toc:
      toc_depth: 2

exclude_docs: |
  *.yml
  art/

validation:
  omitted_files: warn
  absolute_links: warn
  anchors: warn

nav:
  - Welcome: index.md
  - Titania’s Blades:
      - Start here:
          - faerie/opening.md
          - faerie/index.md
          - faerie/setting.md
      - Rules:
          - faerie/tasks.md
          - faerie/fencing.md
          - faerie/wounds.md
          - faerie/duel.md
          - faerie/mooks.md
          - faerie/manoeuvres.md
          - faerie/magic.md
          - faerie/fray.md
      - Characters:
          - faerie/character.md
          - faerie/builder.md
          - faerie/ready-made.md
      - Running the game:
          - faerie/running.md
          - faerie/worlds.md
          - faerie/missions.md
          - faerie/opponents.md
      - Adventures:
          - faerie/starter.md
          - faerie/west-wind.md
      - Reference:
          - faerie/reference.md
          - faerie/sheet.md
          - faerie/glossary.md
          - faerie/original.md
  - Hogwarts:
      - Start here:
          - hogwarts/opening.md
          - hogwarts/index.md
      - Rules:
          - hogwarts/checks.md
          - hogwarts/spells.md
      - Characters:
          - hogwarts/birth.md
          - hogwarts/statistics.md
          - hogwarts/scores.md
          - hogwarts/houses.md
          - hogwarts/advantages.md
          - hogwarts/skills.md
          - hogwarts/builder.md
          - hogwarts/ready-made.md
      - Running the game:
          - hogwarts/running.md
          - hogwarts/year.md
          - hogwarts/npcs.md
          - hogwarts/creatures.md
          - hogwarts/mysteries.md
      - Adventures:
          - hogwarts/adventure.md
      - Reference:
          - hogwarts/reference.md
          - hogwarts/sheet.md
          - hogwarts/glossary.md
          - hogwarts/original.md
  - Play:
      - table.md
      - in-play.md
      - at-a-distance.md
      - saved.md
  - Playtest:
      - playtest/index.md
      - playtest/taking-part.md
      - playtest/house-rules.md
      - playtest/lab.md
      - playtest/workbench.md
      - playtest/invitation.md
      - playtest/notes.md
      - playtest/questions.md
      - About this edition:
          - rulings.md
          - errata.md
          - credits.md
  - Make your own:
      - manual/kit.md
      - manual/language.md
      - With no code:
          - manual/folder.md
          - manual/dice.md
          - manual/rolls.md
          - manual/characters.md
      - With Python:
          - manual/tutorial.md
          - manual/writing.md
          - manual/python-rolls.md
          - manual/python-characters.md
          - manual/house-rules.md
          - manual/table.md
          - manual/procedures.md
          - manual/widgets.md
          - manual/game.md
          - manual/look.md
      - Publishing:
          - manual/publishing.md
          - manual/pdf.md
          - manual/search.md
      - Reference:
          - manual/game-yml.md
          - manual/reference.md
          - manual/api-core.md
          - manual/api-kit.md
          - manual/api-features.md
          - manual/formats.md
      - Working on the kit:
          - manual/architecture.md
          - manual/changing.md
          - manual/speed.md
