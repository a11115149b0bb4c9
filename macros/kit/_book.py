"""A book: its games, and which of them owns each name. A game is imported when it is first asked for."""

import json
from collections import ChainMap
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

from markupsafe import Markup

from macros.kit._editions import Editions, numbers_of
from macros.kit._game import BookError, Game, Rule, escaped, load, load_class, load_game
from macros.kit._inputs import Input
from macros.kit._links import Links
from macros.kit._templates import environment_for, root_from
from rules_py.core import Character, Option, Rules, rules_from

Value = TypeVar("Value")


class Contents(NamedTuple):
    """All that a book knows without importing a game, as plain data that the browser is given.

    `games`, `shared_widgets` and `records` hold `"module:NAME"`.
    `owners` gives, for each kind of name, each one's game.
    `declarations` has, by its id, the plain data of each game that is made from some.
    """

    edition: str
    games: dict[str, str]
    owners: dict[str, dict[str, str]]
    shared_widgets: dict[str, str]
    template_packages: dict[str, str]
    homes: dict[str, str]
    link_words: str
    records: Sequence[str]
    editions: Sequence[Any] = ()  # what `Editions` takes, after today's
    declarations: Mapping[str, Mapping[str, Any]] = {}


class _OnDemand(Mapping[str, Value]):
    def __init__(self, names: Collection[str], fetch: Callable[[str], Value]) -> None:
        self._names, self._fetch = names, cache(fetch)

    def __getitem__(self, name: str) -> Value:
        if name not in self._names:
            raise KeyError(name)
        return self._fetch(name)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Book:
    """All the games of a book. Each of its mappings covers every game, in the order of `mkdocs.yml`."""

    def __init__(
        self, contents: Contents, headings: Mapping[str, Rule] = {}, games: Mapping[str, Game] | None = None
    ) -> None:
        """`headings` are further rules, which a folder's pages have and no game declares.

        `games` are those of another book that has the same, so that none is made twice.
        """
        self.contents, self.edition = contents, contents.edition
        self.renamed: Mapping[str, str] = {}  # today's id of each heading, by any that it has had
        self.editions = Editions(contents.edition, *contents.editions)
        self.links = Links(contents.link_words.encode())
        self.games: Mapping[str, Game] = games or _OnDemand(
            contents.games, lambda id: load_game(contents.games[id], contents.declarations.get(id))
        )
        declared = self.named("rule", lambda game, id: game.rules[id])
        self.rules: Mapping[str, Rule] = ChainMap(headings, declared) if headings else declared  # type: ignore[arg-type]
        self.options: Mapping[str, Option[Any]] = self.named(
            "house rule", lambda game, name: next(option for option in game.options if option.name == name)
        )
        self.characters: Mapping[str, type[Character]] = self.named(
            "character", lambda game, _: load_class(game.character, Character)
        )
        names = (*contents.owners["widget"], *contents.shared_widgets)
        self.widgets: Mapping[str, Any] = _OnDemand(names, self._widget)
        self.inputs: Mapping[str, Mapping[str, Input[Any]]] = _OnDemand(
            names, lambda name: self.widgets[name].inputs_in(self, self.owner("widget", name))
        )
        self._rules_from = cache(lambda pairs: rules_from(dict(pairs), self.options))

    def named(self, kind: str, fetch: Callable[[Game, str], Value]) -> Mapping[str, Value]:
        """Everything of one kind, each fetched from its game when it is wanted."""
        owners = self.contents.owners[kind]
        return _OnDemand(owners, lambda name: fetch(self.games[owners[name]], name))

    def names(self, kind: str) -> Collection[str]:
        """Every name of one kind, of which a widget is to offer a choice."""
        if not self.contents.owners[kind]:
            raise BookError(f"This needs a {kind}, and no game in the book declares one.")
        return self.contents.owners[kind]

    def owner(self, kind: str, name: str) -> Game | None:
        id = self.contents.owners[kind].get(name)
        return None if id is None else self.games[id]

    def _widget(self, name: str) -> Any:
        game = self.owner("widget", name)
        return load(game.widgets[name].widget if game else self.contents.shared_widgets[name])

    def house_rules(self, choices: Mapping[str, object]) -> Rules:
        return self._rules_from(tuple(choices.items()))

    def options_of(self, followed: Iterable[str]) -> list[Option[Any]]:
        """The house rules of these rules. A house rule's own name stands for that one alone."""
        found: dict[str, Option[Any]] = {}
        for name in followed:
            if game := self.owner("rule", name):
                found |= {option.name: option for option in game.options if option.rule == name}
            elif name in self.options:
                found[name] = self.options[name]
            elif name not in self.rules:
                raise BookError(f"There is no rule or house rule called {name!r}.")
        return list(found.values())

    def address_of(self, rule: str) -> str:
        """Where a rule is, counted from the front page."""
        return f"{self.rules[rule].page}#{escaped(self.rules[rule].anchor or rule)}"

    def home(self, name: str) -> tuple[str, str]:
        """The page and the id at which the rest of the book finds a widget."""
        if name not in self.contents.homes:
            raise BookError(f"Nothing can link to {name!r}, since it has no home.")
        page, _, id = self.contents.homes[name].partition("#")
        return page, id or name

    def game_of_page(self, page: str) -> Game | None:
        page = escaped(page)
        within = (game for game in self.games.values() if page.startswith(escaped(game.folder)))
        return max(within, key=lambda game: len(game.folder), default=None)

    def is_older_than(self, edition: str) -> bool:
        return numbers_of(self.edition) < numbers_of(edition)

    @cached_property
    def templates(self) -> Any:
        homes = self.contents.homes
        return environment_for(
            self.contents.template_packages,
            book=self,
            rule_address=lambda rule, page: root_from(page) + self.address_of(rule),
            home_address=lambda name, page: root_from(page) + self.home(name)[0] if name in homes else "",
            helpers=lambda game: load(self.games[game].template_helpers),
        )

    def render(self, template: str, /, **context: Any) -> Markup:
        return Markup(self.templates.get_template(template).render(context))

    def to_json(self) -> str:
        """For the browser. A declaration's `look` names files on the author's computer, and is left out."""
        declarations = self.contents.declarations.items()
        kept = {id: {key: each[key] for key in each if key != "look"} for id, each in declarations}
        return json.dumps(self.contents._replace(declarations=kept))

    @classmethod
    @cache
    def from_json(cls, text: str) -> "Book":
        """The same text gives the same book, with all that it has loaded. It holds nothing of a reader's."""
        return cls(Contents(*json.loads(text)))
