"""Anki's text exports, of notes or of cards: settings at the top, and then CSV."""

import re
from collections.abc import Iterator, Sequence

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.cells import cell_at
from hangman_textual.words.reader.document import Document, Row
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.files.anki_notes import Notes
from hangman_textual.words.reader.layouts.delimited import split_lines
from hangman_textual.words.reader.layouts.typed import unquoted
from hangman_textual.words.reader.settings import separator_named

# In the order in which Anki tries them, where a file names none.
_SEPARATORS = "\t|;:,"
# Comments such as `# tags: easy` do not make a file Anki's, and `# separator:` is ours too.
_OWN_SETTING = r"(?im)^# ?(?:html: *(?:true|false)|[a-z]+ column: *\d+)[\s,;]*$"
_NAMING_SETTINGS = {"columns", "deck", "notetype", "tags", "if matches"}
# Before version 2.1.54 an export had no settings to know it by.
_MARKS = r"<br ?/?>|</div>|&nbsp;|\[sound:|<img src=|<span style=|\{\{c[\d,]+::|\[\.\.\.\]</"
_MARKED_LINE = rf"(?m)^(?=.*\t).*?(?:{_MARKS})"
_TOP = re.compile(r"\A(?:\s*+#[^\n]*+){0,100}")
_SETTING = re.compile(r"(?m)^ *+# ?([A-Za-z ]{1,20}):(.*)")
_HTML_WARNING = (
    'It was read as an Anki export, so HTML was removed. A first line "#html:false" keeps it.'
)
_NO_ANSWERS_WARNING = (
    'Second fields are empty. If this is Anki\'s "Cards in Plain Text", it lacks the answers that '
    'are typed in. Export "Notes in Plain Text", or the deck (.apkg), instead.'
)


def read_anki_text(text: str, separator: str, draft: Draft) -> Document | None:
    """None for other text."""
    top = "".join(_TOP.findall(text[:65536]))
    settings = {key.lower(): value for key, value in _SETTING.findall(top)}
    has_settings = re.search(_OWN_SETTING, top) or (
        "separator" in settings and _NAMING_SETTINGS.intersection(settings)
    )
    marked = re.finditer(_MARKED_LINE, text[:1_000_000] if "\t" in text[:65536] else "")
    is_anki = has_settings or any(marked)
    cards = re.findall(r"(?m)^[^#\n].*(?=\n)", text[:8192])
    empty = [card for card in cards if re.fullmatch(r"[^\t]+\t *", card) and "{{c" not in card]
    # Any deck has a few empty backs. Other text may be an old export only if all are empty.
    if 4 * len(empty) > len(cards) if is_anki else len(empty) == len(cards) > 2:
        draft.warn(_NO_ANSWERS_WARNING)
    if not is_anki:
        return None
    if not has_settings:
        draft.warn(_HTML_WARNING)
    limits.LINES.check(text.count("\n"))
    separator = _separator(separator) or _separator(settings.get("separator", ""))
    separator = separator or (_likeliest_separator(text) if has_settings else "\t")
    # A spreadsheet pads the settings' lines with separators.
    settings = {key: unquoted(value.rstrip(f"{separator} \t")) for key, value in settings.items()}
    places = {
        key.removesuffix(" column"): int(value) - 1
        for key, value in settings.items()
        if key.endswith(" column") and re.fullmatch(r" *[1-9][0-9]{0,4}", value)
    }
    aside = set(places.values())

    def fields(cells: Sequence[str]) -> Sequence[str]:
        return [c for column, c in enumerate(cells) if column not in aside] if aside else cells

    notes = Notes(draft, is_html=settings.get("html", "").strip().lower() != "false")
    names: tuple[str, ...] | None = None
    if "columns" in settings:
        names = tuple(fields([name.strip('"') for name in settings["columns"].split(separator)]))
    usual_type, usual_deck = (settings.get(key, "").strip() for key in ("notetype", "deck"))
    type_column, deck_column = places.get("notetype"), places.get("deck")
    for line, cells in _rows(text, separator):
        kind = cell_at(cells, type_column) or usual_type
        notes.add(line, fields(cells), kind, names, cell_at(cells, deck_column) or usual_deck)
    document = notes.document("an Anki export")
    draft.title = settings.get("title", "").strip() or draft.title
    draft.language = settings.get("language", "").strip()
    return document


def _separator(name: str) -> str:
    known = separator_named(name.strip(',; \t"'))
    character = known if len(known) == 1 else name.strip()[:1] or name[:1]
    return character if not character.isalnum() and character != '"' else ""


def _likeliest_separator(text: str) -> str:
    """A tab, unless another divides most rows. A note may have a single field."""
    sample = re.sub(r"\{\{c.*?\}\}|<[^<>]*>|&#?\w+;|\[sound:|::", "x", text[:8192])
    lines = [line for line in sample.split("\n") if line.strip() and line[0] != "#"]
    counts = {each: sum(each in line for line in lines) for each in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    return "\t" if 2 * counts["\t"] > len(lines) or 2 * counts[best] <= len(lines) else best


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Anki quotes a first field that starts with #, so a line that starts with it is no note."""
    lines = text.split("\n")
    filled = ((n, line) for n, line in enumerate(lines, 1) if line.strip(f"{separator} \t"))
    return (row for row in split_lines(filled, separator) if lines[row[0] - 1][0] != "#")
