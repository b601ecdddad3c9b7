"""Markdown tables, and the bold words of Markdown lists."""

import re

from hangman_textual.words.draft import Draft, Line, Row, sample, share
from hangman_textual.words.formats.table import read_table

_RULE = r"(?=.*\|)(?=.*-)[\s|:+-]+"
_EMPHASIS = r"(\*\*|__|`|\*)(?=\S)([^*`]{1,300}?)(?<=\S)\1"


def has_table(lines: list[Line]) -> bool:
    return any(re.fullmatch(_RULE, line) for _, line in lines[1:200])


def read_markdown_table(lines: list[Line], draft: Draft) -> None:
    """The row above a rule is a header, whatever it says."""
    rules = {index for index, (_, line) in enumerate(lines) if re.fullmatch(_RULE, line)}
    tables: list[list[Row]] = []
    for index, (number, line) in enumerate(lines):
        if index in rules:
            continue
        if "|" in line and index + 1 in rules:
            tables.append([])
        if "|" in line and tables:
            cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
            tables[-1].append((number, [_plain(cell) for cell in cells]))
        else:
            draft.skip(number, line, "is outside the table")
    for rows in tables:
        # A table with a rule under every row has one header, not one for each rule.
        named = any(map(str.strip, rows[0][1])) and (len(rows) > 1 or rows is tables[0])
        read_table(rows, draft, has_header=named)


def without_bold_words(lines: list[Line]) -> list[Line]:
    """Asterisks are taken for Markdown only where most lines have them."""
    if share(re.search(r"\*\*\w.*\*\*", line[:300]) for _, line in sample(lines)) <= 0.5:
        return lines
    return [(number, re.sub(_EMPHASIS, r"\2", line)) for number, line in lines]


def _plain(cell: str) -> str:
    return re.sub(r"<br ?/?>", " ", re.sub(_EMPHASIS, r"\2", cell)).replace("\\|", "|")
