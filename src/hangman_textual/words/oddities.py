"""Looks over what was read for the signs of a wrong reading, whatever its cause."""

import re
from collections import Counter
from collections.abc import Iterator

from hangman_textual.core.languages import main_script
from hangman_textual.words.cleaning import quoted
from hangman_textual.words.detect.evidence import SAMPLE_ROWS, SEVERAL, is_short, nearly_all
from hangman_textual.words.draft import Draft
from hangman_textual.words.marks import outside_brackets
from hangman_textual.words.model import Heading

# Markup, or a separator that was not taken for one.
_LEFT_OVER = re.compile(
    r"<[/<\w]|\*\*|\\[\w\\]|^\"\w+\"$|\w\|\w|\w;\w|\s(?:[|=→&]{2}|[|=→]|//|[-=]>)\s|\w: ?[\"\[{]"
)
# In a list of short words, one of this many is a word that has run into its meaning.
_RUN_ON = 9
_REMEDY = "Correct the line, or name a --separator or a --word-column."


def oddities(draft: Draft) -> Iterator[str]:
    words = dict(zip(draft.words[:SAMPLE_ROWS], draft.lines, strict=False))
    has_short_words = nearly_all(map(is_short, words))
    odd = [
        word
        for word in words
        if _LEFT_OVER.search(word)
        or (has_short_words and len(outside_brackets(word).split()) >= _RUN_ON)
    ]
    if odd:
        more = f", and so do {len(odd) - 1:,} more" if len(odd) > 1 else ""
        first = f"{quoted(odd[0])} on line {words[odd[0]]}"
        yield f"{first} looks like more than a word{more}. {_REMEDY}"
    scripts = Counter(filter(None, map(main_script, words))).most_common(2)
    if len(scripts) > 1 and scripts[1][1] >= SEVERAL and any(draft.clues):
        yield (
            f"Some words are in {scripts[0][0]} script and some in {scripts[1][0]}. "
            "Check that each line has its word on the same side."
        )
    headings = sum(
        isinstance(each, Heading) and "a heading" in each.reason for each in draft.skipped
    )
    if headings > max(len(draft), SEVERAL):
        yield (
            "More lines were read as headings than as words. If each word's clue is below it, "
            "use --separator newline."
        )
