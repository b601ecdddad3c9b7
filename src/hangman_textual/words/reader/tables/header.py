"""A table's header: which row it is, if any, and what its cells stand for."""

import re
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from hangman_textual.core.languages import LANGUAGES, language_named
from hangman_textual.words.cleaning import tidy
from hangman_textual.words.grammar import LEXICON, tokens, word_set
from hangman_textual.words.reader.cells import SEVERAL, TOP_ROWS, Column, cell_at, filled, most
from hangman_textual.words.reader.document import NumberedRow
from hangman_textual.words.reader.marks import GROUP_LABEL, SECTION, TO_FILL_IN, is_comment

_ROLES = {name: role for role, names in LEXICON["headers"].items() for name in names.split()}
_RANKS = {name: rank / 1000 for rank, name in enumerate(_ROLES)}
LONE_HEADERS = word_set("lone_headers")
# These may name either side of a card.
LOOSE_NAMES = word_set("sides") | word_set("card_sides")
_LANGUAGES = {name: name for name in (*LANGUAGES, *word_set("other_languages"), *word_set("sides"))}
_LANGUAGES |= {name: code for code, names in LEXICON["languages"].items() for name in names.split()}
_ALIASES = {"q": "question", "a": "answer", "#": "no", "№": "no", "eng": "english"}
_ARTICLES = ("a", "an", "the", "to", "one", "another")
_MOST_WORDS = 3
_MOST_CHARACTERS = 80
_SURE_CLUE_NAMES = ("clue", "hint", "definition", "description", "meaning", "translation")
_KINDS = word_set("kinds")
_NUMBERED = re.compile(rf"{GROUP_LABEL.pattern}|(?:column|col|field|spalte|colonne|columna) ?\d+")


class Label(NamedTuple):
    # "language", or one of the lexicon's kinds of header.
    role: str | None = None
    name: str = ""
    language: str | None = None
    # False of "reply to question", which has a known name in it but is not written as a label.
    is_tidy: bool = False
    # From 0 to 1, the best first. `Translation` comes before `Other meaning`.
    rank: float = 0


@lru_cache(maxsize=1024)
def label_of(cell: str) -> Label:
    """Knows "Word", "Spelling words", "Clue (optional)", "meaning_en" and "Español"."""
    if len(cell) > _MOST_CHARACTERS:
        return Label()
    text = tidy(cell).strip('" ')
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _ALIASES.get(text.lower(), text)).lower()
    words = tokens(spaced.partition("(")[0])
    if not 0 < len(words) <= _MOST_WORDS or (words[0] in _ARTICLES and len(words) > 1):
        return Label()
    is_tidy = " " not in text or text[0].isupper() or all(map(_known_name, words))
    codes = (_LANGUAGES.get(word) or language_named(word) for word in tokens(spaced))
    language = next(filter(None, codes), None)
    names = [name for word in (words[-1], words[0]) if (name := _known_name(word))]
    # An "example translation" is no translation of the word.
    names.sort(key=lambda name: _ROLES[name] != "example")
    is_qualified = len(words) - bool(language) > 1
    if names and not (language and len(words) == 1 and names[0] != "no"):
        language = None if names[0] == "no" else language
        rank = _RANKS[names[0]] + (0.5 if is_qualified else 0)
        return Label(_ROLES[names[0]], names[0], language, is_tidy, rank)
    if language and (len(words) == 1 or len(words[0]) > 2):
        return Label("language", words[0], language, is_tidy)
    return Label()


def labels_of(header: Sequence[str]) -> list[Label]:
    """`Source` says where a word was found, except beside `Target`."""
    labels = list(map(label_of, header))
    side = Label("language", "original", "original", is_tidy=True)
    has_target = any(label.language == "target" for label in labels)
    return [side if has_target and label.name == "source" else label for label in labels]


def _known_name(word: str, known: Container[str] = _ROLES) -> str | None:
    forms = (word, word.removesuffix("s"), re.sub("ies$", "y", word))
    return next((name for name in forms if name in known), None)


def find_header(
    rows: Sequence[NumberedRow], named: Sequence[str], *, is_spreadsheet: bool
) -> int | None:
    """The header's index. `named` are the headers that the user has asked for."""
    top = {index: filled(cells) for index, (_, cells) in enumerate(rows[:TOP_ROWS])}
    top = {i: row for i, row in top.items() if row[1:] or (row and not is_comment(row[0]))}
    for index, texts in top.items():
        if any(text.casefold() in named for text in texts):
            return index
    # The width of each row above that might have been an entry.
    above: list[int] = []
    for place, (index, texts) in enumerate(top.items()):
        cells, below = rows[index][1], [row for _, row in rows[index + 1 :]]
        is_marked = texts[0].endswith(":") or re.match(r"#.", texts[0]) or SECTION.match(texts[0])
        is_note = is_marked or TO_FILL_IN.match(": ".join(texts))
        # `Week 1, Week 2` may itself stand above a header.
        if len(texts) < 2 or (is_note and _names_columns(top.get(index + 1, []))):
            continue
        is_set_apart = len(above) < SEVERAL and rows[index][0] > rows[index - 1][0] + 1
        if (len(texts) > max(above, default=0) or is_set_apart) and _names_columns(texts):
            return None if _is_like_the_rest(cells, below) else index
        is_outdone = any(len(row) > len(texts) and _names_columns(row) for row in top.values())
        if not (above or is_note or is_outdone or place > SEVERAL) and _stands_out(cells, below):
            return None if _is_like_the_rest(cells, below) else index
        above += [] if is_note else [len(texts)]
    for index, (text, *_) in list(top.items())[: SEVERAL if 2 * len(above) <= len(top) else 0]:
        words, label = [" ".join(row).strip() for _, row in rows[index + 1 :]], label_of(text)
        is_above = words[:1] != [""] and rows[index][0] + 1 in dict(rows[: TOP_ROWS + 1])
        if words and len(text) >= SEVERAL and text.isalpha() and label.role in ("word", "language"):
            is_only_capital = text[0].isupper() and not most(word[:1].isupper() for word in words)
            if (is_only_capital and is_above) or (is_spreadsheet and label.name in LONE_HEADERS):
                return index
        # Only a title may stand above a lone header.
        if " " not in text and is_above:
            break
    return None


def _names_columns(texts: list[str]) -> bool:
    """True if the cells can hardly be anything but a header: `word,a unit of text` is not."""
    numbered = list(map(_NUMBERED.fullmatch, texts))
    if texts[1:] and all(numbered[1:]) and (numbered[0] or (texts[2:] and label_of(texts[0]).role)):
        return True
    labels = [label for label in labels_of(texts) if label.role and label.is_tidy]
    roles = {label.role for label in labels}
    if len({label.language for label in labels} - {None}) > 1:
        return len(labels) == len(texts) or len(texts) > 2
    if len(labels) >= SEVERAL:
        return len(roles) > 1 and not roles.isdisjoint(("word", "language", "clue"))
    has_side = len(roles) > 1 and not roles.isdisjoint(("word", "language"))
    return has_side and 2 * len(labels) >= len(texts) - 1 and not SECTION.match(texts[0])


def _columns_below(cells: Sequence[str], below: list[Sequence[str]]) -> list[tuple[str, Column]]:
    rows = [row for row in below if row != cells and len(filled(row)) > 1] or below
    pairs = ((c.strip(), Column(cell_at(row, i) for row in rows)) for i, c in enumerate(cells))
    return [(name, column) for name, column in pairs if name and column]


def _is_like_the_rest(cells: Sequence[str], below: list[Sequence[str]]) -> bool:
    """`lesson,noun` is an entry where `noun` comes again, as is `otter,clue 1` above `clue 2`."""
    for name, column in _columns_below(cells, below):
        stem, next_stem = (text.rstrip("0123456789") for text in (name, column.all[0]))
        is_counted = stem == next_stem and stem not in ("", name) and name != column.all[0]
        if is_counted or (name in column.all and column.is_grammar):
            return True
    return False


def _stands_out(cells: Sequence[str], below: list[Sequence[str]]) -> bool:
    """True of a header in words of its own, such as `Animal,Clue` or `Word,What it means`."""
    texts, columns = filled(cells), _columns_below(cells, below)
    longest = max(len(text.split()) for text in texts)
    if not columns or longest > 4:
        return False
    names = [label_of(text).name for text in (texts if texts[0][0].isupper() else cells[1:])]
    if longest <= 2 and any(name in _SURE_CLUE_NAMES for name in names):
        return True
    # A word above numbers, grammar, pronunciations or another script
    is_named = any(label_of(text).role and label_of(text).is_tidy for text in texts)
    if all(Column([n]).is_text or label_of(n).role in ("note", "other") for n, _ in columns):
        for name, column in columns:
            ones = (Column([cell]) for cell in column.cells[:TOP_ROWS])
            is_unlike = all(not one.is_text or one.script != Column([name]).script for one in ones)
            if is_unlike and (is_named or len(column) >= SEVERAL):
                return True
    # Capitals above small letters
    small = [name for name, each in columns if not any(cell[0].isupper() for cell in each.cells)]
    if all(text[0].isupper() for text in texts):
        if any(label_of(name).role == "word" for name in small):
            return not any(text.lower().startswith(("a ", "an ", "the ", "to ")) for text in texts)
        if longest <= 2 and len(small) == len(columns) and len(below) >= SEVERAL:
            return True
    return _are_kinds(texts) and not any(_are_kinds(filled(row)) for row in below)


def _are_kinds(texts: list[str]) -> bool:
    """True of `Country,Capital city`."""
    return len(texts) > 1 and all(_known_name(text.split()[-1].lower(), _KINDS) for text in texts)
