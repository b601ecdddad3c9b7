"""Plain text: reads the settings at its top, then hands it to the format that fits."""

import re
from itertools import islice

from hangman_textual.words.cleaning import quoted
from hangman_textual.words.draft import Draft, Line, check_count, sample
from hangman_textual.words.formats import anki, markdown, run_on
from hangman_textual.words.formats.delimited import find_delimiter, is_comment, split_rows
from hangman_textual.words.formats.headings import untab_markers
from hangman_textual.words.formats.lines import read_lines
from hangman_textual.words.formats.saved import FORMAT_NAME, read_saved
from hangman_textual.words.formats.table import read_table
from hangman_textual.words.model import MAX_CELLS, MAX_ENTRIES, TooBigError

_SETTING = re.compile(r"# ?([A-Za-z ]{1,20}):(.*)")
_EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_MAX_LINES = 3 * MAX_ENTRIES
_SEPARATOR_NAMES = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}


def read_plain_text(text: str, draft: Draft) -> None:
    # A list copied from a chat or a web page may bring its code fence along.
    lines = _filled_lines(re.sub(r"(?m)^```\w* *$", "", text) if "```" in text else text)
    settings = _take_settings(lines)
    draft.title = settings.get("title", "")
    draft.language = settings.get("language", "").strip(",; \t")
    if settings.get("format", "").startswith(FORMAT_NAME):
        read_saved(lines, settings["format"], draft)
        return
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


def _filled_lines(text: str) -> list[Line]:
    if text.count("\n") > _MAX_LINES:
        raise TooBigError(f"{MAX_ENTRIES:,} entries in {_MAX_LINES:,} lines")
    lines = text.split("\n")
    check_count(sum(map(bool, map(str.strip, lines))))
    return [line for line in enumerate(lines, 1) if line[1].strip()]


def _take_settings(lines: list[Line]) -> dict[str, str]:
    """Removes our `# title:` lines, Anki's `#separator:` lines and Excel's `sep=` line."""
    settings: dict[str, str] = {}
    others = []
    count = 0
    for number, line in islice(lines, 100):
        if not count and (excel := _EXCEL_SEPARATOR.fullmatch(line)):
            settings["separator"] = excel[1]
        elif setting := _SETTING.match(line.strip()):
            key = setting[1].strip().lower()
            settings.setdefault(key, setting[2].strip())
            if key not in ("title", "language", "separator") and not anki.is_setting(key):
                others.append((number, line))
        elif not is_comment(line):
            break
        count += 1
    lines[:count] = others
    return settings


def _unquote(line: str) -> str:
    """A spreadsheet quotes a cell with a comma in it even when there is only one column."""
    if '"' in line:
        cell = line.strip()
        if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', ""):
            return cell[1:-1].replace('""', '"')
    return line
