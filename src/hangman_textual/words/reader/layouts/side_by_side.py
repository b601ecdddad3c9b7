"""Layouts with many entries on a line."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, pairwise

from hangman_textual.core.validation import MAX_LENGTH
from hangman_textual.words.reader import limits, marks
from hangman_textual.words.reader.cells import MANY, SEVERAL, filled, is_short, length, most, share
from hangman_textual.words.reader.document import NumberedLine, NumberedRow, Table
from hangman_textual.words.reader.headwords import is_only_forms
from hangman_textual.words.reader.layouts.delimited import split_outside_brackets
from hangman_textual.words.reader.layouts.sample import Sample

_ITEM_NUMBER = re.compile(r"(?<![^\s,;])(?=(\d{1,3})[.)]\s+[^\W\d])")
# A line with more items than this is no row of a table.
_WIDE = 4
Divider = Callable[[str], Iterable[str]]


def one_on_a_line(sample: Sample) -> Sample:
    """The text with each numbered item or card on a line of its own, for any layout to read."""
    if not (divide := _numbered(sample) or _cards(sample)):
        return sample
    return Sample(lambda: ((n, item) for n, text in sample.whole() for item in divide(text)))


def _numbered(sample: Sample) -> Divider | None:
    """A worksheet in columns: `1. cat   3. owl`."""
    found = [_ITEM_NUMBER.findall(text) for _, text in sample.content]
    numbers = sorted(int(number) for each in found for number in each)
    is_counted = numbers == list(range(1, len(numbers) + 1))
    if not is_counted or len(numbers) <= found.count([]) or not any(each[1:] for each in found):
        return None
    return lambda text: filled(item.rstrip(",; \t") for item in _ITEM_NUMBER.split(text)[::2])


def _cards(sample: Sample) -> Divider | None:
    """Quizlet's `cat,pet;owl,bird`, all on one line."""
    line = sample.content[0][1] if len(sample.content) == 1 else ""
    found = Counter(re.findall(rf"{marks.SYMBOLS}|[\t,;|=]| [-–] |: ?", line))
    separators = [separator for separator, _ in found.most_common(MANY)]
    for between in separators:
        cards = filled(line.split(between))
        for inside in separators:
            whole = [card for card in cards if inside in card]
            if len(whole) > 1 and SEVERAL * len(whole) >= 2 * len(cards) and inside in cards[0]:
                return partial(_cards_in, inside=inside, between=between)
    return None


def _cards_in(line: str, inside: str, between: str) -> Iterator[str]:
    """A piece with no word of its own belongs to the clue before it."""
    limits.ENTRIES.check(line.count(between))
    pieces = list(filter(str.strip, line.split(between)))
    starts = (index for index, piece in enumerate(pieces) if index == 0 or inside in piece)
    for start, end in pairwise(chain(starts, [len(pieces)])):
        yield between.join(pieces[start:end]).strip()


def propose(sample: Sample) -> Iterator[Table]:
    """`apple, banana, cherry`, on one line or several."""
    for delimiter in marks.DELIMITERS:
        if top := [number for number, text in sample.content[:SEVERAL] if delimiter in text]:
            lines = _headed(sample.content, delimiter, top[0])
            body = [marks.outside_brackets(text) for _, text, is_heading in lines if not is_heading]
            if evidence := _evidence(body, delimiter):
                yield run(sample, delimiter, top[0])._replace(evidence=evidence)
    # A phrase has short words in it, such as "a" and "of", and a row of spellings few.
    rows = [
        i.split() if re.fullmatch(r"[\w '’-]+", i) and not i.istitle() else [] for i in sample.items
    ]
    if most(row[2:] and share(len(word) > SEVERAL for word in row) >= 0.75 for row in rows):
        is_long = most(len(item) > MAX_LENGTH for item in sample.items)
        yield run(sample, " ")._replace(evidence=2 if is_long else 0, is_tentative=not is_long)


def _headed(
    lines: Iterable[NumberedLine], delimiter: str, first: int
) -> Iterator[tuple[int, str, bool]]:
    """Each line, and whether it is a heading above a run of words, as those before `first` are."""
    for (number, text), (_, below) in pairwise(chain(lines, [(0, "")])):
        is_above = text[0].isupper() and below.count(delimiter) > 1
        is_heading = delimiter not in text and (is_above or bool(marks.SECTION.match(text)))
        yield number, text, is_heading or number < first


def _evidence(texts: list[str], delimiter: str) -> float:
    """Nothing else explains a wide line of words, so that outweighs even a tab."""
    rows = [filled(text.split(delimiter)) for text in texts]
    single = share(length(cell) == 1 for row in rows for cell in row)
    # Rows of a table have one width, and programs put no space after the delimiter.
    is_typed = delimiter in ",;" and not re.search(rf"{delimiter}\S", " ".join(texts))
    has_forms = most(len(row) <= _WIDE and is_only_forms(", ".join(row[:2])) for row in rows)
    has_word = texts[0][0] != delimiter and not marks.has_separator("".join(rows[0][:1]))
    cuts_quotes = any(cell.count('"') % 2 for cell in rows[0])
    if has_forms or cuts_quotes or not has_word or not all(row[2:] for row in rows[:-1]):
        return 0
    widths = {text.count(delimiter) for text in texts}
    is_ragged = len(widths) > 1 and single >= (0.5 if is_typed else 0.75)
    are_words = len(rows[0]) >= SEVERAL and single >= 0.5 and all(map(is_short, rows[0]))
    is_wide = len(rows[0]) > _WIDE
    if (is_wide and is_ragged) if rows[1:] else (is_wide or are_words):
        return 2
    return 0.6 if is_typed and single >= 0.75 else 0


def run(sample: Sample, delimiter: str, first_line: int = 0) -> Table:
    """The lines before `first_line` are a title."""

    def rows() -> Iterator[NumberedRow]:
        for number, text, is_heading in _headed(sample.whole(), delimiter, first_line):
            if marks.is_comment(text) or text.rstrip().endswith(":"):
                yield number, [text]
            elif is_heading:
                yield number, [f"## {text}"]
            else:
                yield from ((number, [word]) for word in words_in(text, delimiter))

    return Table(rows, f"words divided at {marks.separator_name(delimiter)}", delimiter)


def words_in(text: str, separator: str) -> list[str]:
    """The words of `cat, owl, and hen.`"""
    limits.ENTRIES.check(text.count(separator))
    words = filled(split_outside_brackets(text.rstrip().removesuffix("."), separator))
    return [word.strip('"').removeprefix("and ") for word in words]
