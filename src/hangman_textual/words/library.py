"""The lists that a player can choose by name: the built-in packs, and their own in a folder."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from pathlib import Path

from hangman_textual.core.languages import alphabets_for
from hangman_textual.words.builtin import load_pack, pack_names
from hangman_textual.words.cleaning import quoted, shorten, tidy
from hangman_textual.words.model import MAX_TITLE, Entry, ListError, WordList
from hangman_textual.words.reader import draft_of, read_kept, with_language
from hangman_textual.words.reader.draft import fault_of
from hangman_textual.words.reader.entries import finish
from hangman_textual.words.reader.saved import saved_lines
from hangman_textual.words.request import MIXED

_BUILT_IN = "built-in:"
# No player's list can have these names. This set never grows: a later pack's name may be in use.
_RESERVED = frozenset(
    f"""{MIXED} actions advanced animals art birds body clothes computing countries feelings
    first-words food french geography german history home idioms jobs maths minibeasts music ocean
    plants school science space spanish sport stories town transport weather""".split()
)
_LONGEST_FILE_NAME = 240
# What Windows forbids in a file name, its device names, a leading dot, and our own escape.
_DEVICE = r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)"
_UNSAFE = rf'[<>:"/\\|?*%]|^\.|^(?={_DEVICE}).'


class Library:
    """An own list is a text file, named after the list in lowercase, that starts with its title."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __contains__(self, name: str) -> bool:
        return self.pack_for(name) is not None or _key(name) in self._files()

    @staticmethod
    def builtin_name(pack: str) -> str:
        """A name that loads this pack even if the player has, or later adds, a list of its name."""
        return pack if pack in _RESERVED else _BUILT_IN + pack

    def pack_for(self, name: str) -> str | None:
        """The built-in pack that `load(name)` gives, if it gives one."""
        key = _key(name)
        pack = key.removeprefix(_BUILT_IN)
        is_own = key == pack and self.has_own(name)
        return pack if pack in pack_names() and not is_own else None

    @staticmethod
    def is_reserved(name: str) -> bool:
        """True if no list of the player's can have this name."""
        return _key(name) in _RESERVED or _key(name).startswith(_BUILT_IN)

    def has_own(self, name: str) -> bool:
        return _key(name) not in _RESERVED and _key(name) in self._files()

    def means_a_file(self, typed: str) -> bool:
        """A list's name may have a dot or a slash in it, and a folder may be named like a pack."""
        # Unlike Path's methods, these never raise on a name that is too long.
        exists, is_folder = os.path.exists(typed), os.path.isdir(typed)  # noqa: PTH110, PTH112
        looks_like_path = exists or any(mark in typed for mark in "./\\")
        return (exists and not is_folder) or (looks_like_path and typed not in self)

    def own_names(self) -> list[str]:
        return [name for key, (name, _) in sorted(self._files().items()) if key not in _RESERVED]

    def names(self) -> list[str]:
        own = self.own_names()
        taken = set(map(_key, own))
        return [self.builtin_name(pack) if pack in taken else pack for pack in pack_names()] + own

    def load(self, name: str) -> WordList:
        if pack := self.pack_for(name):
            words = load_pack(pack)
            return words if _key(name) == pack else words._replace(name=self.builtin_name(pack))
        if _key(name) == MIXED:
            raise ListError(
                f'"{MIXED}" stands for all the English packs. '
                'Name one of them, from "hangman words list".'
            )
        name, path = self._find(name, self.names)
        return read_kept(path)._replace(name=name, title=name)

    def add(
        self, word_list: WordList, name: str | None = None, *, replace: bool = False
    ) -> WordList:
        """Gives the list as it will load. Either all of it is saved or nothing changes."""
        name = _checked(word_list.name if name is None else name)
        saved = _as_kept(word_list, name)
        existing = self._files().get(_key(name))
        path = existing[1] if existing else self.folder / _file_name(name)
        with self._failing_to("save", name):
            written = write_whole(path, saved_lines(saved), replace=replace)
        if not written:
            raise ListError(
                f"There is already a list named {quoted(name)}. "
                "Choose another name, or replace that list (--replace)."
            )
        return saved

    def change_entry(self, name: str, old: Entry, new: Entry | None) -> WordList:
        """Replaces one entry of the player's own list, or drops it. Gives the list as it loads."""
        if self.pack_for(name):
            raise ListError(f"{quoted(name)} is built in. Only a copy of it can be edited.")
        word_list = self.load(name)
        entries = list(word_list.entries)
        places = [n for n, e in enumerate(entries) if (e.word, e.group) == (old.word, old.group)]
        if not places:
            raise ListError(f"{quoted(old.word)} is no longer in {quoted(word_list.name)}.")
        del entries[places[0]]
        if new:
            entries.insert(places[0], checked_entry(new, entries, word_list.language))
        return self.rewrite(word_list._replace(entries=tuple(entries)))

    def rewrite(self, word_list: WordList) -> WordList:
        """Saves a loaded list whose entries were changed. Lines added by hand are kept aside."""
        if self.has_own(word_list.name) and (word_list.skipped or word_list.reading):
            _, path = self._find(word_list.name, self.own_names)
            with self._failing_to("save", word_list.name):
                path.with_suffix(".bak").write_bytes(path.read_bytes())
        return self.add(word_list, replace=True)

    def remove(self, name: str) -> str:
        """Gives the name as it was added."""
        if (self.pack_for(name) or _key(name) == MIXED) and _key(name) not in self._files():
            raise ListError(f"{quoted(name)} is built in. Only your own lists can be removed.")
        name, path = self._find(name, self.own_names)
        with self._failing_to("remove", name):
            path.unlink(missing_ok=True)
            self._removal_mark(name).touch()
        return name

    def was_removed(self, name: str) -> bool:
        """True after `remove`, but not if the list's file has merely gone."""
        return not self.has_own(name) and os.path.exists(self._removal_mark(name))  # noqa: PTH110

    def _removal_mark(self, name: str) -> Path:
        return self.folder / f".{_file_name(name)}.removed"

    def _files(self) -> dict[str, tuple[str, Path]]:
        """Each list's name and file, by key. A text file put there by hand counts too."""
        with suppress(OSError):
            texts = (path for path in self.folder.iterdir() if path.suffix.lower() == ".txt")
            paths = sorted(path for path in texts if path.name[0] != "." and path.is_file())
            return {_key(name): (name, path) for path in paths if (name := _name_of(path))}
        return {}

    def _find(self, name: str, candidates: Callable[[], list[str]]) -> tuple[str, Path]:
        if found := self._files().get(_key(name)):
            return found
        by_key = {_key(candidate): candidate for candidate in candidates()}
        typed = _key(name)
        near = get_close_matches(typed, by_key) or [key for key in by_key if typed and typed in key]
        guesses = " or ".join(quoted(by_key[key]) for key in near[:3])
        advice = f"Did you mean {guesses}? " if near else ""
        raise ListError(
            f'There is no list named {quoted(name)}. {advice}"hangman words list" shows them all.'
        )

    @contextmanager
    def _failing_to(self, action: str, name: str) -> Iterator[None]:
        start = f"Cannot {action} {quoted(name)}"
        try:
            yield
        except UnicodeEncodeError:
            raise ListError(
                f"{start}: no file can have that name in this system's encoding. "
                "Choose a plainer name (--name), or use a UTF-8 locale."
            ) from None
        except OSError as error:
            # Windows denies access, or reports a sharing violation, while a file is open elsewhere.
            code = getattr(error, "winerror", None)
            if code in (32, 33) or (code == 5 and error.filename2):
                raise ListError(
                    f"{start}: its file is open in another program, or is read-only. "
                    "Close it there, and try again."
                ) from None
            raise ListError(
                f"{start} in {shorten(str(self.folder), 300)}: {error.strerror}. "
                "Check that folder, or set HANGMAN_HOME to another."
            ) from None


def checked_entry(entry: Entry, others: Iterable[Entry], language: str) -> Entry:
    """A typed entry as a list would keep it. Raises ListError if it cannot join the others."""
    if not tidy(entry.word):
        raise ListError("Type a word.")
    draft = draft_of([entry])
    try:
        entry = finish(draft, "", language).entries[0]
    except ListError:
        raise ListError(f"{draft.left_out[0].message}.") from None
    word, group = entry.word.lower(), _key(entry.group or "")
    if any(other.word.lower() == word and _key(other.group or "") == group for other in others):
        raise ListError(f"{quoted(entry.word)} is already in the {'group' if group else 'list'}.")
    return entry


def _key(name: str) -> str:
    return tidy(tidy(name).replace("İ", "i").casefold())


def _checked(name: str) -> str:
    name = tidy(name)
    if not any(map(str.isalnum, name)):
        raise ListError("A list's name needs a letter or a digit. Choose another name.")
    if len(name) > MAX_TITLE or len(_file_name(name).encode()) > _LONGEST_FILE_NAME:
        raise ListError(f"{quoted(name)} is too long. Choose a name of up to {MAX_TITLE} letters.")
    if Library.is_reserved(name):
        raise ListError(
            f"{quoted(name)} is the name of a built-in pack. "
            f"Choose another name (--name), such as {quoted('my ' + name)}."
        )
    return name


def _as_kept(word_list: WordList, name: str) -> WordList:
    """Copies no entry unless it must: there may be a million."""
    if not word_list.entries:
        raise ListError("A list needs at least one word.")
    kept = WordList(name, name, word_list.language, tuple(word_list.entries), {}, (), ())
    if not all(map(_is_sound, kept.entries)):
        return with_language(kept, kept.language)
    return kept._replace(alphabets=alphabets_for((e.word for e in kept.entries), kept.language))


def _is_sound(entry: Entry) -> bool:
    texts = filter(None, (*entry, entry.note, entry.group, *entry.stated_also))
    return all(tidy(text) == text for text in texts) and not fault_of(entry.word)


def _file_name(name: str) -> str:
    """Names that differ only in case share a file, so the file system itself keeps them unique."""
    return re.sub(_UNSAFE, lambda unsafe: f"%{ord(unsafe[0]):02X}", _key(name)) + ".txt"


def _name_of(path: Path) -> str:
    """The file's name, with its capitals restored from the title where the two still agree."""
    name = tidy(re.sub("%([2-7][0-9A-F])", lambda code: chr(int(code[1], 16)), path.stem))
    title = name
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        title = tidy(file.readline(1000).removeprefix("# title:"))
    return title if _key(title) == _key(name) else name


def write_whole(path: Path, lines: Iterable[str], *, replace: bool) -> bool:
    """Writes all of the file or none. False if it exists and may not be replaced."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            file.writelines(f"{line}\n".encode() for line in lines)
            file.flush()
            os.fsync(file.fileno())
        if replace:
            temporary.replace(path)
        elif os.name == "nt":  # where a rename never overwrites
            temporary.rename(path)
        else:
            try:
                # Unlike a rename, a link fails if someone else has just taken the name.
                path.hardlink_to(temporary)
            except OSError:  # taken, or a file system with no links, such as a USB stick's
                path.touch(exist_ok=False)
                temporary.replace(path)
        return True
    except FileExistsError:
        return False
    finally:
        temporary.unlink(missing_ok=True)
