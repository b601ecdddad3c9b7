"""Works out how a text is laid out, and hands it to the format that fits."""

from hangman_textual.words.cleaning import quoted
from hangman_textual.words.draft import Draft, Line, sample
from hangman_textual.words.formats import anki, markdown, run_on
from hangman_textual.words.formats.delimited import find_delimiter, split_rows
from hangman_textual.words.formats.headings import untab_markers
from hangman_textual.words.formats.lines import read_lines
from hangman_textual.words.formats.settings import is_comment
from hangman_textual.words.formats.table import read_table
from hangman_textual.words.model import MAX_CELLS, TooBigError

_SEPARATOR_NAMES = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}


def read_any_layout(text: str, lines: list[Line], settings: dict[str, str], draft: Draft) -> None:
    # A spreadsheet pads every row, comments too, to the width of the widest.
    draft.title = draft.title.rstrip(",; \t")
    if sum(map(text.count, ",;\t|")) > MAX_CELLS:
        raise TooBigError(f"{MAX_CELLS:,} cells")
    content = [line for line in lines if not is_comment(line[1])] if "#" in text else lines
    separator = settings.get("separator", "")
    if separator.lower() == "none":
        draft.pairs = [(number, line, "") for number, line in content]
    elif separator or anki.has_settings(settings):
        delimiter = _SEPARATOR_NAMES.get(separator.lower(), separator or "\t")
        if separator and not any(delimiter in line for _, line in content):
            draft.warnings.append(f"The separator {quoted(separator)} is on no line.")
        rows = split_rows(lines, delimiter, draft)
        if anki.has_settings(settings):
            anki.read_anki(rows, delimiter, settings, draft)
        else:
            read_table(rows, draft, delimiter)
    elif "|" in text and markdown.has_table(content):
        markdown.read_markdown_table(content, draft)
    elif "\t" in text and anki.is_old_export(sample(content)):
        anki.read_anki(split_rows(lines, "\t", draft), "\t", settings, draft)
    elif items := run_on.numbered_side_by_side(content):
        read_lines(items, draft)
    elif not run_on.read_run_on(content, draft):
        if "**" in text:
            lines = content = markdown.without_bold_words(content)
        if "\t" in text:
            lines, content = untab_markers(lines), untab_markers(content)
        if found := find_delimiter(content, draft):
            read_table(split_rows(lines, found, draft), draft, found)
        else:
            read_lines([(number, _unquote(line), "") for number, line in content], draft)


def _unquote(line: str) -> str:
    """A spreadsheet quotes a cell with a comma in it even when there is only one column."""
    if '"' in line:
        cell = line.strip()
        if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', ""):
            return cell[1:-1].replace('""', '"')
    return line
