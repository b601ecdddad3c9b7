"""Markdown's tables and emphasis, and the HTML that people write for Anki's import."""

import html
import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from hangman_textual.words.grammar import PRONUNCIATION
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.cells import SAMPLE_CHARACTERS, SAMPLE_ROWS, SEVERAL, some
from hangman_textual.words.reader.document import LineSource, NumberedLine, Table
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.files.row_store import FileSize, RowStore
from hangman_textual.words.reader.marks import BRACKETS, MARKER, RULE, is_comment

_EMPHASIS = re.compile(r"(\*\*|__|`|\*|(?<!\w)_)(?=\S)([^*`]{1,300}?)(?<=\S)\1")
_LINK = re.compile(r"(?<!!)\[([^\[\]]{1,300})\]\([^()\s]*\)|\[\[([^\[\]]{1,300})\]\]")
_TAGS = "b|i|u|em|strong|span|font|mark|small|sub|sup|div|p|td|th|tr"
_HTML = re.compile(rf"<({_TAGS})(?: [^<>]{{0,300}})?>(.{{0,600}}?)</\1>")
_AFTER = {"div": " ", "p": " ", "td": "\t", "th": "\t"}
_BREAK = re.compile(r"(?<=\S) ?<br ?/?>")
_MARKDOWN = re.compile(r"\*\*\w.*\*\*|`\w.*`|\[\w[^\[\]]*\]\(\S+\)")
# `**weir** a low dam`, where only the type divides the word from its clue.
_BOLD_WORD = re.compile(
    r"^([-*+• ]{0,9}(?:\d+[.)] +)?)(?:\*\*|`)([^*`]{1,300})(?<!:)(?:\*\*|`) +"
    rf"(?=(?:{BRACKETS.pattern}|{PRONUNCIATION}|[ *_])*+[^\W\d])"
)


def _without_tags(text: str, line_break: str = "\n") -> str:
    for _ in range(SEVERAL):  # one inside another
        text = _HTML.sub(lambda tag: tag[2] + _AFTER.get(tag[1], ""), text)
    return re.sub(r"&#?\w{2,8};", lambda name: html.unescape(name[0]), _BREAK.sub(line_break, text))


def _without_emphasis(text: str) -> str:
    if "](" in text and is_comment(text):  # without its link, it would pass for an entry
        return text
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", _LINK.sub(r"\1\2", text)))


def plain_lines(lines: LineSource) -> LineSource:
    """The lines without their markup. A tab stands after a word that only bold type sets off."""
    texts = [text[:SAMPLE_CHARACTERS] for _, text in islice(lines(), SAMPLE_ROWS)]
    tagged = ["<" in text and bool(_HTML.search(text) or _BREAK.search(text)) for text in texts]
    is_markdown = some(map(_MARKDOWN.search, texts))
    if not (is_markdown or some(tagged) or tagged.count(True) >= SEVERAL):  # a lone `<div>` is text
        return lines
    has_bold_words = some(map(_BOLD_WORD.match, texts))

    def plain(text: str) -> str:
        text = _BOLD_WORD.sub(r"\1\2\t", text) if has_bold_words else text
        text = _without_tags(text, " ") if "<" in text or "&" in text else text
        return _without_emphasis(text) if is_markdown else text

    return lambda: ((n, text) for n, line in lines() if (text := plain(line)).strip())


def has_tables(lines: LineSource) -> bool:
    texts = [text for _, text in islice(lines(), SAMPLE_ROWS)]
    rows = [text for text in texts if "|" in text]
    others = [text for text in texts if "|" not in text and MARKER.match(text)]
    return any(map(_is_rule, texts[1:])) and len(rows) > len(others)


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|:+- \t")


def markdown_tables(lines: Iterator[NumberedLine], draft: Draft) -> list[Table]:
    """Each is named after the heading above it. The row above a rule is its header."""
    tables: list[Table] = []
    heading, previous, rows, tally = "", 0, None, FileSize()
    for (number, line), (_, below) in pairwise(chain(lines, [(0, "")])):
        is_row = "|" in line and not is_comment(line)
        if _is_rule(line) or RULE.fullmatch(line) or not line.strip("+-= "):
            pass
        elif is_row and _is_rule(below) and (rows is None or number > previous + 1):
            rows, names = RowStore(tally), tuple(_cells(line))
            tables.append(Table(rows.rows, name=heading, column_names=names))
            draft.note("header", number, ", ".join(filter(None, names)), "was read as the header")
        elif is_row and (rows or line.lstrip().startswith("|")):
            if rows is None:
                tables.append(Table((rows := RowStore(tally)).rows, name=heading))
            rows.add(number, _cells(line))
        elif is_comment(line) or line.startswith("**") or line.rstrip().endswith(":"):
            rows, heading = None, _without_emphasis(_without_tags(line)).strip("#: \t")
            draft.note("heading", number, heading, "was read as a heading")
        else:
            rows = None
            if MARKER.match(line):
                draft.skip(number, line, "is outside the table")
            else:
                draft.note("instruction", number, line, "is outside the table")
        previous = number
    return tables


def _cells(line: str) -> list[str]:
    limits.ENTRIES.check(line.count("|"))
    line = _without_emphasis(_without_tags(line)).strip().removeprefix("|")
    return [cell.replace("\\|", "|").strip() for cell in re.split(r"(?<!\\)\|", line)]
