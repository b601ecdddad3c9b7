"""Works out from a column's header, such as `Meaning` or `French`, what the column holds."""

import re
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from hangman_textual.core.languages import LANGUAGES, language_named
from hangman_textual.words.text.cleaning import tidy
from hangman_textual.words.text.grammar import LEXICON, tokens, word_set

# The names that may head a list of a single column.
LONE_HEADERS = word_set("lone_headers")
# The names that may stand for either side of a card, such as `Front` and `Question`.
EITHER_SIDE_KEYWORDS = word_set("sides") | word_set("card_sides")

# A keyword is a word that we know in a header, such as `meaning`. Its role is what it heads.
_ROLES = {
    keyword: role for role, keywords in LEXICON["headers"].items() for keyword in keywords.split()
}
# The lexicon lists the most usual keywords first.
_RANKS = {keyword: position / 1000 for position, keyword in enumerate(_ROLES)}
# This is added to a header's rank if it has other words besides its keyword.
_QUALIFIED_RANK = 0.5
_LANGUAGE_BY_NAME = {
    **{
        keyword: keyword
        for keyword in (*LANGUAGES, *word_set("other_languages"), *word_set("sides"))
    },
    **{
        keyword: code
        for code, keywords in LEXICON["languages"].items()
        for keyword in keywords.split()
    },
}
_ABBREVIATIONS = {"q": "question", "a": "answer", "#": "no", "№": "no", "eng": "english"}
# A clue may start with one of these, but a header does not.
_CLUE_STARTS = ("a", "an", "the", "to", "one", "another")
_MAX_WORDS = 3
_MAX_CHARACTERS = 80


class ColumnLabel(NamedTuple):
    """What a header's cell stands for. The defaults are those of a cell that is not understood."""

    # "word", "clue", "example", "group", "note", "language" or "other".
    role: str | None = None
    # The word in the cell that we know, in lowercase: "word" for `Spelling words`.
    keyword: str = ""
    # The language that it names, as a code where there is one.
    language: str | None = None
    # False for `reply to question`, which has a keyword in it but is not written as a header.
    is_like_a_header: bool = False
    # From 0 to 1, the most usual first. `Translation` comes before `Other meaning`.
    rank: float = 0


@lru_cache(maxsize=1024)
def label_of(cell: str) -> ColumnLabel:
    """Works out what a cell would mean as a header.

    It understands `Word`, `Spelling words`, `Clue (optional)`, `meaning_en` and `Español`.
    """
    if len(cell) > _MAX_CHARACTERS:
        return ColumnLabel()
    text = tidy(cell).strip('" ')
    in_full = _ABBREVIATIONS.get(text.lower(), text)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", in_full).lower()  # wordClass is two words
    words = tokens(spaced.partition("(")[0])
    if not words or len(words) > _MAX_WORDS or (len(words) > 1 and words[0] in _CLUE_STARTS):
        return ColumnLabel()
    is_like_a_header = " " not in text or text[0].isupper() or all(map(as_keyword, words))
    language = _language_named_in(spaced)
    keyword = _main_keyword(words)
    if keyword == "no":  # a number, and not Norwegian
        rank = _rank(keyword, len(words) - bool(language))
        return ColumnLabel(_ROLES[keyword], keyword, None, is_like_a_header, rank)
    if keyword and not (language and len(words) == 1):
        rank = _rank(keyword, len(words) - bool(language))
        return ColumnLabel(_ROLES[keyword], keyword, language, is_like_a_header, rank)
    # `de` alone is German, but `de nada` is no header.
    if language and (len(words) == 1 or len(words[0]) > 2):
        return ColumnLabel("language", words[0], language, is_like_a_header)
    return ColumnLabel()


def _language_named_in(text: str) -> str | None:
    """Gives the first language that a word of the text names: `meaning en` gives "en"."""
    for word in tokens(text):
        if language := _LANGUAGE_BY_NAME.get(word) or language_named(word):
            return language
    return None


def _main_keyword(words: list[str]) -> str | None:
    """Gives the keyword that decides a header's role: its last word, or else its first."""
    keywords = [keyword for word in (words[-1], words[0]) if (keyword := as_keyword(word))]
    # An "example translation" is an example, and no translation of the word.
    examples = [keyword for keyword in keywords if _ROLES[keyword] == "example"]
    return next(iter(examples or keywords), None)


def _rank(keyword: str, word_count: int) -> float:
    """Rates how unusual a header is, from 0 to 1, by its keyword and its number of words."""
    return _RANKS[keyword] + (_QUALIFIED_RANK if word_count > 1 else 0)


def labels_of(header: Sequence[str]) -> list[ColumnLabel]:
    """Gives the label of each cell of a header.

    `Source` usually says where a word was found, but beside `Target` it stands for a language.
    """
    labels = [label_of(cell) for cell in header]
    if not any(label.language == "target" for label in labels):
        return labels
    source_language = ColumnLabel("language", "original", "original", is_like_a_header=True)
    return [source_language if label.keyword == "source" else label for label in labels]


def as_keyword(word: str, known: Container[str] = _ROLES) -> str | None:
    """Gives the word or its singular if that is in `known`, or else None: `clues` gives `clue`."""
    for form in (word, word.removesuffix("s"), re.sub("ies$", "y", word)):
        if form in known:
            return form
    return None
