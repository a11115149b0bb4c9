# What the manual promises to keep. Each line is a name in a module's `__all__`, and then those of its members that are
# public. A class whose signature is public, as it is if authors make one or read its fields, is followed by `()`.
# `also` describes any names that cannot have a docstring.

api-core.md:
  title: "Python: rules"
  about: What a game’s rules are made of, with signatures. Each name here keeps working in later releases.
  sections:
    Dice and odds:
      in: rules_py.core
      guide: python-rolls.md
      names:
        - Dice() roll total pool draw hand shuffle offer pick_up
        - Die()
        - FATE
        - exploding
        - Total()
        - Highest()
        - Lowest()
        - SetSize()
        - SetFace()
        - Throw()
        - RollResult()
        - because
        - Reason()
        - odds_of
        - odds_or_estimate
        - Odds() margin by
        - total_odds
        - parse_notation
        - Notation
        - TooManyWaysError
        - Chance() below pick shuffled
        - SEED
    Cards:
      in: rules_py.core
      also: "`ACE`, `JACK`, `QUEEN` and `KING` are the ranks 1, 11, 12 and 13."
      names: [Pack(), playing_cards, TAROT, Card(), NamedCard(), card_name, Suit, PACK, RANKS, parse_cards, as_cards, written]
    House rules:
      in: rules_py.core
      guide: house-rules.md
      names:
        - figure
        - NumberOption()
        - ChoiceOption()
        - Option
        - Rules()
        - DEFAULT_RULES
        - as_rules
        - rules_class
        - NamedRules
        - rules_from
        - WatchedRules()
    Characters:
      in: rules_py.core
      guide: python-characters.md
      names:
        - >-
          Character game made_by faults broken_rules problems idle_choices tracks is_out rests after_change
          score_groups worked_out entry_effects effects figure to_json
        - sheet_field
        - TextField()
        - NumberField()
        - ChoiceField()
        - ListField() size_of filled
        - SkillsField()
        - Field
        - ScoreGroup()
        - WorkedOut()
        - total_of
        - roll_field
        - roll_all
        - choose
        - swap_scores
        - Problem()
        - Track()
        - Rest()
        - restored
        - Harm()
        - Effects
        - figure_with
        - added_to
    Lists and skills:
      in: rules_py.core
      names: [Skill(), Skills, LEVEL, level_of, spent_on, shared_evenly, skill_faults, level_faults, list_faults, name_key]
    Files:
      in: rules_py.core
      names: [character_from, load_shelf, shelf_file, character_schema, number_schema, object_schema, json_files]
    Checking input:
      in: rules_py.core
      names:
        - RuleError
        - Limit() check clamp allows
        - DIFFICULTY
        - one_of
        - within
        - as_flag
        - as_pair
        - as_figures
    Wording:
      in: rules_py.core
      guide: language.md
      names: [say, Phrase, listed, quoted, in_figures, slug, counted, verdict, bracketed, as_typed, Word]
    Simulating:
      in: rules_py.core
      names: [simulate, simulate_each, shuffle_for, Played(), Tally, Estimate(), ROUNDS]
    Changed copies:
      in: rules_py.core
      names: [require_unchanged, changed_functions]
    A program on the workbench:
      in: rules_py.workbench
      names: [table, chart, instead_of, changed, compare]

api-kit.md:
  title: "Python: games and widgets"
  about: What a game and its widgets are declared with, with signatures. Each name here keeps working in later releases.
  sections:
    The game:
      in: macros.kit
      guide: game.md
      names:
        - >-
          Game id title package rules folder options widgets character builder sheet table lab odds page_figures
          page_macros quoted_figures template_helpers look packages
        - Rule()
        - WidgetEntry()
        - Book
        - BookError
    The look:
      in: macros.kit
      guide: look.md
      names:
        - Look colours font ornament styles pdf_styles cover
        - Font()
        - Cover()
        - die_face
        - card_face
    Inputs:
      in: macros.kit
      names: [Number(), NumberOrBlank(), Choice(), Switch(), Text(), Figures(), CardList(), Input() read write]
    Widgets:
      in: macros.kit
      guide: widgets.md
      names:
        - >-
          Widget heading template about follows rules view outcome in_words validate changed advance notice starts_afresh
          is_under_way hides_something add_parts counted_odds subject may_be_named shows_stored in_pdf
        - Remembered()
        - Fleeting
        - Visit name_step
        - Notice()
        - Again()
        - Part live_field
        - LiveField()
        - CountedOdds()
        - as_call
        - as_literal
    Links:
      in: macros.kit
      names: [try_address, result_address, Link, values_in, rules_in, letters_of, cards_from_letters]
    Wording:
      in: macros.kit
      also: "[`say`](api-core.md#say) and [`Phrase`](api-core.md#phrase) are here too."
      names: [percent, counted, spread, SUIT_SIGNS]
    Macros:
      in: macros.kit.pages
      guide: widgets.md#macros-of-your-own
      names: [Page, draw_widget, set_up, try_link, Caller, check_claims, example_box, python_link, following, slow_figure]
    Tests:
      in: macros.kit.testing
      guide: widgets.md#test-it
      names:
        - conformance_checks
        - Check
        - Player() type type_slowly press reload close_browser text tags link friend open
        - wander
        - TYPED
        - HOSTILE

api-features.md:
  title: "Python: features"
  about: The roller, the builder, the table, procedures and the lab, with signatures. Each name here keeps working in later releases.
  sections:
    The roller:
      in: macros.features.roller
      guide: python-rolls.md
      names:
        - Roll() bands successes unit ladder has_total stays_dealt wins rolled odds chance in_words
        - Rolled() outcome
        - Roller
        - Dealer pack rule stays_dealt
        - roll_comparison
    Rolls and attacks at the table:
      in: macros.features.roller
      guide: table.md
      names:
        - RollTable table_rolls attack roll sets rolls
        - TableRoll()
        - Attack()
        - Weapon()
        - Consequence()
        - Actor()
        - Strike()
    The builder and the sheet:
      in: macros.features.builder
      guide: python-characters.md
      names:
        - Builder template steps invented points_left
        - Step()
        - OpenCharacter
        - shared_out
        - Sheet title template skill_line
        - SkillLine()
        - effects_on_figures
    The table:
      in: macros.features.table
      guide: table.md
      names:
        - >-
          GameTable inputs follows rules buttons attempt replay follow_up hint out_words about marks states changes
          folds for_game_master agreed foe_class foes foe_form foe_pages contests contest replay_contest follow_up_contest clocks
          finales finale_heading finale_hint to_spend procedures prepared fights links table_links
          attempt_on follow_up_on choose
        - Member name figures is_out
        - Buttons()
        - Attempt()
        - Replay()
        - Contestant()
        - Change()
        - RestClock()
        - Finale()
        - Somebody()
    Widgets that deal with the table:
      in: macros.features.table
      names:
        - Reporting game report names member_ids party foes
        - Report()
        - Seats
        - seats_of
        - party_at_table
        - address_to_add
        - own_name
    Procedures:
      in: macros.features.procedures
      guide: procedures.md
      names:
        - Procedure()
        - Run ask choose offer line say count counted note
        - Participant is_out change rest
        - Line result
        - Clock()
        - Ending()
        - ProcedureWidget
    The lab:
      in: macros.features.lab
      guide: house-rules.md#measure-it-in-the-lab
      names:
        - Comparison words about follows inputs checks hint shows sweeps first_sweep
        - ByResult odds settings_a_slice
        - ByDifficulty odds
        - >-
          Simulation run runs template trial values_from settings_help play measures runs_a_slice address idle
        - Values
        - Measure()
        - Finding()
        - findings
    Tables of odds:
      in: macros.features.odds
      names: [OddsTable()]

---
# These are exported only because one part of the kit needs them from another. They are not promised.
rules_py.core: [
  KEEP, Offer, OnTable, Standing, Verdict, attack_steps, contest_verdict, harm_from, unrolled, worth_of,
  Actor, Consequence, Strike, Weapon, DICE, SIDES, in_one_line,
  ENGLISH, Language, speak, speaking, spoken, translated, with_commas, plain_figures,
  card_corner, cards_in_english, printed_cards, printed_dice, suit_name,
]
