"""Layouts with many entries on a line."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, pairwise

from hangman_textual.core.validation import MAX_LENGTH
from hangman_textual.words.reader import limits, punctuation, weights
from hangman_textual.words.reader.cells import filled, is_short, word_count
from hangman_textual.words.reader.document import NumberedLine, NumberedRow, Table
from hangman_textual.words.reader.forms import is_only_forms
from hangman_textual.words.reader.layouts.delimited import split_outside_brackets
from hangman_textual.words.reader.layouts.sample import TextSample
from hangman_textual.words.reader.sampling import MANY, SEVERAL, most, nearly_all, share

# The place just before `3. owl`. The group is the number.
_BEFORE_NUMBERED_ITEM = re.compile(r"(?<![^\s,;])(?=(\d{1,3})[.)]\s+[^\W\d])")
_QUIZLET_SEPARATOR = re.compile(rf"{punctuation.MADE_UP_SEPARATOR}|[\t,;|=]| [-–] |: ?")
# A line with more items than this is no row of a table.
_MAX_ROW_WIDTH = 4
_LineSplitter = Callable[[str], Iterable[str]]


def with_one_item_on_a_line(sample: TextSample) -> TextSample:
    """Gives each numbered item or Quizlet card a line of its own, if several share a line."""
    split = _split_numbered_items if _has_numbered_columns(sample) else _card_splitter(sample)
    if split is None:
        return sample
    return TextSample(
        lambda: ((number, item) for number, text in sample.all_lines() for item in split(text))
    )


def _has_numbered_columns(sample: TextSample) -> bool:
    """Returns True for a worksheet that has several numbered items on a line: `1. cat   3. owl`."""
    numbers_by_line = [_BEFORE_NUMBERED_ITEM.findall(text) for _, text in sample.content]
    numbers = sorted(int(number) for line in numbers_by_line for number in line)
    unnumbered_lines = numbers_by_line.count([])
    return (
        numbers == list(range(1, len(numbers) + 1))
        and len(numbers) > unnumbered_lines
        and any(len(line) > 1 for line in numbers_by_line)
    )


def _split_numbered_items(line: str) -> list[str]:
    """Gives the items of a line such as `1. cat   3. owl`, each with its number."""
    # Every other piece is a number that the pattern captured.
    items = _BEFORE_NUMBERED_ITEM.split(line)[::2]
    return filled(item.rstrip(",; \t") for item in items)


def _card_splitter(sample: TextSample) -> _LineSplitter | None:
    """Gives a function that splits a one-line text like `cat,pet;owl,bird` into cards, or None."""
    if len(sample.content) != 1:
        return None
    _, line = sample.content[0]
    counts = Counter(_QUIZLET_SEPARATOR.findall(line))
    separators = [separator for separator, _ in counts.most_common(MANY)]
    for between_cards in separators:
        cards = filled(line.split(between_cards))
        for in_card in separators:
            complete = sum(in_card in card for card in cards)
            if complete > 1 and complete >= len(cards) * 2 / 3 and in_card in cards[0]:
                return partial(_split_cards, in_card=in_card, between_cards=between_cards)
    return None


def _split_cards(line: str, in_card: str, between_cards: str) -> Iterator[str]:
    """Splits a line into cards. A piece without the separator `in_card` joins the card before."""
    limits.ENTRIES.check(line.count(between_cards))
    pieces = [piece for piece in line.split(between_cards) if piece.strip()]
    starts = (index for index, piece in enumerate(pieces) if index == 0 or in_card in piece)
    for start, end in pairwise(chain(starts, [len(pieces)])):
        yield between_cards.join(pieces[start:end]).strip()


def propose(sample: TextSample) -> Iterator[Table]:
    """Yields a table for each way to read the lines as words in a row: `apple, banana, cherry`."""
    for delimiter in punctuation.DELIMITERS:
        first_runs = [number for number, text in sample.content[:SEVERAL] if delimiter in text]
        if not first_runs:
            continue
        lines = _flag_headings(sample.content, delimiter, first_runs[0])
        runs = [punctuation.mask_brackets(text) for _, text, is_heading in lines if not is_heading]
        if evidence := _evidence_of_runs(runs, delimiter):
            yield run_of_words(sample, delimiter, first_runs[0])._replace(evidence=evidence)
    if most(_is_run_with_spaces(item) for item in sample.items):
        table = run_of_words(sample, " ")
        if most(len(item) > MAX_LENGTH for item in sample.items):  # too long to be phrases
            yield table._replace(evidence=weights.WIDE_RUN_OF_WORDS)
        else:
            yield table._replace(needs_two_languages=True)


def _is_run_with_spaces(line: str) -> bool:
    """Returns True if a line seems to be separate words, such as `because enough island`.

    A phrase would have short words in it, such as `a` and `of`.
    """
    if not re.fullmatch(r"[\w '’-]+", line) or line.istitle():
        return False
    words = line.split()
    return len(words) >= SEVERAL and nearly_all(len(word) > 3 for word in words)


def _flag_headings(
    lines: Iterable[NumberedLine], delimiter: str, first_run: int
) -> Iterator[tuple[int, str, bool]]:
    """Yields each line's number and text, and whether it is a heading above a line of words.

    `first_run` is the number of the first line of words. Every line before it is a heading.
    """
    for (number, text), (_, next_text) in pairwise(chain(lines, [(0, "")])):
        is_above_a_run = text[0].isupper() and next_text.count(delimiter) > 1
        is_heading = delimiter not in text and (
            is_above_a_run or bool(punctuation.SECTION_NAME.match(text))
        )
        yield number, text, is_heading or number < first_run


def _evidence_of_runs(texts: list[str], delimiter: str) -> float:
    """Scores how much these lines look like `cat, owl, hen` and not like a table's rows.

    Gives 0 if they do not.
    """
    rows = [filled(text.split(delimiter)) for text in texts]
    first_row = rows[0]
    starts_with_word = texts[0][0] != delimiter and not punctuation.has_separator(
        "".join(first_row[:1])
    )
    are_forms = most(
        len(row) <= _MAX_ROW_WIDTH and is_only_forms(", ".join(row[:2])) for row in rows
    )
    cuts_quoted_text = any(cell.count('"') % 2 for cell in first_row)
    has_short_row = any(len(row) < SEVERAL for row in rows[:-1])
    if not starts_with_word or are_forms or cuts_quoted_text or has_short_row:
        return 0
    share_single = share(word_count(cell) == 1 for row in rows for cell in row)
    # Programs put no space after the delimiter, and give every row of a table the same width.
    is_typed = delimiter in ",;" and not re.search(rf"{delimiter}\S", " ".join(texts))
    is_wide = len(first_row) > _MAX_ROW_WIDTH
    if len(rows) == 1:
        are_words = share_single >= 0.5 and all(is_short(cell) for cell in first_row)
        is_sure = is_wide or (len(first_row) >= SEVERAL and are_words)
    else:
        is_ragged = len({text.count(delimiter) for text in texts}) > 1
        is_sure = is_wide and is_ragged and share_single >= (0.5 if is_typed else 0.75)
    if is_sure:
        return weights.WIDE_RUN_OF_WORDS
    return weights.SHORT_RUNS_OF_WORDS if is_typed and share_single >= 0.75 else 0


def run_of_words(sample: TextSample, delimiter: str, first_run: int = 0) -> Table:
    """Makes a table with a row for each word, from lines such as `cat, owl, hen`.

    The lines before the one numbered `first_run` are headings.
    """

    def rows() -> Iterator[NumberedRow]:
        """Yields a row for each heading, and for each word of every other line."""
        for number, text, is_heading in _flag_headings(sample.all_lines(), delimiter, first_run):
            if punctuation.is_comment(text) or text.rstrip().endswith(":"):
                yield number, [text]
            elif is_heading:
                yield number, [f"## {text}"]
            else:
                for word in split_into_words(text, delimiter):
                    yield number, [word]

    layout = f"words divided at {punctuation.separator_name(delimiter)}"
    return Table(rows, layout=layout, separator=delimiter)


def split_into_words(text: str, separator: str) -> list[str]:
    """Splits a line of words: `cat, owl, and hen.` gives `cat`, `owl` and `hen`."""
    if separator == " ":
        text = text.replace("\t", " ")
    limits.ENTRIES.check(text.count(separator))
    words = filled(split_outside_brackets(text.rstrip().removesuffix("."), separator))
    return [word.strip('"').removeprefix("and ") for word in words]
