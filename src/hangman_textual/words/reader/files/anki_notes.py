"""Anki's notes, from a deck or a text export: fields in HTML, note types and decks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from html import unescape
from itertools import chain, takewhile

from hangman_textual.words.model import Choice
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.document import Document
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.files.clozes import clozes_in_card, clozes_in_note
from hangman_textual.words.reader.files.rows import Rows, Tally

_has_markup = re.compile(r"[<&\[\n]").search
_ANSWER = re.compile(r"""(?i)<hr id=["']?answer["']?>""")
# A search for an end tag also stops at the end of the text, so that it is never made twice.
_UNSEEN = re.compile(r"(?is)<(style|script|rt|rp)\b[^<>]*+>.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)")
_BREAK = re.compile(r"(?i)</?(?:br|div|p|li|ul|ol|tr|hr|h[1-6]|dd|dt)\b[^<>]*+>")
_GAP = re.compile(r"(?i)</t[dh]>|[\r\n\t]")
_EMPTY_LINES = re.compile(r"\n\s+")
_TAG = re.compile(r"""</?[A-Za-z](?:[^<>"]|"[^"<]*+")*+>|</?[A-Za-z][^<>]*+>""")
# Anki shows LaTeX as a picture.
_MEDIA = re.compile(
    r"(?is)\[(latex|\$\$?)\].*?(?:\[/\1\]|\Z)|\[\[type:[^\[\]]*+\]\]"
    r"|\[/?(?:sound|anki):[^\[\]]*+(?:\[[^\[\]]*+\][^\[\]]*+)*+\]"
)
_FIRST_DECK = "Default"
# The names of a note's fields, or None where the first row may be a header.
Names = tuple[str, ...] | None


class Notes:
    """Each note type has a table, and the clozes have one between them."""

    def __init__(self, draft: Draft, *, is_html: bool = True) -> None:
        self.draft, self.is_html, self.tally = draft, is_html, Tally()
        self.types: dict[tuple[str, Names], Rows] = defaultdict(lambda: Rows(self.tally))
        self.clozes = Rows(self.tally)
        self.decks: dict[str, str] = {}
        self.last: Sequence[str] = ()

    def add(self, number: int, fields: Sequence[str], kind: str, names: Names, deck: str) -> None:
        """`kind` is the name of the note's type."""
        deck = self.decks.setdefault(deck, deck)
        written = " ".join(fields)
        limits.ANKI_NOTE.check(len(written))
        is_occlusion = "::image-occlusion:" in written or "image-occlusion-container" in written
        if is_occlusion or written.endswith("  Toggle Masks") or kind.startswith("Image Occlusion"):
            self.draft.skip(number, written, "is an image occlusion, which has no word to guess")
            return
        fields = [_text_of(each, self.is_html) if _has_markup(each) else each for each in fields]
        clozes: Iterable[tuple[str, str]] = ()
        if "{{c" in written:
            clozes = chain.from_iterable(map(clozes_in_note, fields))
        elif len(fields) > 1 and "[" in fields[0]:
            clozes = clozes_in_card(fields[0], fields[1], is_marked="cloze" in written)
        cloze = None
        for cloze in clozes:
            self.clozes.add(number, cloze, deck)
        if cloze:
            return
        if not any(map(str.strip, fields)):
            self.draft.skip(number, written, "has no text")
        elif len(fields) == 2 and fields[0] != fields[1] and fields[::-1] == self.last:
            self.draft.skip(number, fields[0], "is the reverse of the card before it")
        else:
            # "Basic (and reversed card)" and its like share the table of "Basic".
            self.types[kind.partition(" (")[0], names].add(number, fields, deck)
            self.last = fields

    def document(self, kind: str) -> Document:
        self.draft.title, groups = _deck_names(list(self.decks))
        for rows in (*self.types.values(), self.clozes):
            rows.groups = [groups[deck] for deck in rows.groups]
        tables = [rows.table(names, "Deck") for (_, names), rows in self.types.items()]
        if self.clozes.width:
            table = self.clozes.table(("Cloze", "Sentence"), "Deck")
            tables.append(table._replace(choice=Choice(0, 1), has_gaps=True))
        return Document(kind, tables)


def _deck_names(decks: list[str]) -> tuple[str, dict[str, str]]:
    """The deck that holds all the others is the title, and is left out of their names."""
    paths = {deck: deck.split("::", 20) for deck in decks if deck}
    if list(paths) in ([], [_FIRST_DECK]):
        return "", dict.fromkeys(decks, "")
    levels = zip(*paths.values(), strict=False)
    shared = [level[0] for level in takewhile(lambda level: len(set(level)) == 1, levels)]
    names = {deck: " / ".join(path[len(shared) :] or path[-1:]) for deck, path in paths.items()}
    return " / ".join(shared), {"": ""} | names


def _text_of(field: str, is_html: bool) -> str:
    """Keeps the line breaks that Anki shows."""
    if is_html:
        field = _GAP.sub(" ", field)
    if is_html and "<" in field:
        # In an export of cards, the back may repeat the front above a rule.
        field = _UNSEEN.sub("", _ANSWER.split(field, maxsplit=1)[-1])
        field = _TAG.sub("", _BREAK.sub("\n", field))
    if is_html and "&" in field:
        # A number this long is no character, and would overflow int().
        field = unescape(re.sub(r"&#\d{9,};?", "", field))
    if "[" in field:
        field = _MEDIA.sub("", field)
    return _EMPTY_LINES.sub("\n", field).strip()
