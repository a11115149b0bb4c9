"""Writing an invitation, which is saved as it is typed."""

from functools import partial
from itertools import count
from typing import Any

from macros.features.invitations import drafts
from macros.features.invitations.addresses import (
    checked_address,
    keeps_other_rules,
    name_of,
    pasted_address,
    rule_places,
    widget_places,
)
from macros.features.invitations.drafts import BLANK, HEAD, Draft, Fields
from macros.features.invitations.invitation import (
    KINDS,
    LONGEST_ITEM,
    LONGEST_MESSAGE,
    MOST_CHOICES,
    MOST_ITEMS,
)
from macros.features.invitations.wording import settings_in_words
from macros.kit import Choice, Input, LiveField, Part, Phrase, Text, say
from macros.kit.for_features import LINE, PerTab, saved_rules, shortened
from rules_py.core import RuleError

_NEW = "new"
_INPUTS: dict[str, Input[str]] = {
    "title": Text(Phrase("The title")),
    "message": Text(Phrase("The message"), longest=LONGEST_MESSAGE),
    "text": Text(Phrase("This", meaning="a field, as the subject of an error"), longest=LONGEST_ITEM),
    "kind": Choice(Phrase("The answer"), KINDS),
    "choices": Text(Phrase("The choices"), longest=MOST_CHOICES * (LINE + 2)),
    "low": Text(Phrase("This", meaning="a field, as the subject of an error")),
    "high": Text(Phrase("This", meaning="a field, as the subject of an error")),
}


class Writing(Part):
    """The form for an invitation. A field is named `invitation.title`, or as `question-ID.text`."""

    open_draft = PerTab("")  # or else the latest

    @property
    def draft(self) -> Draft:
        ids = drafts.titles(self.visit)
        is_there = self.open_draft == _NEW or self.open_draft in ids
        return Draft(self.visit, self.open_draft if is_there else next(iter(ids), _NEW))

    def stay_on_draft(self) -> None:
        """Fix on the draft that is showing, so that a newer one from another tab does not take its place."""
        self.open_draft = self.open_draft or next(iter(drafts.titles(self.visit)), "")

    def _stored_draft(self) -> Draft:
        if (draft := self.draft).id == _NEW:
            draft = Draft(self.visit, self.visit.new_key(""))
            draft.put(draft.key, HEAD)
        self.open_draft = draft.id
        return draft

    def _fields_of(self, item: str) -> Fields | None:
        kind = item.partition("-")[0]
        return self.draft.head if item == "invitation" else self.draft.items(kind).get(item)

    def live_field(self, name: str) -> LiveField | None:
        if name == "draft":
            return LiveField(self.draft.id, str, self.on_turn_to)
        if name == "place":
            return LiveField("", checked_address, self._add_place)
        item, _, field = name.partition(".")
        if field not in _INPUTS or field not in (fields := self._fields_of(item) or {}):
            return None
        return LiveField(fields[field], _INPUTS[field].read, partial(self._save, item, fields, field))

    def _save(self, item: str, fields: Fields, field: str, text: str) -> None:
        draft = self._stored_draft()
        draft.put(draft.key if item == "invitation" else draft.key_of(item), fields | {field: text})

    def _add(self, kind: str, /, **fields: str) -> None:
        if len(self.draft.items(kind)) >= MOST_ITEMS:
            raise RuleError(say("An invitation has room for {most} of these.", most=MOST_ITEMS))
        draft, item = self._stored_draft(), self.visit.new_key(f"{kind}-")
        draft.put(draft.key_of(item), BLANK[kind] | fields)
        self.visit.effects.focus = "" if fields.get("text") else item

    def _add_place(self, address: str, words: str = "") -> None:
        things = self.draft.items("thing").values()
        if address and all(thing["link"] != address for thing in things):
            words, taken = shortened(words or name_of(self.visit.book, address)), [t["text"] for t in things]
            names = (f"{words} ({number})" if number > 1 else words for number in count(1))
            self._add("thing", text=next(name for name in names if name not in taken), link=address)

    def on_add_link(self, _: str) -> None:
        if pasted := self.form.values["pasted"]:
            self._add_place(*pasted_address(self.visit.book, self.visit.site, pasted))
            self.form.set("pasted", "")

    def on_add_words(self, _: str) -> None:
        self._add("thing")

    def on_add_question(self, kind: str) -> None:
        self._add("question", kind=_INPUTS["kind"].read(kind))

    def on_drop(self, item: str) -> None:
        if self._fields_of(item):
            is_a_question = item.startswith("question")
            self.visit.name_step(
                say("Removed a question.") if is_a_question else say("Removed a thing to try.")
            )
            self.visit.storage.put(self.draft.key_of(item), None)

    def on_delete(self, id: str) -> None:
        if id in drafts.titles(self.visit):
            self.visit.name_step(say("Deleted an invitation."))
            for key in Draft(self.visit, id).stored_keys():
                self.visit.storage.put(key, None)

    def on_turn_to(self, id: str) -> None:
        self.open_draft = id
        self.form.forget_typing(*self.form.typed)
        self.visit.effects.reveal = "writing"

    def on_use_rules(self, _: str) -> None:
        draft, mine = self.draft, saved_rules(self.visit).rules
        if draft.rules != mine:
            self.visit.name_step(say("Changed its house rules."))
            draft.fix_rules(mine)

    def note_sent(self) -> None:
        if (draft := self.draft).sent_rules is None:
            draft.fix_rules(draft.rules)

    def view(self) -> dict[str, Any]:
        book, draft = self.visit.book, self.draft
        things, titles, mine = draft.items("thing"), drafts.titles(self.visit), saved_rules(self.visit).rules
        return {
            "id": draft.id,
            "is_stored": draft.id in titles,
            "titles": {id: title or say("Untitled") for id, title in titles.items()},
            "unread": len(drafts.HEADS.unread(self.visit)),
            "rules": settings_in_words(book, draft.settings),
            "rules_differ": draft.rules != mine,
            "places": {
                group: places
                for game in book.games.values()
                for group, places in (
                    (say("{game}: to play", game=game.title), widget_places(book, game)),
                    (say("{game}: to read", game=game.title), rule_places(game)),
                )
                if places
            },
            "things": things,
            "apart": [item for item in things if keeps_other_rules(book, things[item]["link"], draft.rules)],
            "questions": draft.items("question"),
            "kinds": KINDS,
        }
