"""A digest as Markdown, and as CSV. `site` is the address of the book's front page."""

from macros.features.invitations.tally import answers_markdown
from macros.features.invitations.wording import settings_as_typed
from macros.features.notes.digest import Digest, Groups
from macros.features.notes.note import KIND_LABELS, STATE_LABELS, STATES, Note
from macros.features.notes.wording import notes_on_rules, signed
from macros.kit import say
from macros.kit.for_features import markdown_text, spreadsheet, top_of_page


def _item(digest: Digest, note: Note, site: str) -> str:
    mark, about = digest.mark(note), [markdown_text(digest.circumstances(note))]
    if digest.is_outdated(note):
        about.append("**" + say("The rule’s text has changed since.") + "**")
    if figures := digest.figures_changed(note):
        about.append("**" + say("A figure has changed since.") + f"** {markdown_text(figures)}")
    if address := digest.address(note):
        about.append("[" + say("What they saw") + f"](<{site}{address}>)")
    label = signed(f"**{KIND_LABELS[note.kind]}**", markdown_text(digest.writer(note)))
    lines = [say("{label}: {value}", label=label, value=markdown_text(note.text)), " ".join(about)]
    if mark.state != STATES[0] or mark.reply:
        state = say("{sentence}.", sentence=STATE_LABELS[mark.state])
        lines.append(f"**{state}** {markdown_text(mark.reply)}".rstrip())
    return "- " + "<br>".join(lines)


def notes_markdown(digest: Digest, groups: Groups, site: str) -> str:
    total = notes_on_rules(sum(map(len, groups.values())), len(groups))
    lines = ["# " + say("Playtest notes"), "", say("{sentence}.", sentence=total)]
    for rule, group in groups.items():
        heading = f"## {markdown_text(digest.title(rule))}" + (
            f" (`{rule}`)" if rule and not top_of_page(rule) else ""
        )
        lines += ["", heading, "", say("{sentence}.", sentence=digest.summary(group)), ""]
        lines += (_item(digest, note, site) for note in group)
    return "\n".join(lines) + "\n"


def whole_markdown(digest: Digest, site: str) -> str:
    parts = (notes_markdown(digest, digest.groups(), site), answers_markdown(digest.rounds))
    return "\n".join(filter(None, parts))


def _csv_row(digest: Digest, note: Note, site: str) -> list[object]:
    mark, rule = digest.mark(note), digest.rule_of(note)
    called = digest.title(rule) if note.heading and rule else note.heading or note.rule
    return [
        *(called, note.kind, digest.writer(note), note.text, note.edition),
        settings_as_typed(note.house_rules),
        "yes" if digest.is_outdated(note) else "no",
        site + digest.address(note) if digest.address(note) else "",
        *(digest.figures_changed(note), mark.state, mark.reply, note.tester),
    ]


def notes_csv(digest: Digest, groups: Groups, site: str) -> str:
    heads = ["rule", "kind", "writer", "text", "edition", "house_rules", "text_changed", "link"]
    heads += ["figures_changed", "state", "reply", "tester"]
    return spreadsheet(heads, (_csv_row(digest, note, site) for group in groups.values() for note in group))
