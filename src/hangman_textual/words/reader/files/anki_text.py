"""Anki's text exports, of notes or of cards: settings at the top, and then CSV."""

import re
from collections.abc import Container, Iterator, Sequence

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.cells import cell_at
from hangman_textual.words.reader.document import Document, NumberedRow
from hangman_textual.words.reader.files.anki_notes import NoteCollector, NoteType
from hangman_textual.words.reader.layouts.delimited import split_lines
from hangman_textual.words.reader.layouts.typed import unquoted
from hangman_textual.words.reader.settings import separator_named

# In the order in which Anki tries them, where a file names none.
_SEPARATORS = "\t|;:,"
_TOP_COMMENTS = re.compile(r"\A(?:\s*+#[^\n]*+){0,100}")
_SETTING = re.compile(r"(?m)^ *+# ?([A-Za-z ]{1,20}):(.*)")
# Settings that only Anki writes: `#html:true` and `#deck column:1`.
_SURE_SETTING = r"(?im)^# ?(?:html: *(?:true|false)|[a-z]+ column: *\d+)[\s,;]*$"
# These may be mere comments, as `# tags: easy` is, so they count only beside `#separator:`.
_LIKELY_SETTINGS = {"columns", "deck", "notetype", "tags", "if matches"}
# Before version 2.1.54 an export had no settings, and is known by a tab and Anki's markup.
_MARKUP = r"<br ?/?>|</div>|&nbsp;|\[sound:|<img src=|<span style=|\{\{c[\d,]+::|\[\.\.\.\]</"
_LINE_WITH_MARKUP = rf"(?m)^(?=.*\t).*?(?:{_MARKUP})"
_HTML_WARNING = (
    'It was read as an Anki export, so HTML was removed. A first line "#html:false" keeps it.'
)
_NO_ANSWERS_WARNING = (
    'Second fields are empty. If this is Anki\'s "Cards in Plain Text", it lacks the answers that '
    'are typed in. Export "Notes in Plain Text", or the deck (.apkg), instead.'
)


def read_anki_text(text: str, separator: str, builder: ListBuilder) -> Document | None:
    """Reads Anki's text export, or gives None for other text. `separator` is the user's, or ""."""
    start = text[:65536]
    top = "".join(_TOP_COMMENTS.findall(start))
    settings = {name.lower(): value for name, value in _SETTING.findall(top)}
    has_settings = bool(re.search(_SURE_SETTING, top)) or (
        "separator" in settings and not _LIKELY_SETTINGS.isdisjoint(settings)
    )
    is_anki = has_settings or (
        "\t" in start and re.search(_LINE_WITH_MARKUP, text[:1_000_000]) is not None
    )
    if _lacks_answers(text, is_anki=is_anki):
        builder.warn(_NO_ANSWERS_WARNING)
    if not is_anki:
        return None
    if not has_settings:
        builder.warn(_HTML_WARNING)
    limits.LINES.check(text.count("\n"))
    separator = _separator_character(separator) or _separator_character(
        settings.get("separator", "")
    )
    if not separator:
        separator = _likeliest_separator(text) if has_settings else "\t"
    # A spreadsheet pads the settings' lines with separators.
    settings = {name: unquoted(value.rstrip(f"{separator} \t")) for name, value in settings.items()}
    document = _read_notes(text, separator, settings, builder)
    builder.title = settings.get("title", "").strip() or builder.title
    builder.language = settings.get("language", "").strip()
    return document


def _lacks_answers(text: str, *, is_anki: bool) -> bool:
    """Returns True if many of the first cards have an empty back.

    Any deck has a few. Text that is not known to be Anki's counts only if all its backs are empty.
    """
    cards = re.findall(r"(?m)^[^#\n].*(?=\n)", text[:8192])
    empty = [card for card in cards if re.fullmatch(r"[^\t]+\t *", card) and "{{c" not in card]
    if is_anki:
        return len(empty) > len(cards) / 4
    return len(cards) > 2 and len(empty) == len(cards)


def _read_notes(
    text: str, separator: str, settings: dict[str, str], builder: ListBuilder
) -> Document:
    """Reads each row of an export as a note, as the settings at its top direct."""
    # `#deck column:1` says that column 1 is no field of the note, but its deck.
    special_columns = {
        name.removesuffix(" column"): int(value) - 1
        for name, value in settings.items()
        if name.endswith(" column") and re.fullmatch(r" *[1-9][0-9]{0,4}", value)
    }
    not_fields = set(special_columns.values())
    field_names = None
    if "columns" in settings:
        column_names = [name.strip('"') for name in settings["columns"].split(separator)]
        field_names = tuple(_without_columns(column_names, not_fields))
    default_type = settings.get("notetype", "").strip()
    default_deck = settings.get("deck", "").strip()
    notes = NoteCollector(builder, is_html=settings.get("html", "").strip().lower() != "false")
    for number, cells in _note_rows(text, separator):
        type_name = cell_at(cells, special_columns.get("notetype")) or default_type
        deck = cell_at(cells, special_columns.get("deck")) or default_deck
        fields = _without_columns(cells, not_fields)
        notes.add(number, fields, NoteType(type_name, field_names), deck)
    return notes.document("an Anki export")


def _without_columns(cells: Sequence[str], columns: Container[int]) -> list[str]:
    """Gives a row's cells, except those at these indices."""
    return [cell for column, cell in enumerate(cells) if column not in columns]


def _separator_character(name: str) -> str:
    """Turns a name such as `Tab` or `;` into one character.

    Gives "" if it cannot be a separator.
    """
    character = separator_named(name.strip(',; \t"'))
    if len(character) != 1:
        character = name.strip()[:1] or name[:1]
    return "" if character.isalnum() or character == '"' else character


def _likeliest_separator(text: str) -> str:
    """Guesses an export's separator: a tab, unless most lines have another that Anki allows."""
    # Clozes, HTML and the names of decks have punctuation of their own.
    sample = re.sub(r"\{\{c.*?\}\}|<[^<>]*>|&#?\w+;|\[sound:|::", "x", text[:8192])
    lines = [line for line in sample.split("\n") if line.strip() and not line.startswith("#")]
    counts = {separator: sum(separator in line for line in lines) for separator in _SEPARATORS}
    commonest = max(counts, key=lambda separator: counts[separator])
    half = len(lines) / 2
    return commonest if counts["\t"] <= half < counts[commonest] else "\t"


def _note_rows(text: str, separator: str) -> Iterator[NumberedRow]:
    """Yields the rows of an export, without its blank lines, settings and comments."""
    lines = text.split("\n")
    filled_lines = (
        (number, line) for number, line in enumerate(lines, 1) if line.strip(f"{separator} \t")
    )
    for number, cells in split_lines(filled_lines, separator):
        # Anki quotes a first field that starts with #, so such a line is never a note.
        if not lines[number - 1].startswith("#"):
            yield number, cells
