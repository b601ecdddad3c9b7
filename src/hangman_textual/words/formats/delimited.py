"""CSV and its relatives: which delimiter a file uses, and the cells of each row.

The csv module will not do. It drops the quotes of `"Break a leg" is one`, which Quizlet writes
bare, and one stray quote makes it swallow the rest of the file.
"""

import re
from collections import Counter

from hangman_textual.words.draft import Draft, Line, Row, sample, share
from hangman_textual.words.formats.headers import HEADER_REACH, names_columns
from hangman_textual.words.formats.headings import MARKER
from hangman_textual.words.formats.lines import ANY_SEPARATOR
from hangman_textual.words.formats.settings import is_comment

DELIMITERS = "\t;,|"
_DASHED = re.compile(r'[^\t;,|"]{1,80}? - [^\t;|]*$')
_QUOTED_CELL = r'"([^"]*(?:""[^"]*)*)"'


def find_delimiter(lines: list[Line], draft: Draft) -> str | None:
    """None if the lines are single words or phrases, or are written as `word - clue`."""
    for _, line in lines[:HEADER_REACH]:
        for delimiter in DELIMITERS:
            if delimiter in line and names_columns(line[:1000].split(delimiter)):
                return delimiter
    if all(_DASHED.match(line) for _, line in sample(lines)):
        return None  # the usual case, settled without counting
    texts = _bare_texts(lines)
    # A word seldom holds a separator and a clue often does, so the first on a line counts twice.
    votes: Counter[str] = Counter()
    for text in texts:
        places = {each: text.index(each) for each in DELIMITERS if each in text}
        if typed := ANY_SEPARATOR.search(text):
            places[""] = typed.start()
        votes.update(places.keys())
        votes.update(sorted(places, key=places.__getitem__)[:1])
    tabbed = share("\t" in text.strip() for text in texts)
    if tabbed >= 0.5:
        return "\t"
    for delimiter, _ in votes.most_common():
        if not delimiter:
            return None
        if tabbed if delimiter == "\t" else _divides(texts, delimiter, draft):
            return delimiter
    return None


def _bare_texts(lines: list[Line]) -> list[str]:
    """A sample, without quoted text, and without headings if the items are numbered."""
    texts = [line[:500].lstrip() for _, line in sample(lines)]
    items = [text[marker.end() :] for text in texts if (marker := MARKER.match(text))]
    whole = "\n".join(items if 2 * len(items) > len(texts) else texts)
    if '"' in whole:
        whole = re.sub(rf"(?m)(?:^|(?<=[\t;,|])) *{_QUOTED_CELL} *(?=[\t;,|]|$)", "x", whole)
    return whole.split("\n")


def _divides(texts: list[str], delimiter: str, draft: Draft) -> bool:
    """Tells `cat,a pet` and `cat, a pet` from `easy come, easy go`."""
    if delimiter == "|":
        return True
    parts = [text.partition(delimiter) for text in texts if delimiter in text]
    parts = [part for part in parts if not (part[0][-1:].isdigit() and part[2][:3].isdigit())]
    # Programs put no space after a delimiter.
    if share(not after[:1].isspace() for _, _, after in parts) >= 0.5:
        return True
    if 2 * len(parts) < len(texts):
        return False
    after_one_word = share(len(before.split()) == 1 for before, _, _ in parts) >= 0.5
    if after_one_word and len(parts) > 0.8 * len(texts):
        return True
    if after_one_word or len(parts) == len(texts) > 1:
        draft.warnings.append(
            f'The text after the first "{delimiter}" of each line was read as a clue. '
            'To play whole lines, put "# separator: none" on the first line.'
        )
        return True
    draft.warnings.append(
        f'Lines with "{delimiter}" in them were read as whole phrases. '
        f'If it starts a clue, put "# separator: {delimiter}" on the first line.'
    )
    return False


def split_rows(lines: list[Line], delimiter: str, draft: Draft) -> list[Row]:
    """A cell is quoted only if it is well formed; any other quote is part of its text."""
    if not any('"' in line for _, line in lines):
        return [(number, line.split(delimiter)) for number, line in lines if not is_comment(line)]
    text = "\n".join(line for _, line in lines) + "\n"
    end = f"{re.escape(delimiter)}|\n"
    padding = "" if delimiter == " " else "[ \xa0]*"
    quoted_cell = re.compile(f"{padding}{_QUOTED_CELL}{padding}({end})")
    bare_cell = re.compile(f"(.*?)({end})")
    next_row = re.compile(f"\n[^\n{re.escape(delimiter)}]*{re.escape(delimiter)}[^\\s\\d]")
    rows = []
    index = position = 0
    while index < len(lines):
        number, line = lines[index]
        index += 1
        if is_comment(line) or '"' not in line:
            if not is_comment(line):
                rows.append((number, line.split(delimiter)))
            position += len(line) + 1
            continue
        cells: list[str] = []
        while not cells or text[position - 1] != "\n":
            cell = quoted_cell.match(text, position)
            if cell and "\n" in cell[1] and next_row.search(cell[1]):
                if delimiter == "\t":
                    cell = None
                else:
                    draft.warnings.append(
                        f"A quoted cell runs on from line {number} over what look like other "
                        "rows. Check that line for a stray quote."
                    )
            if cell:
                index += cell[1].count("\n")
                cells.append(cell[1].replace('""', '"'))
            else:
                cell = bare_cell.match(text, position)
                assert cell  # the text ends with a newline
                cells.append(cell[1])
            position = cell.end()
        rows.append((number, cells))
    return rows
