"""A catalogue in which it can be seen which words were translated."""

from site_build.languages.messages import kits_messages
from site_build.languages.po import Entry


def catalogue(mark="Ж"):
    """Every phrase of the kit's, after a letter that English lacks."""
    entries = (Entry(*it[:2], [mark + form for form in it.english]) for it in kits_messages().values())
    return "\n".join(line for entry in entries for line in entry.lines())
