"""An entry on each line, as people type it: `cat`, `cat - a pet` or `cat (a pet)`."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from hangman_textual.words.reader import punctuation, weights
from hangman_textual.words.reader.cells import is_short
from hangman_textual.words.reader.column import Column
from hangman_textual.words.reader.document import NumberedRow, Table
from hangman_textual.words.reader.layouts.sample import TextSample
from hangman_textual.words.reader.sampling import SEVERAL, most, nearly_all
from hangman_textual.words.text.grammar import PARTICLES, PRONUNCIATION, is_form_of, is_grammar


class _Separator(NamedTuple):
    """Something that may stand between a word and its clue."""

    # As --separator and the description of a reading name it.
    name: str
    pattern: str
    # How surely it divides a line. A spaced dash is strong, but a hyphen is usually part of a word.
    strength: Literal["strong", "weak", "faint"]


_NON_LATIN_LETTER = r"[^\W\d_A-Za-z\xc0-\u02ff\u1e00-\u1eff]"
_PART_OF_SPEECH = r"(?:n|v|vt|vi|a|ad|adj|adv|prep|conj|pron)\."
_AFTER_BRACKETS = r"(?<=[)\]])\s+(?=[^\s(\[])"
_WIDE_GAP = r"\s{2,}(?=\S)"
_BEFORE_SOUND_OR_TAG = rf"\s+(?={PRONUNCIATION}\s*\S)|\s+(?=\(?{_PART_OF_SPEECH}\)?\s*[^\s,/&])"
# An article stays with its noun: `der Hund dog`.
FIRST_SPACE = r"\s+(?=\S+$)|" + "".join(rf"(?<!^{each})" for each in sorted(PARTICLES)) + r"\s+"
# People who write `cat: a pet` or `cat - a pet` leave out a space now and then.
_WITH_A_SPACE_MISSING = {":": punctuation.BARE_COLON.pattern, "-": r"\s[-–](?=\w)"}
# Of two that score the same, the earlier wins.
_SEPARATORS = (
    _Separator("-", punctuation.DASH.pattern, "strong"),  # cat - a pet
    _Separator("=", punctuation.ARROW.pattern, "strong"),  # cat = a pet
    _Separator(":", punctuation.COLON.pattern, "strong"),  # cat: a pet
    _Separator(":", _WITH_A_SPACE_MISSING[":"], "weak"),  # cat:a pet
    _Separator("-", _WITH_A_SPACE_MISSING["-"], "weak"),  # cat -a pet
    _Separator("...", r"\.{3,}(?=\s*\w)", "weak"),  # cat ..... a pet
    _Separator("spaces", _WIDE_GAP, "weak"),  # cat     a pet
    _Separator("spaces", _BEFORE_SOUND_OR_TAG, "weak"),  # cat n. a pet
    _Separator("spaces", rf"(?<=[A-Za-zÀ-ɏ.?!)\]])\s*(?={_NON_LATIN_LETTER})", "weak"),  # cat кот
    _Separator("spaces", rf"(?<={_NON_LATIN_LETTER})\s+(?=[A-Za-zÀ-ɏ])", "weak"),  # кот cat
    _Separator("spaces", _AFTER_BRACKETS, "weak"),  # cat (n.) a pet
    _Separator("spaces", r"\s+(?=[\d.]+$)", "weak"),  # cat 5000
    _Separator("(", r"\s\((?=[^()]*\)(?:\s*$| [-–—]))", "weak"),  # cat (a pet)
    _Separator("-", r"[-–]", "faint"),  # cat-gato
    _Separator("/", "/", "faint"),  # cat/gato
    _Separator("_", "_", "faint"),  # cat_gato
    _Separator("space", FIRST_SPACE, "faint"),  # cat gato
)
# The share of the lines that must have a separator of each strength.
_SHARE_NEEDED = {"strong": 0.5, "weak": 0.6, "faint": 1.0}
# Less will do if most lines have some separator, since every other one may be `Example: ...`.
_SHARE_NEEDED_AMONG_OTHERS = 0.35
_EVIDENCE = {"strong": weights.STRONG_SEPARATOR, "weak": weights.WEAK_SEPARATOR}
# A separator further along than this would leave a word too long to play.
_CHARACTERS_SEARCHED = 2000


def propose(sample: TextSample) -> Iterator[Table]:
    """Yields a table for each separator that may divide the lines, and one of undivided lines."""
    items = sample.items
    is_punctuated = most(
        punctuation.has_separator(item) or re.search(r"[,;:|]\S", item) for item in items
    )
    for separator in (*_made_up_separators(items), *_SEPARATORS):
        name, pattern, strength = separator
        pairs = [pair for item in items if (pair := split_line(item, re.compile(pattern)))]
        share_of_lines = len(pairs) / max(len(items), 1)
        is_among_others = strength == "strong" and is_punctuated
        needed = _SHARE_NEEDED_AMONG_OTHERS if is_among_others else _SHARE_NEEDED[strength]
        if share_of_lines < needed or (strength != "strong" and not _has_clues(pairs, separator)):
            continue
        if strength != "faint":
            is_punctuated = True
            evidence = _EVIDENCE[strength] * share_of_lines
            yield divided(sample, name, pattern)._replace(evidence=evidence)
        elif is_punctuated or len(pairs) < SEVERAL:
            # A faint separator is tried only if there is no better one, and on several lines.
            continue
        elif name != "space" or _does_space_divide(pairs):
            table = divided(sample, name, pattern)
            yield table._replace(evidence=weights.FAINT_SEPARATOR, needs_two_languages=True)
    yield Table(lambda: _word_on_each_line(sample), layout="a word on each line", separator="none")


def _made_up_separators(items: list[str]) -> list[_Separator]:
    """Finds the commonest symbols, such as `#` or `@@`, as a list of one separator or none."""
    first_runs = (re.search(punctuation.MADE_UP_SEPARATOR, item) for item in items)
    counts = Counter(run[0] for run in first_runs if run)
    return [_Separator(run.strip(), re.escape(run), "weak") for run, _ in counts.most_common(1)]


def _has_clues(pairs: list[list[str]], separator: _Separator) -> bool:
    """Returns True if lines that were split at a doubtful separator look like words and clues.

    It is False for `ice  cream`, `take (a) break`, `Hund -e` and `go (went, gone)`.
    """
    if separator.pattern == _AFTER_BRACKETS:
        brackets = Column("".join(punctuation.BRACKETS.findall(word)[-1:]) for word, _ in pairs)
        are_articles = most(cell[1:-1] in PARTICLES for cell in brackets.sample)
        return not brackets.is_text and not are_articles
    if len(pairs) < 2:
        return False
    if separator.pattern == _WIDE_GAP and len(pairs) < SEVERAL:
        return any(" " in word or " " in clue for word, clue in pairs)
    return not most(_is_note_on_word(word, clue, separator) for word, clue in pairs)


def _is_note_on_word(word: str, rest: str, separator: _Separator) -> bool:
    """Returns True if the text after a separator is the word's ending, grammar or other forms."""
    may_be_an_ending = len(rest) <= 2
    if is_grammar("-" + rest.lstrip("-") if may_be_an_ending else rest):
        return True
    may_list_forms = separator.name in ("(", "/")
    return may_list_forms and any(is_form_of(form, word) for form in rest.split(","))


def _does_space_divide(pairs: list[list[str]]) -> bool:
    """Returns True if lines cut at their first space are words and clues, not names or phrases."""
    words, clues = zip(*pairs, strict=True)
    are_names = most(word[:1].isupper() and clue[:1].isupper() for word, clue in pairs)
    are_phrases = most(word.lower() in PARTICLES or words.count(word) > 1 for word in words)
    if are_names or are_phrases:
        return False
    are_definitions = not most(map(is_short, clues)) and all(len(word) > 2 for word in words)
    return are_definitions or Column(clues).is_single_words


def divided(sample: TextSample, name: str, pattern: str) -> Table:
    """Divides the text into a table at the separator with this name and pattern.

    A line that lacks that separator is divided at any dash, colon or arrow that it has.
    """
    is_single_space = name.startswith("space") and pattern != _WIDE_GAP
    width = 2 if is_single_space else _usual_width(sample.items, pattern)
    separator = re.compile(pattern)
    other_separators = punctuation.ANY_SEPARATOR
    if name in _WITH_A_SPACE_MISSING:
        other_separators = re.compile(f"{other_separators.pattern}|{_WITH_A_SPACE_MISSING[name]}")

    def rows() -> Iterator[NumberedRow]:
        """Yields each line's cells. A heading or a comment is one cell."""
        for number, text in sample.all_lines():
            is_heading = name == ":" and text.find(":") == len(text.rstrip()) - 1
            if is_heading or not _may_be_entry(text, sample):
                yield number, [text]
                continue
            text = unquoted(text)
            cells = split_line(text, separator, sample.marker_pattern, width)
            if not cells and not punctuation.is_indented(text):
                cells = split_line(text, other_separators, sample.marker_pattern)
            yield number, cells or [text]

    return Table(
        rows=rows,
        layout=f"lines divided at {punctuation.separator_name(name)}",
        separator=name,
        joiner="" if pattern == _WIDE_GAP else f" {name} ",
    )


def _usual_width(items: list[str], pattern: str) -> int:
    """Gives how many cells the lines have: 2, unless nearly all are like `cat - noun - a pet`."""
    widths = [
        len(re.findall(pattern, punctuation.mask_brackets(item).strip())) + 1 for item in items
    ]
    usual = [width for width in set(widths) if nearly_all(each >= width for each in widths)]
    return max([2, *usual])


def _may_be_entry(text: str, sample: TextSample) -> bool:
    """Returns False for a comment, a decorated heading, or an indented item below an entry."""
    is_sub_item = sample.has_sub_items and punctuation.is_indented(text)
    return not is_sub_item and not punctuation.is_comment_or_heading(text)


def split_line(
    text: str, separator: re.Pattern[str], marker_pattern: str = "", max_cells: int = 2
) -> list[str] | None:
    """Gives a line's cells, or None if it has no separator outside brackets.

    `marker_pattern` is the pattern of its number or bullet, which stays in the first cell.
    """
    text = text.strip()
    masked = punctuation.mask_brackets(text[:_CHARACTERS_SEARCHED])
    marker_found = re.match(marker_pattern, text) if marker_pattern else None
    # The word has at least one character, so a separator is looked for only after that.
    search_from = marker_found.end() + 1 if marker_found else 1
    cells: list[str] = []
    cell_start = 0
    while len(cells) < max_cells - 1 and (found := separator.search(masked, search_from)):
        cells.append(text[cell_start : found.start()])
        cell_start = found.end()
        search_from = max(found.end(), found.start() + 1)
        if found[0].endswith("("):  # in `cat (a pet)` the closing bracket goes too
            text = text[:cell_start] + text[cell_start:].replace(")", "", 1)
    if not cells or punctuation.HORIZONTAL_RULE.fullmatch(text):
        return None
    cells.append(text[cell_start:])
    return [unquoted(cell) for cell in cells] if '"' in text else cells


def _word_on_each_line(sample: TextSample) -> Iterator[NumberedRow]:
    """Yields the rows of a list of bare words, in which the odd line may still have a clue."""
    for number, text in sample.all_lines():
        if text.isalpha() or not _may_be_entry(text, sample):
            yield number, [text]
        else:
            yield number, _split_if_clearly_a_clue(unquoted(text), sample.marker_pattern)


def _split_if_clearly_a_clue(text: str, marker_pattern: str) -> list[str]:
    """Splits `cat - a pet` into two cells, but leaves `Star Wars: A New Hope` or `E=mc2` as one."""
    cells = split_line(text, punctuation.ANY_SEPARATOR, marker_pattern)
    if not cells:
        return [text]
    word, clue = cells
    stripped = text.strip()
    separator = stripped[len(word) : len(stripped) - len(clue)]
    is_subtitle = ":" in separator and (not clue or (" " in word and clue[:1].isupper()))
    return [text] if is_subtitle or separator in ("", "=", "—") else cells


def unquoted(text: str) -> str:
    """Removes CSV's quotes from a text that is wholly quoted: `"cat, owl"` gives `cat, owl`."""
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*+)"\s*', text) if '"' in text else None
    return quoted[1].replace('""', '"') if quoted else text
