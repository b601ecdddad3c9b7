"""Makes text from a file safe to print, and gives equivalent characters one standard form."""

import re
import unicodedata
from functools import lru_cache

from hangman_textual.core.alphabet import SCRIPTS, script_of

_INVISIBLE_NAMES = re.compile("VARIATION SELECTOR|GRAPHEME JOINER|FILLER")
_LIGATURES = "ﬀﬁﬂﬃﬄﬅﬆĳĲǄǅǆǇǈǉǊǋǌǱǲǳŀĿſ"
_HYPHENS = "\u2010\u2011"
# Whole sequences are removed, or "ESC[31m" would leave "[31m" in the word.
_TERMINAL_CODE = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n\t]*(?:\x07|\x1b\\)"
# Latin, Greek, Cyrillic and Chinese letters that `_ordinary_form` would leave as they are.
_ORDINARY = "[ -~À-ıĴ-ľŁ-žΑ-ΡΣ-ώЀ-џ一-龥]*"
_EMOJI = "[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?"
# The first group is several emoji that invisible joiners make into one picture, such as a farmer.
_JOINED_EMOJI_OR_CHARACTER = re.compile(f"({_EMOJI}(?:\u200d{_EMOJI})+)|[^ -~]")
# Normalising a long run of combining marks takes quadratic time. Nothing this long is kept whole.
_LONGEST = 2000
_MOST_NAMED = 6


def tidy(text: str) -> str:
    """Normalises text to NFC with single spaces, and removes control and invisible characters.

    Private-use characters are removed too. The joiners inside an emoji are kept.
    """
    if len(text) > _LONGEST:
        text = text.lstrip()[: 10 * _LONGEST]
    plain = " ".join(text.split())
    if not (plain.isascii() and plain.isprintable()):
        plain = without_terminal_codes(plain)[:_LONGEST]
        if not re.fullmatch(_ORDINARY, plain):
            plain = _JOINED_EMOJI_OR_CHARACTER.sub(_ordinary_unless_emoji, plain)
        plain = " ".join(unicodedata.normalize("NFC", plain).split())
    # Text that was tidy already is not copied: a list may have millions of them.
    return text if plain == text else plain


def without_terminal_codes(text: str) -> str:
    """Removes the escape sequences that would colour or control a terminal."""
    return re.sub(_TERMINAL_CODE, "", text) if "\x1b" in text else text


def shorten(text: str, limit: int) -> str:
    """Tidies the text and cuts it to at most `limit` characters, ending in … if it was cut."""
    text = tidy(text)
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def quoted(text: str) -> str:
    """Tidies and shortens a user's text, and puts it in quotes for a message."""
    return f'"{shorten(text, 40)}"'


def capital(text: str) -> str:
    """Capitalises the first letter. Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]


def join_first_few(names: list[str]) -> str:
    """Joins names into a phrase, such as "a, b and c". Of many, only the first few are named."""
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1:,} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def folded(text: str) -> str:
    """Lowercases the text and removes its accents, for comparing or searching."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFD", text.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))


def has_letter(text: str) -> bool:
    """Returns True if the text has a letter of any script."""
    return any(map(str.isalpha, text))


def _ordinary_unless_emoji(found: re.Match[str]) -> str:
    """Gives a matched emoji sequence unchanged, or a matched character in its ordinary form."""
    return found[1] or _ordinary_form(found[0])


@lru_cache(maxsize=4096)
def _ordinary_form(character: str) -> str:
    """Gives the ordinary form of a character. A control or invisible character gives ""."""
    name = unicodedata.name(character, "")
    if unicodedata.category(character).startswith("C") or _INVISIBLE_NAMES.search(name):
        return ""
    if character in _HYPHENS:
        return "-"
    # Full-width and mathematical letters are ordinary ones in disguise.
    if character in _LIGATURES or script_of(character) not in (None, *SCRIPTS):
        return unicodedata.normalize("NFKC", character)
    return character
