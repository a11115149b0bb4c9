"""Each name, argument, macro and flag in the reference of edition 0.1.0."""

import inspect
import json
from fractions import Fraction

import pytest

import rules_py
from macros.features.book import record_of_book, rule_texts_of
from macros.features.errata.records import records_in
from rules_py import HouseRules, faerie, hogwarts
from tests.commands import ROOT, rulebook
from tests.figures import flags_as_tested
from tests.macros.kit.test_page_macros import ROUT, built, example
from tests.player import BOOK
from tests.released import HERE

SIGNATURES = {
    "parse_cards": "text",
    "load_character": "text_or_bytes",
    "faerie.shuffled_pack": "seed",
    "faerie.resolve_task": "cards difficulty cap rules unskilled",
    "faerie.resolve_spell": "cards verb difficulty cap rules fitting",
    "faerie.resolve_contest": "first second rules caps",
    "faerie.spell_difficulty": "size lasts reach will",
    "faerie.task_odds": "skill difficulty cap rules",
    "faerie.spell_odds": "skill magic_level difficulty cap rules fitting",
    "faerie.contest_odds": "first second rules caps",
    "faerie.Fencer": "name skill toughness hit_points iron_flaw iron_weapon",
    "faerie.Band": "name mooks iron_weapon",
    "faerie.start_duel": "first second seed rules top",
    "faerie.play": "duel move",
    "faerie.Move": "side cards manoeuvre yields",
    "faerie.replay": "record",
    "hogwarts.resolve_check": "d20 bonus difficulty youth_dice",
    "hogwarts.check_odds": "bonus difficulty youth",
}
HOUSE_RULES = {
    "card_values": ["ace-low", "ace-high", "courts-ten"],
    "merit_cost": ["each", "graded"],
    "unskilled": ["fails", "worse-of-two"],
    "hit_points": ["fifteen", "ten-plus-toughness"],
    "wound_cap": ["on", "off"],
    "mishaps": ["on", "off"],
    "reveal": ["together", "attacker-first"],
    "carry": ["scores", "cards"],
    "damage": ["difference", "full"],
    "manoeuvre_cards": ["initiative-attack", "attack-damage"],
    "lucky_above": [15, 0, 30],
    "reroll_below": [8, 0, 30],
    **{
        f"{name}_target": [target, 2, 30]
        for name, target in zip(
            "high_ground lunge disarm swords_point chandelier turn_the_tables trip cut_the_belt".split(),  # noqa: SIM905
            (12, 20, 15, 24, 10, 12, 12, 20),
            strict=True,
        )
    },
}
FLAGS = {
    "serve": "--port --host",
    "build": "--site-dir --site-url",
    "pdf": "--paper --game --site-dir --site-url",
    "check": "--rule",
    "simulate": "--side --rival --b-side --b-rival --a-rule --b-rule --duels --seed --jobs --csv",
    "notes": "--csv --site-url",
}


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_function_keeps_its_arguments_in_their_order(name):
    found = rules_py
    for part in name.split("."):
        assert part in found.__all__
        found = getattr(found, part)
    promised = SIGNATURES[name].split()
    assert list(inspect.signature(found).parameters)[: len(promised)] == promised


def test_results_keep_their_fields():
    (card,) = rules_py.parse_cards("KH")
    assert (card.rank, card.suit, type(card)) == (13, rules_py.Suit.HEARTS, rules_py.Card)
    spell = faerie.resolve_spell("7H", "create", 9)
    assert (spell.total, spell.success, spell.mishap.strength) == (0, False, 7)
    assert spell.mishap.verb is faerie.Verb.CONTROL
    contest = faerie.resolve_contest("7H", "KS", caps=(None, 9))
    assert (contest.values, contest.winner) == ((7, 9), 1)
    assert faerie.resolve_task("7H", 7) == faerie.resolve_task("7♥", 7)
    assert (hogwarts.resolve_check(9, 2, 15, [4]).total, hogwarts.check_odds(4, 15)) == (15, Fraction(1, 2))
    assert issubclass(faerie.IllegalMoveError, rules_py.RuleError)
    assert issubclass(rules_py.RuleError, ValueError)

    duel = faerie.start_duel(faerie.Fencer("A", 1), faerie.Band("B", 2), 1)
    assert (duel.ending, duel.winner, duel.remaining, duel.conditions) == (None, None, (15, 2), ((), ()))
    view = duel.view(duel.waiting[0])
    assert (view.hand, view.others_hand, view.shown) == (duel.hands[0], 5, None)
    assert faerie.play(duel, next(duel.legal_moves(0))).waiting == (1,)

    character = rules_py.load_character('{"format": 1, "game": "faerie", "name": "A"}')
    problem = character.problems(rules=HouseRules())[0]
    assert (character.name, character.game, problem.rule) == ("A", "faerie", "faerie-identity")
    assert problem.message.startswith("Describe")


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_keeps_its_default_and_its_values(name):
    assert getattr(HouseRules(), name) == HOUSE_RULES[name][0]
    assert [getattr(HouseRules(**{name: value}), name) for value in HOUSE_RULES[name]] == HOUSE_RULES[name]


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(command):
    assert set(FLAGS[command].split()) <= set(rulebook(command, "--help").stdout.replace(",", " ").split())


def test_the_same_seed_gives_the_same_figures():
    flags = (
        "--side skill=4,hit_points=12 --rival mooks=4 --b-side skill=2,toughness=3,iron_flaw=half "
        "--b-rival name=Hugh,iron_weapon=yes --a-rule reveal=attacker-first --b-rule wound_cap=off "
        "--duels 120 --seed 7 --jobs 1 --csv"
    )
    assert rulebook("simulate", *flags.split(), *flags_as_tested()).stdout == (
        HERE / "simulated-0.1.0.csv"
    ).read_text("utf-8")


def with_and_without(prefix, arguments):
    return ", ".join(f"{side}{argument}" for side in ("", prefix) for argument in arguments.split())


SIDE = "name='Ann' kind='fencer' skill=2 mooks=3 cap=7 toughness=1 iron_flaw='half' iron_weapon=true"
DRAW = "title='T', skill=2, difficulty=5, cap=9, toughness=1, top='KS', seed=3"
TWO = "faerie.Fencer('A', 1), faerie.Band('B', 1)"

# What a page might hold, and something that it must then show.
PAGES = {
    "{{ rule('faerie-task', level=3) }}": '<h3 class="rule" id="faerie-task">',
    "{{ origins(id='faerie-task') }}": "Where this rule comes from",
    "{{ ref(id='faerie-spell', words='it') }}": 'faerie/magic/#faerie-spell">it</a>',
    "{{ term(word='Youth', shown='young', book='hogwarts') }}": ">young</button>",
    "{{ glossary() }}": "wound cap",
    "{{ rulings() }}": "Lucky above",
    "{{ spell_table() }}": "to the horizon",
    "{{ round_diagram() }}": "Initiative",
    "{{ manoeuvre_list(colour={'trip': 'Mind the step'}) }}": "Mind the step",
    "{{ sample_spell(name='N', domain='Air', verb='create', does='D', size='hand', lasts='dawn') }}": "Air 6",
    "{{ character('timas').name }}": "Timas",
    "{{ character_sheet(id='timas') }}": "Glamour",
    "{{ blank_sheet(game='hogwarts') }}": "Pupil’s record",
    f"{{% set e = experiment({TWO}, rules=HouseRules(damage='full'), duels=4) %}}"
    "{{ e.found['rounds'].a.value > 0 }} {{ e.link }} {{ e.table('C', 'winner 0') }}": "True <a",
    f"{{{{ 0 <= win_rate({TWO}, duels=4) <= 1 }}}}": "True",
    "{{ addition() }}": 'class="mark addition"',
    "{{ opponent(id='captain').name }}": "Captain Sloe",
    "{{ duel_link(id='captain', words='Fight') }}": "faerie/duel/#play1WduelZ",
    "{{ table_link('Seat', 'timas', 'pip') }}": "table/#play1WtableZ",
    "{{ lab_link(rules=HouseRules(wound_cap='off'), of='task') }}": "playtest/lab/#play1WlabZ",
    "{{ try_link(widget='task', words='Try', skill=5) }}": "faerie/tasks/#play1WtaskZ",
    "{{ cards('7H 5S') }}": "five of spades",
    "{{ suit('hearts') }}": "♥",
    "{{ percent(hogwarts.check_odds(4, 15)) }} {{ blades.hit_points }} {{ school.stat_points }}": "50% 15 10",
    "{{ edition.count('.') }}": "2",
    example(
        "task_example(cards='7H', skill=1, difficulty=5, cap=6, total=6, success=true, odds='9/13')"
    ): "Text",
    example(
        "spell_example(cards='7H', skill=1, magic_level=0, verb='create', difficulty=9, cap=none, total=0,"
        " success=false, odds='5/52', mishap='control 7')"
    ): "Text",
    example("contest_example(first='7H', second='KS', caps=(none, 5), values=[7, 5], winner=0)"): "Text",
    example(
        f"duel_example({ROUT}, ending='routed', winner=0, remaining=[15, 0],"
        " shows=['attack bonus', 'damage bonus'])"
    ): "Text",
    example("check_example(d20=9, bonus=2, difficulty=15, youth_dice=[4], total=15, success=true)"): "Text",
    example(
        "competition_example(d20s=(9, 5), bonuses=(1, 2), youth_dice=[6], totals=[10, 13], winner=1)"
    ): "Text",
    example("character_example('timas', court='', breaks=['faerie-identity'])"): "Text",
    f"{{{{ task('a', {DRAW}) }}}}": 'data-card="KS"',
    f"{{{{ spell('a', {DRAW}, magic_level=1, verb='change', size='hand', lasts='dawn', reach='sight',"
    " will='unwilling', unfitting=false) }}": "against 11",
    "{{ contest('a', hero='Ann', rival='Bo', top='KS', seed=1,"
    f" {with_and_without('rival_', 'skill=2 cap=9 toughness=1')}) }}}}": "Bo’s skill",
    "{{ duel('a', players='open', level='strong', top='KS', seed=1,"
    f" {with_and_without('rival_', SIDE)}) }}}}": "capped at 7",
    "{{ duel('a', preset='brawl') }} {{ duel('b', against='troll') }}": "Old Toll",
    "{{ check('a', mode='wands', difficulty=9, spell='fetch', year=2, dice='3 4', seed=1, hero='Ann',"
    f" rival='Bo', {with_and_without('rival_', 'bonus=1 youth=2 size=3')}) }}}}": "Ann is behind by 1",
    "{{ faerie_builder('a', character=character('timas')) }}": "Timas is ready",
    "{{ pupil_builder('a', character=character('bryony', 'hogwarts')) }}": "Bryony Trowell is ready",
    "{{ lab('a', of='check', vary='sides', duels=9, seed=2, difficulty=12,"
    f" {with_and_without('b_', 'magic_level=1 bonus=3 youth=0')}, {with_and_without('b_', SIDE)},"
    f" {with_and_without('b_', ' '.join('rival_' + part for part in SIDE.split()))}) }}}}": 'data-odds="3/5"',
    "{{ mission('a', cards='3H 4S KD AC', seed=1) }}": "Candlemarket",
    "{{ house_rules('a') }}": "Wound cap",
    "{{ notes('a') }}": "Your notes",
    "{{ table('a') }}": "Seat anyone",
    "{{ npc('a', year=3, seed=1) }}": "year 3",
    **{f"{{{{ odds('a', of='{of}') }}}}": "heat" for of in ("task", "contest", "wounds", "spell", "check")},
}


@pytest.mark.parametrize("text", PAGES, ids=lambda text: text[3:24])
def test_a_page_keeps_working(text):
    page = built(text)
    assert PAGES[text] in str(page) or PAGES[text] in page.get_text()


def test_addresses_anchors_and_widget_ids_stay(site):
    for line in (HERE / "anchors-0.1.0.txt").read_text(encoding="utf-8").splitlines():
        page, *ids = line.split()
        html = (site / page).read_text(encoding="utf-8")
        assert [id for id in ids if f'id="{id}"' not in html] == [], page


def test_the_first_editions_record_has_the_digests_that_its_notes_hold():
    assert BOOK.editions.released[0].digests == json.loads((HERE / "rules-0.1.0.json").read_text())


def test_a_rule_whose_words_have_not_changed_keeps_its_digest():
    now, then = record_of_book(BOOK, ROOT / "docs", "").rules, records_in(ROOT / "docs")[0].rules
    today = rule_texts_of(BOOK, ROOT / "docs")
    assert {id: rule.digest for id, rule in now.items()} == today
    for id, rule in then.items():
        assert rule.text != now[id].text or rule.digest in BOOK.editions.wordings_of(id, today[id]), id
