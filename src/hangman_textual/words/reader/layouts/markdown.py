"""Markdown's tables and emphasis, and the HTML that people write for Anki's import."""

import html
import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.cells import filled
from hangman_textual.words.reader.document import LineSource, NumberedLine, Table
from hangman_textual.words.reader.punctuation import BRACKETS, HORIZONTAL_RULE, MARKER, is_comment
from hangman_textual.words.reader.row_store import FileSize, RowStore
from hangman_textual.words.reader.sampling import SAMPLE_CHARACTERS, SAMPLE_ROWS, SEVERAL, some
from hangman_textual.words.text.grammar import PRONUNCIATION

_EMPHASIS = re.compile(r"(\*\*|__|`|\*|(?<!\w)_)(?=\S)([^*`]{1,300}?)(?<=\S)\1")
_LINK = re.compile(r"(?<!!)\[([^\[\]]{1,300})\]\([^()\s]*\)|\[\[([^\[\]]{1,300})\]\]")
_TAGS = "b|i|u|em|strong|span|font|mark|small|sub|sup|div|p|td|th|tr"
_HTML_ELEMENT = re.compile(rf"<({_TAGS})(?: [^<>]{{0,300}})?>(.{{0,600}}?)</\1>")
_TEXT_AFTER_ELEMENT = {"div": " ", "p": " ", "td": "\t", "th": "\t"}
_MAX_NESTING = 3
_HTML_BREAK = re.compile(r"(?<=\S) ?<br ?/?>")
_SIGN_OF_MARKDOWN = re.compile(r"\*\*\w.*\*\*|`\w.*`|\[\w[^\[\]]*\]\(\S+\)")
# `**weir** a low dam`, where only the type divides the word from its clue.
_BOLD_WORD = re.compile(
    r"^([-*+• ]{0,9}(?:\d+[.)] +)?)(?:\*\*|`)([^*`]{1,300})(?<!:)(?:\*\*|`) +"
    rf"(?=(?:{BRACKETS.pattern}|{PRONUNCIATION}|[ *_])*+[^\W\d])"
)


def without_markup(lines: LineSource) -> LineSource:
    """Removes Markdown's emphasis and HTML from the lines, if the text uses either often.

    A tab is put after a word that is set off from its clue only by bold type.
    """
    texts = [text[:SAMPLE_CHARACTERS] for _, text in islice(lines(), SAMPLE_ROWS)]
    is_markdown = some(_SIGN_OF_MARKDOWN.search(text) for text in texts)
    with_html = [bool(_HTML_ELEMENT.search(text) or _HTML_BREAK.search(text)) for text in texts]
    is_html = some(with_html) or with_html.count(True) >= SEVERAL  # a lone `<div>` is text
    if not is_markdown and not is_html:
        return lines
    has_bold_words = some(_BOLD_WORD.match(text) for text in texts)

    def plain_lines() -> Iterator[NumberedLine]:
        """Yields each line without its markup, unless that leaves it blank."""
        for number, text in lines():
            if has_bold_words:
                text = _BOLD_WORD.sub(r"\1\2\t", text)
            if "<" in text or "&" in text:
                text = _without_html(text, line_break=" ")
            if is_markdown:
                text = _without_emphasis(text)
            if text.strip():
                yield number, text

    return plain_lines


def _without_html(text: str, line_break: str = "\n") -> str:
    """Removes common HTML: `<b>caf&eacute;</b>` gives `café`. `<br>` becomes `line_break`."""
    for _ in range(_MAX_NESTING):
        text = _HTML_ELEMENT.sub(
            lambda found: found[2] + _TEXT_AFTER_ELEMENT.get(found[1], ""), text
        )
    text = _HTML_BREAK.sub(line_break, text)
    return re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)


def _without_emphasis(text: str) -> str:
    """Removes Markdown's bold, italics and links: `**[cat](cat.md)**` gives `cat`."""
    if "](" in text and is_comment(text):  # without its link, it would pass for an entry
        return text
    text = _LINK.sub(r"\1\2", text)
    text = _EMPHASIS.sub(r"\2", text)
    return _EMPHASIS.sub(r"\2", text)  # again, for italics inside bold


def has_markdown_tables(lines: LineSource) -> bool:
    """Returns True if a text has a Markdown table, and more rows of tables than items of lists."""
    texts = [text for _, text in islice(lines(), SAMPLE_ROWS)]
    rows = [text for text in texts if "|" in text]
    items = [text for text in texts if "|" not in text and MARKER.match(text)]
    return any(_is_table_rule(text) for text in texts[1:]) and len(rows) > len(items)


def _is_table_rule(line: str) -> bool:
    """Returns True for the line `|---|---|` that Markdown puts below a table's header."""
    return "|" in line and "-" in line and not line.strip("|:+- \t")


def markdown_tables(lines: Iterator[NumberedLine], builder: ListBuilder) -> list[Table]:
    """Reads a Markdown page's tables, and names each by the heading above it.

    Any other text is reported to the builder as left out.
    """
    tables: list[Table] = []
    size = FileSize()
    heading = ""
    # The rows of the table that is being read, or None between tables.
    store: RowStore | None = None
    previous_number = 0
    for (number, line), (_, next_line) in pairwise(chain(lines, [(0, "")])):
        follows_gap = number > previous_number + 1
        previous_number = number
        if _is_table_rule(line) or HORIZONTAL_RULE.fullmatch(line) or not line.strip("+-= "):
            continue
        is_row = "|" in line and not is_comment(line)
        if is_row and _is_table_rule(next_line) and (store is None or follows_gap):
            store = RowStore(size)
            header = _cells_of(line)
            tables.append(Table(store.rows, name=heading, column_names=tuple(header)))
            builder.skip_once("header", number, ", ".join(filled(header)), "was read as the header")
        elif is_row and (store or line.lstrip().startswith("|")):
            if store is None:
                store = RowStore(size)
                tables.append(Table(store.rows, name=heading))
            store.add(number, _cells_of(line))
        elif is_comment(line) or line.startswith("**") or line.rstrip().endswith(":"):
            store = None
            heading = _without_emphasis(_without_html(line)).strip("#: \t")
            builder.skip_once("heading", number, heading, "was read as a heading")
        elif MARKER.match(line):
            store = None
            builder.skip(number, line, "is outside the table")
        else:
            store = None
            builder.skip_once("instruction", number, line, "is outside the table")
    return tables


def _cells_of(line: str) -> list[str]:
    """Gives the plain text of each cell in a row of a Markdown table."""
    limits.ENTRIES.check(line.count("|"))
    line = _without_emphasis(_without_html(line)).strip().removeprefix("|")
    return [cell.replace("\\|", "|").strip() for cell in re.split(r"(?<!\\)\|", line)]
