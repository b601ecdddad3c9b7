"""Typed lists: a word on each line, or `word - clue` and its relatives."""

import re
from collections import Counter
from itertools import islice

from hangman_textual.words.cleaning import quoted
from hangman_textual.words.draft import Draft, Pair, sample, share
from hangman_textual.words.formats.headers import columns_for, name_in, names_columns, role_of
from hangman_textual.words.formats.headings import MARKER, without_headings, without_markers

DASH = re.compile(r"\s(?:--?|[–—―−])(?:\s|$)|(?<=\w)[-–]\s(?!(?:and|or|und|oder) )|—|\t")
_ARROW = re.compile(r"\s?(?:[-=]>|→|=+)")
_COLON = re.compile(r":+\s|\s:|::")
_TYPED = (DASH, _ARROW, _COLON)
ANY_SEPARATOR = re.compile("|".join(pattern.pattern for pattern in _TYPED))
# These divide a word from its clue only if nearly every line has one.
SYMBOLS = r"[#@~^*>$%&/\\_+=|;]{2,9}|[~@^]|\s[/>*•]\s"
_WEAK = (r":(?!\d)", r"\s[-–](?=\w)", r"\s\((?=[^()]*\)\s*$)", r"\.{3,}(?=\s*\w)", r"\s{2,}(?=\S)")
_SINGULAR_HEADERS = ("word", "term", "phrase", "answer", "palabra", "mot", "wort", "слово")
_PLURAL_HEADERS = ("words", "terms", "phrases", "vocabulary", "vocab", "spellings", "palabras")


def read_lines(lines: list[Pair], draft: Draft, *, are_cells: bool = False) -> None:
    """The lines come as pairs with no clue yet. Cells are divided only if most of them can be."""
    if _is_in_couplets(lines):
        draft.warnings.append("The second line of each pair was read as the clue to the first.")
        pairs = [(n, w, c) for (n, w, _), (_, c, _) in zip(lines[::2], lines[1::2], strict=True)]
        draft.pairs += without_markers(pairs, draft)
        return
    lines = _without_lone_header(without_markers(lines, draft), draft)
    texts = [text[:500].strip() for _, text, _ in sample(lines)]
    separator = _main_separator(texts)
    if separator:
        pairs = [_divide(line, separator, ANY_SEPARATOR) for line in lines]
    elif are_cells:
        pairs = lines
    else:
        pairs = [line if line[1].isalpha() else _divide_odd_line(line) for line in lines]
    has_header = False
    for index, (line, *cells) in enumerate(pairs[:4]):
        if has_header := names_columns(cells):
            for above, word, _ in pairs[:index]:
                draft.skip_heading(above, word)
            draft.skip_header(line, cells)
            pairs = pairs[index + 1 :]
            if columns_for("word", cells) == [1]:
                pairs = [(number, word, clue) for number, clue, word in pairs]
        if cells[1]:
            break
    pairs = without_headings(pairs, draft, find_title=not has_header)
    _warn_of_undivided(pairs, draft, others_have_clues=bool(separator))
    draft.pairs += pairs


def _warn_of_undivided(pairs: list[Pair], draft: Draft, *, others_have_clues: bool) -> None:
    """Many words with no clue may be a phrase, or a line that we failed to divide."""
    if others_have_clues or len(pairs) == 1:
        long = (pair for pair in pairs if not pair[2] and len(pair[1].split(maxsplit=4)) > 3)
        for line, text, _ in islice(long, 1):
            draft.warnings.append(
                f"{quoted(text)} on line {line} is played as one phrase. "
                'If that is wrong, put each word on its own line, as "word" or "word - clue".'
            )


def _main_separator(texts: list[str]) -> re.Pattern[str] | None:
    def votes(pattern: re.Pattern[str]) -> int:
        firsts = ((pattern.search(text), ANY_SEPARATOR.search(text)) for text in texts)
        return sum(1 + (own.start() == first.start()) for own, first in firsts if own and first)

    if all(" - " in text for text in texts) and not any(
        mark in text.partition(" - ")[0] for text in texts for mark in ":=>→"
    ):
        return DASH  # the usual case, settled without counting
    best = max(_TYPED, key=votes)
    if share(map(best.search, texts)) >= 0.5:
        return best
    symbols = Counter(run for text in texts for run in re.findall(SYMBOLS, text)[:1])
    for weak in (*(re.escape(run) for run, _ in symbols.most_common(1)), *_WEAK):
        pattern = re.compile(weak)
        divided = [pattern.search(text, 1) for text in texts]
        inside = [found for found in divided if found and found.end() < len(found.string)]
        # "ice  cream" alone is a slip of the thumb, and "a  b  c" has no one gap.
        if weak == _WEAK[-1] and not any(
            len(found[0]) > 2 or re.search(r"\S \S", found.string) for found in inside
        ):
            continue
        if len(inside) > 1 and len(inside) >= 0.66 * len(texts):
            return pattern
    return None


def _divide(line: Pair, *separators: re.Pattern[str]) -> Pair:
    number, text, _ = line
    text = text.strip()
    if not text.strip("=-"):  # a title's underline
        return line
    for separator in separators:
        if found := separator.search(text, 1, 2000):
            clue = text[found.end() :]
            return number, text[: found.start()], clue[:-1] if "(" in found[0] else clue
    return number, text.removesuffix(":") if separators[0] is _COLON else text, ""


def _divide_odd_line(line: Pair) -> Pair:
    """In a list of bare words, "Star Wars: A New Hope" and "E=mc2" stay whole."""
    found = ANY_SEPARATOR.search(line[1], 1)
    if not found or found[0] in ("=", "—"):
        return line
    divided = _divide(line, ANY_SEPARATOR)
    is_subtitle = ":" in found[0] and " " in divided[1] and divided[2][:1].isupper()
    return line if is_subtitle or (":" in found[0] and not divided[2]) else divided


def _is_in_couplets(lines: list[Pair]) -> bool:
    """A word and then a longer line, set off by numbers, indents or empty lines, all the way."""
    if len(lines) < 4 or len(lines) % 2:
        return False
    words = [word for _, word, _ in lines[::2]]
    clues = [clue for _, clue, _ in lines[1::2]]
    is_spaced = all(
        (lines[index][0] == lines[index - 1][0] + 1) == bool(index % 2)
        for index in range(1, len(lines))
    )
    is_indented = all(clue[0].isspace() for clue in clues) and not words[0][0].isspace()
    is_numbered = all(map(MARKER.match, words)) and not any(map(MARKER.match, clues))
    if not (is_spaced or is_indented or is_numbered) or any(map(DASH.search, words)):
        return False
    lengths = ((len(w.split()), len(c.split())) for w, c in zip(words, clues, strict=True))
    return is_numbered or share(word < clue for word, clue in lengths) > 0.6


def _without_lone_header(lines: list[Pair], draft: Draft) -> list[Pair]:
    """The header of a single column could be a word to play, so either choice is reported."""
    for index, (line, text, _) in enumerate(lines[: min(3, len(lines) - 1)]):
        label = text.strip()
        if not label.isalpha() or role_of(label) != "word":
            continue
        is_usual = name_in(label) in _SINGULAR_HEADERS or label.lower() in _PLURAL_HEADERS
        below = sample(lines[index + 1 :])
        stands_out = label[0].isupper() and share(w[:1].isupper() for _, w, _ in below) < 0.5
        under_title = all(" " in above.strip() for _, above, _ in lines[:index])
        if under_title and (stands_out or (draft.spreadsheet and is_usual and not index)):
            for above, title, _ in lines[:index]:
                draft.skip_heading(above, title)
            draft.skip_header(line, [label])
            return lines[index + 1 :]
        if is_usual and not index:
            draft.warnings.append(
                f"{quoted(label)} on line {line} is played as a word. Delete it if it is a header."
            )
    return lines
