"""The names of the tarot's cards."""

from rules_py.core._language import Phrase

ARCANA = Phrase(
    "The Fool, The Magician, The High Priestess, The Empress, The Emperor, The Hierophant, The Lovers, "
    "The Chariot, Strength, The Hermit, Wheel of Fortune, Justice, The Hanged Man, Death, Temperance, "
    "The Devil, The Tower, The Star, The Moon, The Sun, Judgement, The World",
    meaning="the major arcana; keep the order and the commas",
)
TAROT_RANKS = Phrase(
    "Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Page, Knight, Queen, King",
    meaning="ranks of the tarot; keep the order and the commas",
)
TAROT_CORNERS = Phrase(
    "A, P, Kn, Q, K", meaning="in the corner of the tarot's ace, page, knight, queen and king"
)
