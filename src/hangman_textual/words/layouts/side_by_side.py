"""Puts entries that share a line on lines of their own, for any layout to read."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from hangman_textual.words import limits
from hangman_textual.words.cells import MANY, SEVERAL, filled
from hangman_textual.words.layouts.sample import Sample
from hangman_textual.words.marks import SYMBOLS

_ITEM_NUMBER = re.compile(r"(?<![^\s,;])(?=(\d{1,3})[.)]\s+[^\W\d])")
Divider = Callable[[str], Iterable[str]]


def one_on_a_line(sample: Sample) -> Sample:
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
    found = Counter(re.findall(rf"{SYMBOLS}|[\t,;|=]| [-–] |: ?", line))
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
    card: list[str] = []
    for piece in filter(str.strip, line.split(between)):
        if inside in piece and card:
            yield between.join(card).strip()
            card = []
        card.append(piece)
    yield from filled([between.join(card)])
