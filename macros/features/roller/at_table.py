"""A game's rolls, and its attack, at the game master's table."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from macros.features.roller.at_table_attacks import actor_of, changed, weapon_in_words
from macros.features.roller.at_table_contests import verdict_in_words
from macros.features.roller.at_table_rolls import RollAtTable, roll_in_words
from macros.features.roller.at_table_strikes import Strikes
from macros.features.roller.attack import Attack, TableRoll
from macros.features.roller.packs import left_in_words
from macros.features.roller.roll import Roll
from macros.features.table import Attempt, Buttons, Contestant, GameTable, Member, Replay
from macros.features.table.game_table import table_class
from macros.features.table.shown_dice import ShownDice, shown_dice_in
from macros.features.table.table_file import track_names
from macros.kit import BookError, Choice, Input, Link, say
from rules_py.core import SEED, Actor, Character, Pack, Phrase, Weapon, printed_dice

Who = TypeVar("Who", bound=Character)

_ONE_ROLL = "rolls"  # the kind of the only row of a table that has one `roll`
_ATTACK, _TARGET, _WHICH = "an-attack", "its-target", "which-roll"  # no roll's id has a hyphen
_MOST_ROWS = 3  # of rolls, beyond which the game master chooses one to show


def _field(kind: str, name: str) -> str:
    """The name at the table of one row's input."""
    return name if kind == _ONE_ROLL else f"{kind}--{name}"


def _words_for(weapon: Weapon) -> str:
    return weapon_in_words(
        weapon, say("Attack", meaning="an attack"), (weapon.dice or printed_dice(weapon.damage), weapon.notes)
    )


class RollTable(GameTable[Who], Generic[Who]):
    """A subclass names its `roll`, the inputs that the game master `sets`, and each character's `rolls`.

    One with several rolls has `table_rolls` instead. Either may have an `attack`.
    """

    roll: ClassVar[Roll]
    """The roll. A `Roller` of it must be among the game's widgets, with a home."""
    sets: ClassVar[tuple[str, ...]] = ()
    """The inputs that the game master sets for everyone."""
    table_rolls: ClassVar[Mapping[str, TableRoll]] = {}
    """Several rolls, by id. Each is a row of buttons, with inputs of its own."""
    attack: ClassVar[Attack | None] = None
    """It gives everyone a button for each weapon, which then takes a target."""
    hint = Phrase("Tap a roll.")
    contests: ClassVar[Mapping[str, str]] = {"contest": Phrase("Contest")}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        rolls = {_ONE_ROLL: (cls.roll, cls.sets)} if hasattr(cls, "roll") else {}
        rolls |= {kind: (each.roll, each.sets) for kind, each in cls.table_rolls.items()}
        inputs: dict[str, Input[Any]] = {}
        for kind, (roll, sets) in rolls.items():
            if unknown := set(sets) - roll.inputs.keys():
                raise BookError(f"{cls.__name__} sets {min(unknown)!r}, which is not an input of its roll.")
            inputs |= {_field(kind, name): roll.inputs[name] for name in sets}
        followed = [name for roll, _ in rolls.values() for name in roll.rules_to_read]
        if attack := cls.attack:
            own = {_field(_ATTACK, name): input for name, input in attack.inputs.items()}
            cls.for_one_attempt = (*cls.for_one_attempt, *own)
            inputs |= own
            followed += attack.follows
            if attack.hit:
                inputs |= {_field(_TARGET, name): attack.hit.inputs[name] for name in attack.against}
                followed += attack.hit.rules_to_read
        cls.in_rows = tuple(name for name in inputs if name not in cls.sets or _ONE_ROLL not in rolls)
        if len(rolls) > _MOST_ROWS:
            titles = {kind: roll.title for kind, (roll, _) in rolls.items()}
            inputs[_WHICH] = Choice(Phrase("Roll", meaning="a throw of the dice"), titles, shared=False)
        cls.inputs, cls.has_long_results = inputs, bool(cls.attack or cls.table_rolls)
        cls.follows = cls.follows or tuple(dict.fromkeys(followed))
        cls.contests = cls.contests if rolls else {}

    def rolls(self, who: Who, tracks: Mapping[str, int]) -> Mapping[str, Mapping[str, Any]]:
        """For each button, its words and the inputs of its roll. `tracks` is where theirs stand."""
        raise NotImplementedError

    def after_choice(self, roll: Roll, choice: str, actor: Actor) -> Mapping[str, int]:
        """Their new figures once they take a choice after the throw, such as the stress that a push costs."""
        return {}

    @property
    def _rows(self) -> Mapping[str, TableRoll]:
        if not hasattr(self, "roll"):
            return self.table_rolls
        one = TableRoll(self.roll, lambda actor: self.rolls(actor.who, actor.tracks), self.sets)
        return {_ONE_ROLL: one, **self.table_rolls}

    def _at_table(self, roll: Roll) -> RollAtTable:
        book = self.visit.book
        game = next(id for id in book.characters if table_class(book, id) is type(self))
        return RollAtTable(roll, game, self.visit, self.rules)

    def buttons(self, member: Member[Who]) -> list[Buttons]:
        actor, rows = actor_of(member, self.rules), []
        if self.attack and (
            unknown := set(self.attack.tracks) - set(track_names(self.visit.book, actor.who.game))
        ):
            raise BookError(f"The attack harms {min(unknown)!r}, which is nobody's track.")
        if (attack := self.attack) and (weapons := [*map(_words_for, attack.weapons(actor))]):
            inputs = [_field(_ATTACK, name) for name in attack.inputs]
            inputs += [_field(_TARGET, name) for name in attack.against if self.is_a_players]
            title, aims = attack.title or say("Attack", meaning="an attack"), not self.is_a_players
            rows.append(Buttons(_ATTACK, weapons, title, title, inputs=tuple(inputs), takes_target=aims))
        for kind, (roll, buttons, sets) in self._rows.items():
            if kind == self.settings.get(_WHICH, kind) and (words := [*buttons(actor)]):
                own = tuple(name for each in sets if (name := _field(kind, each)) in self.in_rows)
                is_plain = not own and (words == [roll.title] or not (self.attack or self.table_rolls))
                heading = "" if is_plain else roll.title
                rows.append(
                    Buttons(
                        kind,
                        words,
                        heading,
                        heading or say("rolls", meaning="throws of the dice"),
                        inputs=own,
                    )
                )
        return rows

    def _chosen(self, side: Contestant[Who]) -> tuple[Roll, str, dict[str, Any]]:
        """The roll of a button, the words for it, and all of its inputs."""
        roll, buttons, sets = self._rows[side.kind]
        words, given = [*buttons(actor_of(side.member, self.rules)).items()][side.place or 0]
        if unknown := given.keys() - roll.inputs.keys():
            raise BookError(
                f"{type(self).__name__}.rolls gives {min(unknown)!r}, which is not an input of its roll."
            )
        # A draft may hold a figure that the roll does not take, which is refused here in words.
        values = {name: side.settings[_field(side.kind, name)] for name in sets}
        values |= {
            name: roll.inputs[name].read(roll.inputs[name].write(each)) for name, each in given.items()
        }
        if len(self._rows) > 1 and words != roll.title:
            words = say("{button} ({roll})", button=words, roll=roll.title)
        return roll, words, values

    def attempt(self, member: Member[Who], kind: str, place: int | None) -> Attempt:
        if kind == _ATTACK:
            return self._logged(*self._strikes(member).begin(place or 0, None))
        roll, words, values = self._chosen(Contestant(member, kind, place, self.settings))
        return self._at_table(roll).attempt(values, member.name, words)

    def _roll_in(self, link: Link) -> RollAtTable | None:
        rolls = (self._at_table(each.roll) for each in self._rows.values())
        return next((each for each in rolls if each.widget == link.widget), None)

    def replay(self, member: Member[Who], link: Link) -> Replay | None:
        if shown := shown_dice_in(link):
            replay = Replay(shown.picture(self.visit.book, self.dom_id("dice")), None)
            if not ((sent := shown.sent_attack) and self.attack):
                return replay
            is_waiting = not (sent.target or self.is_a_players)
            return replay._replace(takes_target=is_waiting, choices=sent.choices, target=sent.target)
        return roll.replay(link, self) if (roll := self._roll_in(link)) else None

    def choose(self, member: Member[Who], link: Link, choice: str, target: Member[Who] | None) -> Attempt:
        if (shown := shown_dice_in(link)) and shown.sent_attack and self.attack and self.attack.hit:
            roll, (shown, harm) = (
                self.attack.hit,
                self._strikes(member).choose(shown.sent_attack, choice, target),
            )
            attempt = self._logged(shown)._replace(sets_on_target=harm)
        else:
            at_table = self._roll_in(link)
            assert at_table
            roll, attempt = at_table.roll, at_table.choose(link, member.name, choice)
        sets, said = changed(
            member, self.after_choice(roll, choice, actor_of(member, self.rules)), self.rules
        )
        return attempt._replace(said=" ".join((attempt.said, *said)), sets=sets)

    def _packs(self) -> dict[str, tuple[Pack, RollAtTable]]:
        rolls = [*(each.roll for each in self._rows.values()), self.attack and self.attack.hit]
        return {
            pack.name: (pack, self._at_table(roll)) for roll in rolls if roll for pack in roll.stays_dealt
        }

    def packs(self) -> dict[str, str]:
        packs = self._packs()
        return {
            name: left_in_words(pack, roll.cards_left(pack), is_one_of_several=len(packs) > 1)
            for name, (pack, roll) in packs.items()
        }

    def shuffle(self, pack: str) -> str:
        (packs := self._packs())[pack][1].shuffle(pack)
        return say("Shuffled “{pack}”.", pack=pack) if len(packs) > 1 else say("Shuffled the pack.")

    def _logged(self, shown: ShownDice, sets: Mapping[str, int] = {}) -> Attempt:
        return Attempt(
            shown.said, shown.address(self.visit, "in play" if self.is_a_players else "table"), sets
        )

    def contest(self, kind: str, first: Contestant[Who], second: Contestant[Who], fight: str) -> Attempt:
        """Both roll, and their roll's `wins` says who has won."""
        said, groups, rolls, results = [], [], [], []
        for place, side in enumerate((first, second)):
            roll, words, values = self._chosen(side)
            seed = (self.visit.entropy + place) % (SEED.high + 1)
            rolled = self._at_table(roll).without_choices(values, seed)
            said.append(roll_in_words(side.member.name, words, roll, rolled))
            groups.append((side.member.name, rolled.throws))
            rolls.append(roll)
            results.append(rolled.result)
        said.append(verdict_in_words([name for name, _ in groups], rolls, results))
        return self._logged(ShownDice(first.member.character.game, " ".join(said).strip(), groups))

    def replay_contest(self, sides: Sequence[Member[Who]], link: Link) -> Replay | None:
        return self.replay(sides[0], link)

    def _strikes(self, member: Member[Who]) -> Strikes:
        assert self.attack
        own = {name: self.settings[_field(_ATTACK, name)] for name in self.attack.inputs}
        told = {name: self.settings[_field(_TARGET, name)] for name in self.attack.against}
        return Strikes(self.attack, member, own, told, self.visit.entropy, self.rules, self._at_table)

    def attempt_on(self, member: Member[Who], kind: str, place: int, target: Member[Who]) -> Attempt:
        return self._logged(*self._strikes(member).begin(place, target))

    def follow_up_on(self, member: Member[Who], link: Link, target: Member[Who]) -> Attempt:
        shown = shown_dice_in(link)
        assert shown and shown.sent_attack
        return self._logged(*self._strikes(member).carry_on(shown.sent_attack, target))
