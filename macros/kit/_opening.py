"""Setting a widget up from a link, and greeting whoever opened it."""

from macros.kit._addresses import LINK_FROM, values_in
from macros.kit._changes import rewritten_rules, stamp_of
from macros.kit._editions import UNRELEASED, Stamp
from macros.kit._links import Link, LinkError, NewerLinkError, checksum
from macros.kit._snapshots import twin
from macros.kit._visit import Notice
from macros.kit._widget import Widget
from rules_py.core import RuleError, listed, say


def open_link(link: Link, widget: Widget) -> None:
    """Make a widget show what the link holds, or raise `LinkError`."""
    visit = widget.visit
    newer = visit.book.is_older_than(link.edition)
    if (link.id, link.widget) != (visit.id, visit.widget):
        raise (
            NewerLinkError
            if newer
            else LinkError(say("This link is for something that is not on this page."))
        )
    try:
        _fill(link, widget)
        # A set of house rules has no result, and which of them are changes depends on the edition.
        same = not link.outcome or widget.saves_house_rules or checksum(widget.outcome()) == link.outcome
    except RuleError as error:
        raise NewerLinkError if newer else _refusal(link, widget, error) from error
    widget.link_from = source if (source := link.inputs.get(LINK_FROM)) in ("book", "table") else ""
    widget.greeting = _greeting(link, widget) if same else _result_differs(link, widget)


def _refusal(link: Link, widget: Widget, why: RuleError) -> LinkError:
    book, stamp = widget.visit.book, stamp_of(link)
    said = [say("This link arrived whole, but the book cannot use it. {why}", why=why)]
    own = [rule for rule in type(widget).about[:1] if rule in book.rules]
    for rule in rewritten_rules(book, stamp, own, widget.visit.rule_texts):
        said.append(
            say(
                "“{rule}” has changed since edition {edition}.",
                rule=book.rules[rule].title,
                edition=stamp.name,
            )
        )
    return LinkError(" ".join(said))


def _fill(link: Link, widget: Widget) -> None:
    widget.form.forget_typing(*widget.form.typed)
    if "title" not in link.inputs and widget.title:  # the page's title is about the page's example
        (example := twin(widget)).review()
        widget.titled_subject = example.subject()
    for name, value in values_in(widget.visit.book, link).items():
        # One of the book's own links only adds to what the reader has stored.
        if link.outcome or widget.shows_stored is None or name in link.inputs:
            widget.form.set(name, value)
    widget.followed_to = {}
    if link.outcome:
        widget.house_rules.hold_senders(link)
        widget.arrive()
    else:
        widget.begin()
    widget.review()
    for error in widget.form.errors.values():
        raise LinkError(error)


def _greeting(link: Link, widget: Widget) -> Notice:
    if not link.outcome and widget.previews():
        said = [say("Nothing of yours has changed yet.")]
    elif not link.outcome or widget.link_from == "book":
        said = [say("Set up and ready.")]
    elif widget.link_from:
        said = [say("This result is from a table’s log.")]
    else:
        said = [say("You are seeing what the sender saw.")]
    if link.outcome and widget.house_rules.old_figures():
        said.append(say("It keeps the figures of edition {edition}.", edition=stamp_of(link).name))
    return Notice("info", " ".join(said))


def _result_differs(link: Link, widget: Widget) -> Notice:
    book, stamp = widget.visit.book, stamp_of(link)
    concerned = dict.fromkeys(rule for rule in (*widget.about, *widget.rules_to_read()) if rule in book.rules)
    rewritten = rewritten_rules(book, stamp, concerned, widget.visit.rule_texts)
    titles = [say("“{text}”", text=book.rules[rule].title) for rule in rewritten or widget.about[:1]]
    blanks = {
        "theirs": stamp.name,
        "ours": Stamp(book.edition, {}).name,
        "rules": titles and listed(titles, "and"),
    }
    if rewritten:
        why = say(
            "Their book was edition {theirs}, and {rules} is not the same in this one, {ours}.",
            "Their book was edition {theirs}, and {rules} are not the same in this one, {ours}.",
            count=len(titles),
            **blanks,
        )
    elif stamp.edition == UNRELEASED == book.edition:
        why = say("The rules have changed since this link was made.")
    elif titles:
        why = say(
            "Their book was edition {theirs}, and {rules} is probably not the same in this one, {ours}.",
            **blanks,
        )
    else:
        why = say(
            "Their book was edition {theirs}, and a rule is not the same in this one, {ours}.", **blanks
        )
    differs = say("The result here differs from what the sender saw.")
    return Notice("warning", f"{differs} {why}", errata_since=stamp.edition)
