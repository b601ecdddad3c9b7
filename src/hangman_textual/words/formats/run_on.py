"""Lists with many entries on a line: `apple, banana, cherry`, or Quizlet's `cat,pet;owl,bird`."""

import re
from collections import Counter

from hangman_textual.words.draft import Draft, Line, Pair, check_count, sample, share
from hangman_textual.words.formats.headers import names_columns
from hangman_textual.words.formats.headings import without_headings
from hangman_textual.words.formats.lines import ANY_SEPARATOR, SYMBOLS

_ITEM_NUMBER = re.compile(r"(?<![^\s,;])(\d{1,3})[.)]\s+(?=[^\W\d])")
_LONGEST_WORKSHEET = 200


def numbered_side_by_side(lines: list[Line]) -> list[Pair]:
    """The items of a worksheet in columns, "1. cat   3. owl", or nothing if it is not one."""
    if len(lines) > _LONGEST_WORKSHEET or any(len(line) > 5000 for _, line in lines):
        return []
    items: list[Pair] = []
    labels: list[int] = []
    for number, line in lines:
        before, *parts = _ITEM_NUMBER.split(line)
        if before.strip():
            items.append((number, before, ""))
        for label, text in zip(parts[::2], parts[1::2], strict=True):
            items.append((number, f"{label}. {text.strip().rstrip(',;')}", ""))
            labels.append(int(label))
    numbered_lines = sum(bool(_ITEM_NUMBER.search(line)) for _, line in lines)
    is_counted = sorted(labels) == list(range(1, len(labels) + 1))
    return items if is_counted and len(labels) > numbered_lines else []


def read_run_on(lines: list[Line], draft: Draft) -> bool:
    """False, with nothing read, if the list is not of this kind."""
    pairs = (len(lines) == 1 and _cards(*lines[0], draft)) or _words(lines, draft)
    draft.pairs += without_headings(pairs, draft, find_title=False)
    return bool(pairs)


def _cards(number: int, line: str, draft: Draft) -> list[Pair]:
    found = Counter(re.findall(rf"{SYMBOLS}|[\t,;|=]| [-–] |: ?", line[:5000]))
    separators = [separator for separator, _ in found.most_common(4)]
    for outer in separators:
        for inner in separators:
            cards = list(filter(str.strip, line[:5000].split(outer)))
            whole = [card for card in cards if inner in card]
            if len(whole) > 1 and len(whole) > 0.6 * len(cards) and inner in cards[0]:
                check_count(line.count(outer))
                draft.warnings.append(f"The line was divided into cards at each {outer!r}.")
                return _split_cards(number, line, outer, inner)
    return []


def _split_cards(number: int, line: str, outer: str, inner: str) -> list[Pair]:
    cards: list[list[str]] = []
    for piece in filter(str.strip, line.split(outer)):
        # A piece with no word of its own belongs to a clue that holds the separator.
        if inner in piece or not cards:
            cards.append([])
        cards[-1].append(piece)
    parts = (outer.join(card).partition(inner) for card in cards)
    return [(number, word, clue) for word, _, clue in parts]


def _words(lines: list[Line], draft: Draft) -> list[Pair]:
    for delimiter in "\t;,|":
        titled = len(lines) > 1 and delimiter not in lines[0][1]
        body = lines[1:] if titled else lines
        if not body or delimiter not in body[0][1]:
            continue
        if not _is_run_of_words([line[:2000] for _, line in sample(body)], delimiter):
            continue
        check_count(sum(line.count(delimiter) for _, line in body))
        if titled:
            draft.skip_heading(*lines[0])
        if len(body) > 1 or body[0][1].count(delimiter) == 1:
            draft.warnings.append(
                f'Everything between one "{delimiter}" and the next was read as a word. '
                'For clues, write "word - clue" on each line.'
            )
        return [
            (number, word.strip().strip('"').removeprefix("and "), "")
            for number, line in body
            for word in line.rstrip().removesuffix(".").split(delimiter)
            if word.strip()
        ]
    return []


def _is_run_of_words(texts: list[str], delimiter: str) -> bool:
    rows = [[cell for cell in text.split(delimiter) if cell.strip()] for text in texts]
    cells = [cell for row in rows for cell in row]
    others = "\t;,|".replace(delimiter, "")
    if any(
        ANY_SEPARATOR.search(row[0].strip()) or set(row[0]) & set(others) for row in rows if row
    ):
        return False
    if any(map(names_columns, rows[:2])) or any(cell.count('"') % 2 for cell in cells):
        return False
    single = share(len(cell.split()) == 1 and not cell.strip().isdigit() for cell in cells)
    typed = delimiter in ",;" and all(
        text.count(delimiter + " ") >= len(row) - 1 for text, row in zip(texts, rows, strict=True)
    )
    if len(rows) == 1:
        short = all(len(cell.split()) <= 3 for cell in cells)
        if len(cells) > 2:
            return (short and single > 0.5) or (len(cells) > 4 and single > 0) or len(cells) > 9
        return typed and len(cells) == 2 and single == 1
    # Rows of a table have one width, and programs put no space after the delimiter.
    wide = share(len(row) > 2 for row in rows[:-1]) == 1
    wrapped = len(rows[0]) > 4 and len({text.count(delimiter) for text in texts}) > 1
    return wide and single > 0.7 and (typed or (wrapped and delimiter != "\t"))
