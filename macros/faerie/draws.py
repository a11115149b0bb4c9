"""A task or a spell as its inputs describe it, for its widget, the table and the lab alike."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from macros.kit import SUIT_SIGNS, CardList, Number, NumberOrBlank, Switch, Widget
from rules_py.core import SEED, Card, RuleError, Rules, written
from rules_py.faerie import (
    Fencer,
    SpellResult,
    TaskResult,
    Verb,
    resolve_spell,
    skill_in_play,
    spell_difficulty,
    spell_odds,
    task_odds,
)
from rules_py.faerie.draw import dealing_order
from rules_py.faerie.duel import OWN_HIT_POINTS
from rules_py.faerie.magic import TABLE, cards_for_spell
from rules_py.faerie.panache import USE_PANACHE, cap_with_panache, panache_counts
from rules_py.faerie.task import attempt_task, cards_for_task
from rules_py.faerie.wounds import (
    BEFORE_TOUGHNESS,
    FULL_HIT_POINTS,
    HIT_POINTS_FROM,
    HIT_POINTS_LEFT,
    TOUGHNESS,
    WOUND_CAP,
    cap_for,
    cap_in_force,
)

Values = Mapping[str, Any]

VERBS = {verb.value: f"{verb.title()} {SUIT_SIGNS[verb.suit]}\ufe0e" for verb in Verb}

# The house rules that say what a card is worth to someone who may be wounded.
CARD_RULES = (
    "faerie-cards",
    *(rule.name for rule in (HIT_POINTS_FROM, WOUND_CAP, FULL_HIT_POINTS, BEFORE_TOUGHNESS, USE_PANACHE)),
)
_ONLY_WITH = {
    USE_PANACHE.name: {"spared"},
    "faerie-helping": {"helped", "nearest"},
    "faerie-again": {"tries"},
}


class DrawWidget(Widget):
    """What the widgets that draw from a fresh pack have in common."""

    in_pdf = ("top",)
    may_be_named = starts_afresh = True

    cap = NumberOrBlank("Hit points left", HIT_POINTS_LEFT)
    toughness = Number("Toughness", TOUGHNESS, 0)
    full = NumberOrBlank("Hit points when unhurt", OWN_HIT_POINTS)
    spared = Switch("Panache lifts the cap")
    helped = Switch("A friend helps")
    nearest = Switch("It is only the nearest skill")
    cards = CardList("The cards on your table")
    top = CardList("The cards that an example stacks on top of the pack")
    seed = Number("The shuffle", SEED, 0)

    def rules_to_read(self) -> Iterable[str]:
        """A rule that plays no part stays out of the fold, and out of the link."""
        used = {name.removeprefix("rival_") for name, value in self.form.values.items() if value}
        return [rule for rule in self.follows if rule not in _ONLY_WITH or used & _ONLY_WITH[rule]]

    def on_draw(self, _: str) -> None:
        self.seed, self.top, self.cards = self.visit.entropy, (), ()

    def begin(self) -> None:
        self.on_draw("")

    def validate(self) -> None:
        with self.form.errors_beside("cap"):
            cap_in(self.form.values, self.rules)

    def refuse_cards_if_none_are_due(self, due: int) -> None:
        """Edition 0.1.0 allowed them, so a link that has them must still open."""
        with self.form.errors_beside("cards"):
            if self.cards and not due and not self.house_rules.from_sender:
                raise RuleError("This draws no cards. Raise the skill, or leave the cards out.")

    def values_for_link(self) -> dict[str, Any]:
        return super().values_for_link() | ({"top": (), "seed": 0} if self.cards else {})


def full_in(values: Values, rules: Rules, prefix: str = "") -> int:
    own, effects = values.get(prefix + "full"), values.get(prefix + "effects", ())
    return Fencer("", 0, values[prefix + "toughness"], full_hit_points=own, effects=effects).full(rules)


def cap_in(values: Values, rules: Rules, prefix: str = "") -> int | None:
    cap = cap_for(values[prefix + "cap"], full_in(values, rules, prefix))
    return cap_with_panache(cap, bool(values.get(prefix + "spared")) and panache_counts(rules))


def skill_in(values: Values, rules: Rules, prefix: str = "") -> int:
    changes = {name: bool(values.get(prefix + name)) for name in ("helped", "nearest")}
    return skill_in_play(values[prefix + "skill"], rules, **changes)


def panache_would_help(values: Values, rules: Rules, prefix: str = "") -> bool:
    """Whether there is a wound cap, and Panache in the game to lift it."""
    cap = cap_in({**values, prefix + "spared": False}, rules, prefix)
    return cap_in_force(cap, rules) is not None and panache_counts(rules)


def wounds_of(fencer: Fencer, rules: Rules) -> dict[str, Any]:
    """The inputs of a draw by this fencer."""
    values = {"cap": fencer.hit_points, "toughness": fencer.toughness} | (
        {"spared": True} if fencer.spared else {}
    )
    return values | ({} if fencer.full(rules) == full_in(values, rules) else {"full": fencer.full(rules)})


def _hand(values: Values, count: int) -> Sequence[Card]:
    return values.get("cards") or dealing_order(values["seed"], values.get("top", ()))[:count]


def task_result(values: Values, rules: Rules) -> TaskResult:
    skill = skill_in(values, rules)
    cards = _hand(values, cards_for_task(skill, rules))
    return attempt_task(cards, skill, values["difficulty"], cap_in(values, rules), rules)


def task_chance(values: Values, rules: Rules, difficulty: int) -> Fraction:
    return task_odds(skill_in(values, rules), difficulty, cap_in(values, rules), rules)


def table_entries(values: Values) -> dict[str, str]:
    """What has been chosen from each column of the table of difficulties. Without a Size, nothing has."""
    return {column: values[column] for column in TABLE if values[column]} if values.get("size") else {}


def pricing_in(values: Values) -> dict[str, Any]:
    """The arguments of `spell_difficulty`, if the spell is priced from the table."""
    entries = table_entries(values)
    return entries and entries | {name: values[name] for name in ("resists", "tries") if values.get(name)}


def spell_cards_due(values: Values, rules: Rules) -> int:
    return cards_for_spell(
        skill_in(values, rules), values["magic_level"], fitting=not values.get("unfitting")
    )


def spell_result(values: Values, rules: Rules) -> SpellResult:
    cards, entries = _hand(values, spell_cards_due(values, rules)), pricing_in(values)
    difficulty = spell_difficulty(**entries, rules=rules) if entries else values["difficulty"]
    return resolve_spell(
        cards, values["verb"], difficulty, cap_in(values, rules), rules, fitting=not values.get("unfitting")
    )


def spell_chance(values: Values, rules: Rules, difficulty: int) -> Fraction:
    cap, fitting = cap_in(values, rules), not values.get("unfitting")
    return spell_odds(skill_in(values, rules), values["magic_level"], difficulty, cap, rules, fitting=fitting)


def mishap_of(result: SpellResult) -> str | None:
    return f"{result.mishap.verb} {result.mishap.strength}" if result.mishap else None


def draw_outcome(result: TaskResult | SpellResult) -> str:
    mishap = f" {mishap_of(result)}" if isinstance(result, SpellResult) else ""
    return f"{written(result.draw.cards)} {result.total} {result.success}{mishap}"
