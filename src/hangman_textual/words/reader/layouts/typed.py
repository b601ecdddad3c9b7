"""An entry on each line, as people type it: `cat`, `cat - a pet` or `cat (a pet)`."""

import re
from collections import Counter
from collections.abc import Iterator

from hangman_textual.words.grammar import PARTICLES, PRONUNCIATION, is_form_of, is_grammar
from hangman_textual.words.reader import marks
from hangman_textual.words.reader.cells import SEVERAL, Column, is_short, most, nearly_all
from hangman_textual.words.reader.document import NumberedRow, Table
from hangman_textual.words.reader.layouts.sample import Sample

_OTHER_LETTER = r"[^\W\d_A-Za-z\xc0-\u02ff\u1e00-\u1eff]"
_TAG = r"(?:n|v|vt|vi|a|ad|adj|adv|prep|conj|pron)\."
_AFTER_ASIDE = r"(?<=[)\]])\s+(?=[^\s(\[])"
_WIDE_GAP = r"\s{2,}(?=\S)"
# An article stays with its noun: `der Hund dog`.
FIRST_SPACE = r"\s+(?=\S+$)|" + "".join(rf"(?<!^{each})" for each in sorted(PARTICLES)) + r"\s+"
_STRONG, _WEAK, _FAINT = 0.65, 0.25, 0.0
# Each separator's name and pattern, and how much it shows. Of equals, the earlier is preferred.
_SEPARATORS = (
    ("-", marks.DASH.pattern, _STRONG),
    ("=", marks.ARROW.pattern, _STRONG),
    (":", marks.COLON.pattern, _STRONG),
    (":", marks.BARE_COLON.pattern, _WEAK),
    ("-", r"\s[-–](?=\w)", _WEAK),
    ("...", r"\.{3,}(?=\s*\w)", _WEAK),
    ("spaces", _WIDE_GAP, _WEAK),
    ("spaces", rf"\s+(?={PRONUNCIATION}\s*\S)|\s+(?=\(?{_TAG}\)?\s*[^\s,/&])", _WEAK),
    ("spaces", rf"(?<=[A-Za-zÀ-ɏ.?!)\]])\s*(?={_OTHER_LETTER})", _WEAK),
    ("spaces", rf"(?<={_OTHER_LETTER})\s+(?=[A-Za-zÀ-ɏ])", _WEAK),
    ("spaces", _AFTER_ASIDE, _WEAK),
    ("spaces", r"\s+(?=[\d.]+$)", _WEAK),
    ("(", r"\s\((?=[^()]*\)(?:\s*$| [-–—]))", _WEAK),
    ("-", r"[-–]", _FAINT),
    ("/", "/", _FAINT),
    ("_", "_", _FAINT),
    ("space", FIRST_SPACE, _FAINT),
)
# On what share of the lines a separator of each strength must be.
_NEEDED = {_STRONG: 0.5, _WEAK: 0.6, _FAINT: 1.0}
# A separator further along than this would leave a word too long to play.
_REACH = 2000


def propose(sample: Sample) -> Iterator[Table]:
    items = sample.items
    symbols = Counter(run for item in items for run in re.findall(marks.SYMBOLS, item)[:1])
    commonest = [(run.strip(), re.escape(run), _WEAK) for run, _ in symbols.most_common(1)]
    is_punctuated = most(marks.has_separator(i) or re.search(r"[,;:|]\S", i) for i in items)
    for name, pattern, strength in (*commonest, *_SEPARATORS):
        cuts = [found for item in items if (found := cut(item, re.compile(pattern)))]
        usual = len(cuts) / max(len(items), 1)
        # Every other line may be `Example: ...`, with a separator of its own.
        needed = 0.35 if strength == _STRONG and is_punctuated else _NEEDED[strength]
        if usual < needed or (strength != _STRONG and not _are_clues(cuts, name, pattern)):
            continue
        if strength != _FAINT:
            is_punctuated = True
            yield divided(sample, name, pattern)._replace(evidence=strength * usual)
        elif not is_punctuated and len(cuts) >= SEVERAL and (name != "space" or _are_two(cuts)):
            yield divided(sample, name, pattern)._replace(evidence=-0.2, is_tentative=True)

    def rows() -> Iterator[NumberedRow]:
        for number, text in sample.whole():
            is_whole = text.isalpha() or not _is_entry(text, sample)
            yield number, [text] if is_whole else _odd_line(unquoted(text), sample.marker)

    yield Table(rows, "a word on each line", "none")


def _are_clues(cuts: list[list[str]], name: str, pattern: str) -> bool:
    """False of `ice  cream`, `take (a) break`, `Hund -e` and `go (went, gone)`."""
    if pattern == _AFTER_ASIDE:
        asides = Column("".join(marks.BRACKETS.findall(word)[-1:]) for word, _ in cuts)
        return not asides.is_text and not most(each[1:-1] in PARTICLES for each in asides.cells)
    if pattern == _WIDE_GAP and len(cuts) < SEVERAL:
        return len(cuts) > 1 and any(" " in word + clue for word, clue in cuts)
    return len(cuts) > 1 and not most(
        is_grammar(clue if clue[2:] else f"-{clue.lstrip('-')}")
        or (name in "(/" and any(is_form_of(part, word) for part in clue.split(",")))
        for word, clue in cuts
    )


def _are_two(cuts: list[list[str]]) -> bool:
    """False of names and phrases, in which a space divides nothing."""
    words, clues = zip(*cuts, strict=True)
    are_names = most(word[:1].isupper() and clue[:1].isupper() for word, clue in cuts)
    are_phrases = most(word.lower() in PARTICLES or words.count(word) > 1 for word in words)
    are_defined = not most(map(is_short, clues)) and all(len(word) > 2 for word in words)
    return (are_defined or Column(clues).is_words) and not (are_names or are_phrases)


def divided(sample: Sample, name: str, pattern: str) -> Table:
    """Lines have more than two cells only if nearly all agree, as in `cat - noun - a pet`."""
    counts = [len(re.findall(pattern, marks.outside_brackets(i).strip())) for i in sample.items]
    usual = max([1, *(count for count in set(counts) if nearly_all(n >= count for n in counts))])
    width = 2 if name.startswith("space") and pattern != _WIDE_GAP else usual + 1
    # People who write "cat: a pet" or "cat - a pet" leave out a space now and then.
    others = [marks.ANY_SEPARATOR.pattern, *(p for n, p, _ in _SEPARATORS[:5] if n == name)]
    own, other = re.compile(pattern), re.compile("|".join(others))

    def rows() -> Iterator[NumberedRow]:
        for number, text in sample.whole():
            is_heading = name == ":" and text.find(":") == len(text.rstrip()) - 1
            cells = None
            if not is_heading and _is_entry(text, sample):
                text = unquoted(text)
                cells = cut(text, own, sample.marker, width)
                if not cells and not text.startswith(("  ", "\t")):
                    cells = cut(text, other, sample.marker)
            yield number, cells or [text]

    layout = f"lines divided at {marks.separator_name(name)}"
    return Table(rows, layout, name, joiner="" if pattern == _WIDE_GAP else f" {name} ")


def _is_entry(text: str, sample: Sample) -> bool:
    is_sub_item = sample.has_sub_items and text.startswith(("  ", "\t"))
    return not (is_sub_item or marks.is_aside(text))


def cut(text: str, at: re.Pattern[str], marker: str = "", width: int = 2) -> list[str] | None:
    """None if there is no separator outside brackets. The marker stays in the first cell."""
    text = text.strip()
    masked = marks.outside_brackets(text[:_REACH])
    marked = re.match(marker, text) if marker else None
    cells: list[str] = []
    start, position = 0, (marked.end() if marked else 0) + 1
    while len(cells) < width - 1 and (found := at.search(masked, position)):
        cells.append(text[start : found.start()])
        start = found.end()
        position = max(start, found.start() + 1)
        if found[0].endswith("("):
            text = text[:start] + text[start:].replace(")", "", 1)
    if not cells or marks.RULE.fullmatch(text):
        return None
    cells.append(text[start:])
    return list(map(unquoted, cells)) if '"' in text else cells


def _odd_line(text: str, marker: str) -> list[str]:
    """In a list of bare words, "Star Wars: A New Hope" and "E=mc2" stay whole."""
    word, clue = cut(text, marks.ANY_SEPARATOR, marker) or (text.strip(), "")
    mark = text.strip()[len(word) : len(text.strip()) - len(clue)]
    is_subtitle = ":" in mark and (not clue or (" " in word and clue[:1].isupper()))
    return [text] if is_subtitle or mark in ("", "=", "—") else [word, clue]


def unquoted(text: str) -> str:
    """A spreadsheet quotes a cell with a comma in it even when there is only one column."""
    whole = re.fullmatch(r'\s*"((?:[^"]|"")*+)"\s*', text) if '"' in text else None
    return whole[1].replace('""', '"') if whole else text
