"""What the search is told of the book's language. English is in `search_language.js`, which this replaces."""

import json

from rules_py.core import Phrase, spoken
from site_build.search.other_words import COMMA

# fmt: off
STEMMERS = {
    "ar": "arabic", "bg": "bulgarian", "da": "danish", "de": "german", "el": "greek", "es": "spanish",
    "fi": "finnish", "fr": "french", "ga": "irish", "hi": "indian", "hu": "hungarian", "hy": "armenian",
    "id": "indonesian", "it": "italian", "lt": "lithuanian", "nb": "norwegian", "ne": "nepali", "nl": "dutch",
    "nn": "norwegian", "no": "norwegian", "pt": "portuguese", "ro": "romanian", "ru": "russian",
    "sa": "sanskrit", "sr": "serbian", "sv": "swedish", "ta": "tamil", "tr": "turkish", "uk": "ukrainian",
}
# fmt: on
_COMPOUNDING = ("af", "da", "de", "et", "fi", "hu", "is", "nb", "nl", "nn", "no", "sv")
_JOINING_PARTICLES = ("ar", "he")
_SHORTEST_HEAD = dict.fromkeys(_COMPOUNDING, 3) | dict.fromkeys(_JOINING_PARTICLES, 1)

SMALL_WORDS = Phrase(
    "a the of to in on for with and or I you we my it is are do can must what how when where who which why",
    meaning="words that the search ignores: list your language's own, in all their forms, and no game's term",
)
TURNS_OF_PHRASE = Phrase(
    "how big = size, how far = distance, how fast = speed, how heavy = weight, how likely = chance",
    meaning="for the search: as many turns of phrase as you like, each with a rulebook's word for it",
)


def _own(words: Phrase) -> str:
    """English's will not do in their place, since its small words are another language's nouns."""
    return "" if str(words) == words else str(words)


def _code() -> str:
    return spoken().code.partition("-")[0].lower()


def stemmer() -> str:
    """Its name in `@orama/stemmers`. It is empty for English, and for a language that has none."""
    return STEMMERS.get(_code(), "")


def script_files() -> dict[str, bytes]:
    """The script for the book's language, by its path in the folder that is bundled."""
    if _code() == "en":
        return {}
    turns = (each.split("=", 1) for each in COMMA.split(_own(TURNS_OF_PHRASE)) if "=" in each)
    facts = {
        "smallWords": _own(SMALL_WORDS),
        "turnsOfPhrase": list(turns),
        "shortestHead": _SHORTEST_HEAD.get(_code(), 0),
        "die": spoken().die,
    }
    name = stemmer()
    lines = [
        'import { languageOf } from "./search_other_languages.js";',
        f'import {{ stemmer }} from "@orama/stemmers/{name}";' if name else "const stemmer = undefined;",
        f"export const language = languageOf({json.dumps(facts)}, stemmer);",
    ]
    return {"scripts/search_language.js": "\n".join(lines).encode()}
