"""Build the solver's English dictionary, reverse mode's names and evil mode's words from SCOWL.

    python scripts/build_dictionary.py [FOLDER]

FOLDER holds SCOWL 2020.12.07's final lists; Debian's `scowl` package puts them in the default.
"""

import argparse
import codecs
import re
from collections.abc import Iterable
from pathlib import Path

from hangman_textual.core import ENGLISH

CHOICES = Path(__file__).with_name("dictionary")
DATA = Path(__file__).parents[1] / "src/hangman_textual/solver/data"
LEVELS = (10, 20, 35, 40, 50)
FAMILIAR_LEVEL = 20
# SCOWL lists every letter and many plurals of letters, which would mislead play on phrases.
SHORT_WORDS = (
    "a ad ah am an as at ax be by do eh go ha he hi if in is it ma me my no of oh on or ow ox "
    "pa pi so to up us we"
)
# SCOWL files these among capitals and possessives, which are left out.
ADDED = "i he's here's it's let's she's that's there's what's where's who's"
ENDINGS = ("s", "ed", "ing", "est", "ly")


def read_levels(folder: Path) -> dict[str, int]:
    """Each word's lowest size level, in American and British spelling."""
    levels: dict[str, int] = {}
    for level in LEVELS:
        for kind in ("english-words", "american-words", "british-words", "english-contractions"):
            for word in _scowl_list(folder, kind, level):
                if len(word) > 2 or word in SHORT_WORDS.split():
                    levels.setdefault(word, level)
    return levels | dict.fromkeys(ADDED.split(), LEVELS[0])


def inflections(word: str, endings: Iterable[str]) -> set[str]:
    """The regular spellings of a word with each ending, and some that are no words."""
    forms = set()
    for ending in endings:
        forms.add(word + ending)
        if ending == "s":
            forms.add(word + "es")
        if ending[0] in "eiy":
            forms |= {word.removesuffix("e") + ending, word + word[-1] + ending}
        if word.endswith("y"):
            forms.add(word[:-1] + ("ies" if ending == "s" else "i" + ending))
    return forms


def offensive_pattern(entries: Iterable[str]) -> re.Pattern[str]:
    """Matches the whole of a blocked word; offensive.rot13.txt explains the entries."""
    forms = set()
    for entry in entries:
        forms.add(entry.removeprefix("=").replace("*", ".*"))
        if entry.isalpha():
            forms |= inflections(entry, (*ENDINGS, "er", "ers", "ness", "ish"))
    return re.compile("|".join(sorted(forms)))


def familiar(levels: dict[str, int], folder: Path) -> list[str]:
    """The commonest base forms, in American spelling, corrected by the lists of choices."""
    inflected = {form for word in levels if len(word) > 2 for form in inflections(word, ENDINGS)}
    british = {word for level in LEVELS for word in _scowl_list(folder, "british-words", level)}
    common = {word for word, level in levels.items() if level <= FAMILIAR_LEVEL}
    words = (common - inflected - british) | (levels.keys() & choices("familiar-extra.txt"))
    words -= choices("unfamiliar.rot13.txt")
    return sorted(word for word in words if re.fullmatch("[a-z]{5,10}", word))


def read_names(folder: Path) -> set[str]:
    """People, places and other words with a capital, spelled in keys."""
    listed = {
        word
        for level in LEVELS
        for spelling in ("english", "american", "british")
        for kind in ("upper", "proper-names")
        for word in _read(folder / f"{spelling}-{kind}.{level}").split()
    }
    # "Adams" has a possessive, as a name does; "Aprils" has none.
    plurals = {form for word in listed for form in inflections(word, "s")}
    names = (word for word in listed if word not in plurals or f"{word}'s" in listed)
    single = {name for name in map(ENGLISH.spell, names) if re.fullmatch("[a-z]{3,}", name)}
    return single | set(map(ENGLISH.spell, choices("places.txt", ",")))


def choices(name: str, separator: str = r"\s") -> set[str]:
    text = re.sub("#.*", "", (CHOICES / name).read_text(encoding="utf-8"))
    text = codecs.decode(text, "rot13") if ".rot13." in name else text
    return set(map(str.strip, re.split(f"{separator}|\n", text))) - {""}


def _read(path: Path) -> str:
    """SCOWL's own lists are in Latin-1 and Debian's in UTF-8. Not every kind has every level."""
    data = path.read_bytes() if path.exists() else b""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")


def _scowl_list(folder: Path, kind: str, level: int) -> list[str]:
    words = _read(folder / f"{kind}.{level}").replace("I'", "i'").split()
    shape = "[a-z]+'[a-z]+" if "contractions" in kind else "[a-z]+"
    return [word for word in words if re.fullmatch(shape, word)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the solver's word lists from SCOWL.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path("/usr/share/dict/scowl"))
    folder = parser.parse_args().folder
    if not (folder / "english-words.10").exists():
        parser.error(f"{folder} holds no SCOWL lists; install Debian's scowl or name their folder")
    offensive = offensive_pattern(choices("offensive.rot13.txt"))
    levels = {word: n for word, n in read_levels(folder).items() if not offensive.fullmatch(word)}
    lines = []
    for level in LEVELS:
        lines += [str(level), *sorted(word for word in levels if levels[word] == level)]
    revealed = familiar(levels, folder)
    blocked = offensive_pattern(choices("offensive.rot13.txt") | choices("unfit-names.rot13.txt"))
    names = sorted(name for name in read_names(folder) - set(levels) if not blocked.fullmatch(name))
    for name, content in {
        "english.txt": lines,
        "familiar.txt": revealed,
        "names.txt": names,
    }.items():
        (DATA / name).write_text("\n".join(content) + "\n", encoding="utf-8", newline="\n")
    print(f"{len(levels):,} words, {len(revealed):,} of them familiar, and {len(names):,} names")


if __name__ == "__main__":
    main()
