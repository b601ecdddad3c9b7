"""Which row of a table is its header, and what each of its cells stands for."""

import re
from collections.abc import Sequence
from typing import Literal

from hangman_textual.core.languages import language_named
from hangman_textual.words.cleaning import tidy
from hangman_textual.words.draft import Row, sample
from hangman_textual.words.formats.headings import SECTION

Role = Literal["word", "clue", "language", "other"]

HEADER_REACH = 20
# Where a table has several candidates, the earlier name wins.
_WORD_NAMES = """
    word term phrase vocabulary vocab spelling keyword idiom expression answer front entry secret
    palabra término vocabulario mot terme vocabulaire wort wörter begriff vokabel vokabeln parola
    parole termine palavra termo woord woorden ord sana słowo słówko slovo szó kelime sözcük слово
    слова термин дума λέξη λέξεις
""".split()  # noqa: SIM905
_CLUE_NAMES = """
    clue hint definition meaning means translation description explanation back question def
    pista definición significado traducción descripción indice définition sens signification
    traduction hinweis tipp bedeutung übersetzung erklärung beschreibung definizione significato
    traduzione indizio dica definição tradução betekenis vertaling omschrijving ledtråd betydelse
    betydning forklaring vihje znaczenie definicja tłumaczenie podpowiedź význam nápověda jelentés
    anlam ipucu подсказка значение определение перевод підказка значення переклад ορισμός σημασία
    sentence example synonym comment note
""".split()  # noqa: SIM905
_OTHER_NAMES = """
    no nr n nº num number id index category topic theme tag level difficulty unit lesson week
    chapter date type pos language image picture audio frequency count score
""".split()  # noqa: SIM905
_ROLES: dict[str, Role] = {
    **dict.fromkeys(_WORD_NAMES, "word"),
    **dict.fromkeys(_CLUE_NAMES, "clue"),
    **dict.fromkeys(_OTHER_NAMES, "other"),
}
_RANKS = {name: rank for rank, name in enumerate(_ROLES)}
_SURE_CLUE_NAMES = ("clue", "hint", "definition", "meaning")
# These label columns of proper names, whose capitals make a header look like one more row.
_KINDS = """
    country capital city town state county region continent river ocean mountain landmark location
    place nationality currency name surname person author writer poet artist painter composer
    singer band inventor invention scientist explorer president monarch god book title film movie
    song character event element symbol formula planet moon animal habitat team sport
""".split()  # noqa: SIM905
_NUMBERED_LABEL = re.compile(rf"{SECTION.pattern}|(?:column|field|spalte|colonne|columna) ?\d+")
_ARTICLES = ("a", "an", "the", "to", "one", "another")


def name_in(cell: str) -> str | None:
    """The known name in a short label such as "Word", "Spelling words" or "Clue (optional)"."""
    if len(cell) > 80:
        return None
    label = tidy(cell).lower()
    if label in ("#", "№"):
        return "no"
    words: list[str] = re.findall(r"[^\W\d_]+", label.partition("(")[0])
    if not 0 < len(words) <= 3 or words[0] in _ARTICLES:
        return None
    for word in (words[-1], words[0]):
        for name in (word, word.removesuffix("s")):
            if name in _ROLES:
                return name
    return None


def role_of(cell: str) -> Role | None:
    name = name_in(cell)
    if name:
        return _ROLES[name]
    return "language" if language_named(cell[:40]) else None


def columns_for(role: Role, cells: Sequence[str]) -> list[int]:
    """The best candidate first."""
    columns = [column for column, cell in enumerate(cells) if role_of(cell) == role]
    return sorted(columns, key=lambda column: _RANKS.get(name_in(cells[column]) or "", 0))


def names_columns(cells: Sequence[str]) -> bool:
    """True if the cells can hardly be anything but a header: `word,a unit of text` is not."""
    labels = [cell.strip(' "') for cell in cells if cell.strip()][:50]
    if len(labels) > 1 and all(map(_NUMBERED_LABEL.fullmatch, labels)):
        return True
    roles = [role_of(label) for label in labels]
    if len({language_named(label[:40]) for label in labels} - {None}) > 1:
        return None not in roles or len(roles) > 2
    if "word" not in roles or not set(roles) & {"clue", "language", "other"}:
        return False
    # Labels of several words are believed only if they are written as labels are.
    return all(
        len(label.split()) == 1 or label[0].isupper()
        for label, role in zip(labels, roles, strict=True)
        if role
    ) and (len(labels[roles.index("word")].split()) == 1 or "clue" in roles or len(roles) > 2)


def find_header(rows: Sequence[Row]) -> int | None:
    """The header's index. Only titles and notes may come above it."""
    first_full: int | None = None
    for index, (line, cells) in enumerate(rows[:HEADER_REACH]):
        filled = [cell.strip() for cell in cells if cell.strip()]
        if len(filled) < 2:
            continue
        if names_columns(cells):
            above = [sum(bool(cell.strip()) for cell in row) for _, row in rows[:index]]
            set_apart = line > rows[index - 1][0] + 1 and index <= 5
            if first_full is None or set_apart or max(above) < len(filled):
                return index
        if first_full is None and not filled[0].endswith(":") and not filled[0].startswith("#"):
            first_full = index
    if first_full is None or first_full > 3:
        return None
    return first_full if _stands_out(rows[first_full][1], rows[first_full + 1 :]) else None


def _stands_out(cells: list[str], below: Sequence[Row]) -> bool:
    """True of a header in words of its own, such as `Animal,Clue` or `Word,What it means`."""
    labels = {column: cell.strip() for column, cell in enumerate(cells) if cell.strip()}
    if not below or any(len(label.split()) > 4 for label in labels.values()):
        return False
    first, *others = labels.values()
    if first in map(str.title, _SURE_CLUE_NAMES) or any(
        label.lower() in _SURE_CLUE_NAMES for label in others
    ):
        return all(len(label.split()) <= 2 for label in labels.values())
    if not all(label[0].isupper() for label in labels.values()):
        return False
    if _are_kinds(cells) and not any(_are_kinds(row) for _, row in sample(below)):
        return True
    in_capitals = {
        column
        for _, row in sample(below)
        for column, cell in enumerate(row)
        if cell.strip()[:1].isupper()
    }
    if named := columns_for("word", cells):
        described = any(label.lower().split()[0] in _ARTICLES for label in labels.values())
        return named[0] not in in_capitals and not described
    short = all(len(label.split()) <= 2 for label in labels.values())
    return short and len(below) >= 3 and in_capitals.isdisjoint(labels)


def _are_kinds(cells: Sequence[str]) -> bool:
    """True of `Country,Capital city`."""
    heads = [cell.split()[-1].lower() for cell in cells[:50] if cell.strip()]
    return len(heads) > 1 and all(re.sub("s$", "", re.sub("ies$", "y", h)) in _KINDS for h in heads)
