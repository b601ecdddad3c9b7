"""Anki's text exports: settings at the top, fields in HTML, and cloze deletions."""

import re
from collections.abc import Sequence

from hangman_textual.words.draft import Draft, Line, Row, check_count
from hangman_textual.words.formats.settings import is_anki_setting
from hangman_textual.words.formats.table import read_table

_OLD_SIGNS = r"<br ?/?>|</div>|&nbsp;|\[sound:|<img src=|<span style=|\{\{c\d+::"
_CLOZE = r"\{\{c\d+::([^{}]*)\}\}"
_BREAK = r"(?i)</?(?:br|div|p|li|ul|ol|tr|td|hr)\b[^<>]*>"
_TAG = r"</?[A-Za-z][^<>]*>|<!--[^<>]*-->"
_MEDIA = r"\[(?:sound|anki):[^\[\]]*\]|\[\[type:[^\[\]]*\]\]"


def has_settings(settings: dict[str, str]) -> bool:
    """Comments such as `# tags: easy` do not make a file Anki's."""
    return settings.get("html", "").lower() in ("true", "false") or any(
        (key.endswith(" column") and value.isdecimal())
        or (is_anki_setting(key) and "separator" in settings)
        for key, value in settings.items()
    )


def is_old_export(lines: Sequence[Line]) -> bool:
    """Before version 2.1.54 an export had no settings to know it by."""
    return any("\t" in line and re.search(_OLD_SIGNS, line) for _, line in lines)


def read_anki(rows: list[Row], delimiter: str, settings: dict[str, str], draft: Draft) -> None:
    if not has_settings(settings):
        draft.warnings.append(
            'It was read as an Anki export, so HTML was removed. A first line "#html:false" '
            "keeps it."
        )
    is_html = settings.get("html", "true").lower() != "false"
    not_fields = {value for key, value in settings.items() if key.endswith(" column")}

    def fields(cells: list[str]) -> list[str]:
        kept = (cell for column, cell in enumerate(cells, 1) if str(column) not in not_fields)
        return [re.sub(_MEDIA, "", _text_of(cell) if is_html else cell) for cell in kept]

    notes: list[Row] = []
    for line, cells in rows:
        note = fields(cells)
        if not any(map(str.strip, note)):
            draft.skip(line, " ".join(cells), "has no text")
        elif clozes := _clozes(note[0]):
            draft.pairs += [(line, word, clue) for word, clue in clozes]
            check_count(len(draft.pairs))
        else:
            notes.append((line, note))
    if "columns" in settings:
        notes.insert(0, (1, fields(settings["columns"].split(delimiter))))
    read_table(notes, draft, has_header="columns" in settings)
    draft.pairs.sort(key=lambda pair: pair[0])


def _text_of(field: str) -> str:
    if "<" not in field and "&" not in field:
        return field
    from html import unescape

    # An export of cards, unlike one of notes, has the style sheet, and the front above the back.
    field = re.split(r"""<hr id=["']?answer["']?>""", field.rpartition("</style>")[2])[-1]
    # A number this long is no character, and would overflow int().
    field = re.sub(r"&#\d{9,};?", "", field)
    return unescape(re.sub(_TAG, "", re.sub(_BREAK, " ", field)))


def _clozes(field: str) -> list[tuple[str, str]]:
    """Each deletion is a word, and its sentence with the gaps left open is the clue."""
    answers = [found.partition("::")[0] for found in re.findall(_CLOZE, field)]
    sentence = re.sub(_CLOZE, "___", field)[:1000] if answers else ""
    return [(answer, sentence) for answer in answers]
