# The manual by itself, as `rulebook manual` serves it. That command says where its pages are.
site_name: The Playable Rulebook’s kit
site_url: http://127.0.0.1/manual/
hooks: [__init__.py]

theme:
  name: material
  font: false
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default }
    - { media: "(prefers-color-scheme: dark)", scheme: slate }

markdown_extensions:
  - attr_list
  - def_list
  - md_in_html
  - smarty
  - pymdownx.superfences

validation:
  anchors: warn

nav:
  - index.md
  - kit.md
  - language.md
  - With no code:
      - folder.md
      - dice.md
      - rolls.md
      - characters.md
  - With Python:
      - tutorial.md
      - writing.md
      - python-rolls.md
      - python-characters.md
      - house-rules.md
      - table.md
      - procedures.md
      - widgets.md
      - game.md
      - look.md
  - Publishing:
      - publishing.md
      - pdf.md
      - search.md
  - Reference:
      - game-yml.md
      - reference.md
      - api-core.md
      - api-kit.md
      - api-features.md
      - formats.md
  - Working on the kit:
      - architecture.md
      - changing.md
      - speed.md
