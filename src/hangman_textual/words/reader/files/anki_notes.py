"""Anki's notes, from a deck or a text export: fields in HTML, note types and decks."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from typing import NamedTuple

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.document import Document
from hangman_textual.words.reader.files.clozes import clozes_in_card, clozes_in_note
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.reader.row_store import FileSize, RowStore

_MAY_HAVE_MARKUP = re.compile(r"[<&\[\n]")
_RULE_ABOVE_ANSWER = re.compile(r"""(?i)<hr id=["']?answer["']?>""")
# A search for an end tag also stops at the end of the text, so that it is never made twice.
_UNSEEN = re.compile(r"(?is)<(style|script|rt|rp)\b[^<>]*+>.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)")
_SHOWN_AS_LINE_BREAK = re.compile(r"(?i)</?(?:br|div|p|li|ul|ol|tr|hr|h[1-6]|dd|dt)\b[^<>]*+>")
_SHOWN_AS_SPACE = re.compile(r"(?i)</t[dh]>|[\r\n\t]")
_EMPTY_LINES = re.compile(r"\n\s+")
_TAG = re.compile(r"""</?[A-Za-z](?:[^<>"]|"[^"<]*+")*+>|</?[A-Za-z][^<>]*+>""")
# Sounds, boxes to type in, and LaTeX, which Anki shows as a picture.
_MEDIA = re.compile(
    r"(?is)\[(latex|\$\$?)\].*?(?:\[/\1\]|\Z)|\[\[type:[^\[\]]*+\]\]"
    r"|\[/?(?:sound|anki):[^\[\]]*+(?:\[[^\[\]]*+\][^\[\]]*+)*+\]"
)
_DEFAULT_DECK = "Default"
_MAX_DECK_DEPTH = 20


class NoteType(NamedTuple):
    """One of Anki's note types, such as "Basic" with the fields "Front" and "Back"."""

    name: str
    # None where a text export does not name the fields, so that its first row may be a header.
    field_names: tuple[str, ...] | None


class NoteCollector:
    """Sorts notes into tables: one for each note type, and one for all the clozes."""

    def __init__(self, builder: ListBuilder, *, is_html: bool = True) -> None:
        self._builder = builder
        self._is_html = is_html
        self._size = FileSize()
        self._notes_by_type: dict[NoteType, RowStore] = {}
        self._clozes = RowStore(self._size)
        # Each deck's name, mapped to itself so that all its notes share one string.
        self._decks: dict[str, str] = {}
        self._previous_fields: Sequence[str] = ()

    def add(self, number: int, fields: Sequence[str], note_type: NoteType, deck: str) -> None:
        """Stores a note's text or its clozes. A note with no word to guess is reported instead."""
        deck = self._decks.setdefault(deck, deck)
        written = " ".join(fields)
        limits.ANKI_NOTE.check(len(written))
        if _is_image_occlusion(written, note_type):
            self._builder.skip(number, written, "is an image occlusion, which has no word to guess")
            return
        texts = [_field_text(field, is_html=self._is_html) for field in fields]
        has_clozes = False
        for word_and_clue in _clozes_in(texts, written):
            self._clozes.add(number, word_and_clue, deck)
            has_clozes = True
        if has_clozes:
            return
        if not any(text.strip() for text in texts):
            self._builder.skip(number, written, "has no text")
        elif len(texts) == 2 and texts[0] != texts[1] and texts[::-1] == self._previous_fields:
            reason = "is the reverse of the card before it"
            self._builder.skip(number, texts[0], reason, kind="repeat")
        else:
            self._store_for(note_type).add(number, texts, deck)
            self._previous_fields = texts

    def _store_for(self, note_type: NoteType) -> RowStore:
        """Gives the store for a note type. "Basic (and reversed card)" shares that of "Basic"."""
        family = NoteType(note_type.name.partition(" (")[0], note_type.field_names)
        if family not in self._notes_by_type:
            self._notes_by_type[family] = RowStore(self._size)
        return self._notes_by_type[family]

    def document(self, kind: str) -> Document:
        """Gives the tables of all the notes, with their decks as groups.

        It also sets the builder's title.
        """
        self._builder.title, group_names = _title_and_group_names(list(self._decks))
        for store in (*self._notes_by_type.values(), self._clozes):
            store.groups = [group_names[deck] for deck in store.groups]
        tables = [
            store.as_table(note_type.field_names, "Deck")
            for note_type, store in self._notes_by_type.items()
        ]
        if self._clozes.width:
            clozes = self._clozes.as_table(("Cloze", "Sentence"), "Deck")
            tables.append(clozes._replace(stated_use=ColumnUse(word=0, clue=1), has_clozes=True))
        return Document(kind, tables)


def _is_image_occlusion(written: str, note_type: NoteType) -> bool:
    """Returns True if an Anki note hides part of a picture. `written` is its fields, joined."""
    return (
        note_type.name.startswith("Image Occlusion")
        or "::image-occlusion:" in written
        or "image-occlusion-container" in written
        or written.endswith("  Toggle Masks")
    )


def _clozes_in(texts: list[str], written: str) -> Iterator[tuple[str, str]]:
    """Yields the word and the clue of each cloze in a note or an exported card.

    `texts` are its fields as plain text, and `written` is all of them with their HTML.
    """
    if "{{c" in written:
        for text in texts:
            yield from clozes_in_note(text)
    elif len(texts) > 1 and "[" in texts[0]:
        yield from clozes_in_card(texts[0], texts[1], is_marked="cloze" in written)


def _title_and_group_names(decks: list[str]) -> tuple[str, dict[str, str]]:
    """Gives the list's title, which is the decks' common parent, and a group name for each deck.

    `Spanish::Food` and `Spanish::Pets` give the title `Spanish` and the groups `Food` and `Pets`.
    """
    paths = {deck: deck.split("::", _MAX_DECK_DEPTH) for deck in decks if deck}
    if not paths or list(paths) == [_DEFAULT_DECK]:
        return "", dict.fromkeys(decks, "")
    shared = []
    for names_at_one_depth in zip(*paths.values(), strict=False):
        if len(set(names_at_one_depth)) > 1:
            break
        shared.append(names_at_one_depth[0])
    group_names = {"": ""}
    for deck, path in paths.items():
        group_names[deck] = " / ".join(path[len(shared) :] or path[-1:])
    return " / ".join(shared), group_names


def _field_text(field: str, *, is_html: bool) -> str:
    """Gives the text that Anki shows for a field. `a<br>b` gives two lines."""
    if not _MAY_HAVE_MARKUP.search(field):
        return field
    if is_html:
        field = _SHOWN_AS_SPACE.sub(" ", field)
    if is_html and "<" in field:
        # In an export of cards, the back may repeat the front above a rule.
        field = _RULE_ABOVE_ANSWER.split(field, maxsplit=1)[-1]
        field = _UNSEEN.sub("", field)
        field = _SHOWN_AS_LINE_BREAK.sub("\n", field)
        field = _TAG.sub("", field)
    if is_html and "&" in field:
        # A number this long is no character, and would overflow int().
        field = unescape(re.sub(r"&#\d{9,};?", "", field))
    if "[" in field:
        field = _MEDIA.sub("", field)
    return _EMPTY_LINES.sub("\n", field).strip()
