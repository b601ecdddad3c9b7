"""The lists that a player can choose by name: the built-in packs, and their own in a folder."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from hangman_textual.core.languages import alphabets_for
from hangman_textual.words.capitals import with_required_capitals
from hangman_textual.words.entry import Entry
from hangman_textual.words.formats.list_format import lines_of, with_comments
from hangman_textual.words.library.editing import checked_entry, merge_edits
from hangman_textual.words.library.files import (
    file_name,
    list_name,
    name_key,
    write_lines,
    write_whole,
)
from hangman_textual.words.packs import examine_pack, pack_names
from hangman_textual.words.reader import (
    Report,
    examine_kept,
    list_of,
    why_unplayable,
    with_language,
)
from hangman_textual.words.request import MIXED
from hangman_textual.words.text.cleaning import quoted, shorten, tidy
from hangman_textual.words.word_list import MAX_TITLE, ListError, WordList

_BUILT_IN = "built-in:"
# No player's list can have these names. This set never grows: a later pack's name may be in use.
_RESERVED = frozenset(
    f"""{MIXED} actions advanced animals art birds body clothes computing countries feelings
    first-words food french geography german history home idioms jobs maths minibeasts music ocean
    plants school science space spanish sport stories town transport weather""".split()
)
_LONGEST_FILE_NAME = 240
_REMOVED = "removed"
_RENAMED = "renamed"
_WINDOWS_ACCESS_DENIED = 5
_WINDOWS_FILE_IN_USE = (32, 33)


class Saved(NamedTuple):
    """The result of saving a list: the list as it will load, and any message about it."""

    word_list: WordList
    # What to tell the player, if the list had changed meanwhile.
    news: str = ""


class Library:
    """Finds a list by its name, and keeps the player's own lists.

    Each of those is a text file in `folder`, named after the list in lowercase.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __contains__(self, name: str) -> bool:
        return self.pack_for(name) is not None or name_key(name) in self._files()

    @staticmethod
    def builtin_name(pack: str) -> str:
        """Gives a name that loads this pack, even if the player has a list with the pack's name."""
        return pack if pack in _RESERVED else _BUILT_IN + pack

    def pack_for(self, name: str) -> str | None:
        """Gives the name of the built-in pack that `load(name)` loads, or None if it loads none."""
        key = name_key(name)
        pack = key.removeprefix(_BUILT_IN)
        is_own = key == pack and self.has_own(name)
        return pack if pack in pack_names() and not is_own else None

    @staticmethod
    def is_reserved(name: str) -> bool:
        """Returns True if no list of the player's can have this name."""
        return name_key(name) in _RESERVED or name_key(name).startswith(_BUILT_IN)

    def has_own(self, name: str) -> bool:
        """Returns True if the player has a list of this name."""
        return name_key(name) not in _RESERVED and name_key(name) in self._files()

    @staticmethod
    def is_allowed(name: str) -> bool:
        """Returns True if this name is valid for a player's list. It may already be in use."""
        with suppress(ListError):
            return bool(_checked_name(name))
        return False

    def checked_new_name(self, name: str, old_name: str = "") -> str:
        """Tidies a name for a new or renamed list. Raises ListError if it is invalid or in use.

        When a list is renamed, its `old_name` does not count as in use.
        """
        name = _checked_name(name)
        if self.has_own(name) and name_key(name) != name_key(old_name):
            raise ListError(f"There is already a list named {quoted(name)}. Choose another name.")
        return name

    def check_can_add(self, name: str, *, replace: bool) -> None:
        """Raises the ListError that `add` would raise about this name, if any."""
        if self.has_own(_checked_name(name)) and not replace:
            raise _name_taken_error(name)

    def free_name(self, name: str) -> str:
        """Gives this name if no list has it, or else the first free one of `Name 2`, `Name 3`..."""
        stem = name[: MAX_TITLE - len(" 999")]
        names = chain([name], (f"{stem} {number}" for number in count(2)))
        return next(each for each in names if not self.has_own(each))

    def means_a_file(self, typed: str) -> bool:
        """Returns True if what was typed for a list is a file's path, and not a list's name.

        A list's name may have a dot or a slash in it, and a folder may be named like a pack.
        """
        # Unlike Path's methods, these never raise on a name that is too long.
        exists, is_folder = os.path.exists(typed), os.path.isdir(typed)  # noqa: PTH110, PTH112
        looks_like_path = exists or any(mark in typed for mark in "./\\")
        return (exists and not is_folder) or (looks_like_path and typed not in self)

    def own_names(self) -> list[str]:
        """Gives the names of the player's lists, in alphabetical order."""
        return [name for key, (name, _) in sorted(self._files().items()) if key not in _RESERVED]

    def names(self) -> list[str]:
        """Lists a name that loads each built-in pack, and then the names of the player's lists."""
        own = self.own_names()
        taken = set(map(name_key, own))
        return [self.builtin_name(pack) if pack in taken else pack for pack in pack_names()] + own

    def load(self, name: str) -> WordList:
        """Gives the pack or the player's list of this name. Raises ListError if there is none."""
        return self.examine(name).word_list

    def examine(self, name: str) -> Report:
        """Reads a list as `load` does, and gives the reader's whole report on its file."""
        if pack := self.pack_for(name):
            report = examine_pack(pack)
            if name_key(name) == pack:
                return report
            word_list = report.word_list._replace(name=self.builtin_name(pack))
            return report._replace(word_list=word_list)
        if name_key(name) == MIXED:
            raise ListError(
                f'"{MIXED}" stands for all the English packs. '
                'Name one of them, from "hangman words list".'
            )
        name, path = self._find(name, self.names)
        report = examine_kept(path)
        return report._replace(word_list=report.word_list._replace(name=name, title=name))

    def add(
        self,
        word_list: WordList,
        name: str | None = None,
        *,
        replace: bool = False,
        keeps_language: bool = False,
    ) -> WordList:
        """Saves a list under its own name or this one, and gives it as it will load.

        Either all of it is saved or nothing changes. With `keeps_language`, it takes the language
        of the list that it replaces, since the player's progress is in that language.
        """
        name = _checked_name(word_list.name if name is None else name)
        old_language = self._language_of(name) if replace and keeps_language else None
        if old_language and old_language != word_list.language:
            word_list = with_language(word_list, old_language)
        kept = _as_kept(word_list, name)
        self._write(kept.name, lines_of(kept), replace=replace)
        return kept

    def save_changes(self, loaded: WordList, entries: Sequence[Entry]) -> Saved:
        """Saves new entries for one of the player's lists, which was `loaded` before the edit.

        Whatever another window has changed since is kept as well, and so are comments.
        """
        name = loaded.name
        if not self.has_own(name):
            news = f"{quoted(name)} was removed or renamed while you edited it, and is back now."
            return Saved(self.add(loaded._replace(entries=tuple(entries))), news)
        current, news = self.load(name), ""
        if current.entries != loaded.entries:
            both = merge_edits(loaded.entries, entries, current.entries)
            entries = list_of(both, name, current.language).entries if both else ()
            news = f"{quoted(name)} was also changed in another window. No change is lost."
            if len(entries) < len(both):
                news += " A word that was changed in both has both its clues and notes."
        kept = _as_kept(current._replace(entries=tuple(entries)), current.name)
        self._write(name, self._new_lines(name, kept), replace=True)
        return Saved(kept, news)

    def change_entry(self, name: str, old: Entry, new: Entry | None) -> WordList:
        """Replaces one entry of the player's own list, or drops it. Gives the list as it loads."""
        if self.pack_for(name):
            raise ListError(f"{quoted(name)} is built in. Only a copy of it can be edited.")
        word_list = self.load(name)
        entries = list(word_list.entries)
        keys = [(entry.word, entry.group) for entry in entries]
        if (old.word, old.group) not in keys:
            raise ListError(f"{quoted(old.word)} is no longer in {quoted(word_list.name)}.")
        index = keys.index((old.word, old.group))
        del entries[index]
        if new:
            entries.insert(index, checked_entry(new, entries, word_list.language))
        return self.save_changes(word_list, entries).word_list

    def rename(self, old: str, new: str) -> tuple[str, str]:
        """Renames one of the player's lists, and gives its old and new names as written."""
        old, old_path = self._find_own(old, "renamed")
        kept = _as_kept(self.load(old), self.checked_new_name(new, old))
        is_same_file = name_key(old) == name_key(kept.name)
        self._write(kept.name, self._new_lines(old, kept), replace=is_same_file)
        if not is_same_file:
            with self._os_errors_reported("rename", old):
                write_lines(self._event_file(old, _RENAMED), [kept.name], replace=True)
                self._event_file(old, _REMOVED).touch(0o600)
                old_path.unlink(missing_ok=True)
        return old, kept.name

    def present_name(self, name: str) -> str:
        """Gives a list's current name, following any renames since it was called `name`."""
        seen: set[str] = set()
        while name_key(name) not in seen and name not in self:
            seen.add(name_key(name))
            with suppress(OSError, ValueError):
                name = self._event_file(name, _RENAMED).read_text(encoding="utf-8").strip()
        # A rename may have changed only the capitals.
        return self._find(name, self.own_names)[0] if self.has_own(name) else name

    def remove(self, name: str) -> str:
        """Deletes one of the player's lists, and gives its name as it is written."""
        name, path = self._find_own(name, "removed")
        with self._os_errors_reported("remove", name):
            path.unlink(missing_ok=True)
            self._event_file(name, _RENAMED).unlink(missing_ok=True)
            self._event_file(name, _REMOVED).touch(0o600)
        return name

    def was_removed(self, name: str) -> bool:
        """Returns True if the player removed or renamed this list, but not if it just vanished."""
        # Unlike Path.exists, this never raises on a name that is too long.
        return not self.has_own(name) and os.path.exists(self._event_file(name, _REMOVED))  # noqa: PTH110

    def _language_of(self, name: str) -> str | None:
        """Gives the language of the player's list of this name, or None if it cannot be read."""
        with suppress(ListError):
            return self.load(name).language if self.has_own(name) else None
        return None

    def _event_file(self, name: str, event: str) -> Path:
        """Gives the path of the hidden file that records that a list was "removed" or "renamed"."""
        return self.folder / f".{file_name(name)}.{event}"

    def _write(self, name: str, lines: Iterable[str], *, replace: bool) -> None:
        """Writes the file of the list with this name."""
        existing = self._files().get(name_key(name))
        path = existing[1] if existing else self.folder / file_name(name)
        with self._os_errors_reported("save", name):
            is_written = write_lines(path, lines, replace=replace)
        if not is_written:
            raise _name_taken_error(name)

    def _new_lines(self, name: str, kept: WordList) -> Iterator[str]:
        """Gives the new lines for a list's file, keeping the comments that the file has now.

        If the file has anything else that would be lost, it is first copied to a .bak file.
        """
        _, path = self._find(name, self.own_names)
        report = self.examine(name)
        with self._os_errors_reported("save", name):
            content = path.read_bytes()
            if report.left_out or report.reading or not _is_utf8(content):
                suffixes = chain([".bak"], (f".{number}.bak" for number in count(2)))
                # Try each suffix until one is free.
                while not write_whole(path.with_suffix(next(suffixes)), [content], replace=False):
                    continue
        if report.reading:
            # In another layout, a line that starts with # may be a heading.
            return lines_of(kept)
        old_lines = re.split(r"\r\n|\r|\n", content.decode("utf-8-sig", errors="replace"))
        return with_comments(lines_of(kept), old_lines)

    def _find_own(self, name: str, action: str) -> tuple[str, Path]:
        """Gives the name and the file of one of the player's own lists, or raises ListError.

        `action` is for the message about a built-in pack, such as "renamed".
        """
        is_built_in = self.pack_for(name) or name_key(name) == MIXED
        if is_built_in and name_key(name) not in self._files():
            raise ListError(f"{quoted(name)} is built in. Only your own lists can be {action}.")
        return self._find(name, self.own_names)

    def _files(self) -> dict[str, tuple[str, Path]]:
        """Maps each list's `name_key` to its name and its file. A file put there by hand counts."""
        with suppress(OSError):
            texts = (path for path in self.folder.iterdir() if path.suffix.lower() == ".txt")
            paths = sorted(path for path in texts if path.name[0] != "." and path.is_file())
            return {name_key(name): (name, path) for path in paths if (name := list_name(path))}
        return {}

    def _find(self, name: str, candidates: Callable[[], list[str]]) -> tuple[str, Path]:
        """Gives a list's name as it is written, and its file.

        Raises ListError if there is no such list, suggesting the closest of the `candidates`.
        """
        if found := self._files().get(name_key(name)):
            return found
        by_key = {name_key(candidate): candidate for candidate in candidates()}
        typed = name_key(name)
        near = get_close_matches(typed, by_key) or [key for key in by_key if typed and typed in key]
        guesses = " or ".join(quoted(by_key[key]) for key in near[:3])
        advice = f"Did you mean {guesses}? " if near else ""
        raise ListError(
            f'There is no list named {quoted(name)}. {advice}"hangman words list" shows them all.'
        )

    @contextmanager
    def _os_errors_reported(self, action: str, name: str) -> Iterator[None]:
        """Turns a file system's error into a ListError: "Cannot save ...", with a remedy."""
        start = f"Cannot {action} {quoted(name)}"
        try:
            yield
        except UnicodeEncodeError:
            raise ListError(
                f"{start}: no file can have that name in this system's encoding. "
                "Choose a plainer name, or use a UTF-8 locale."
            ) from None
        except OSError as error:
            # Windows denies access, or reports a sharing violation, while a file is open elsewhere.
            code = getattr(error, "winerror", None)
            if code in _WINDOWS_FILE_IN_USE or (code == _WINDOWS_ACCESS_DENIED and error.filename2):
                raise ListError(
                    f"{start}: its file is open in another program, or is read-only. "
                    "Close it there, and try again."
                ) from None
            raise ListError(
                f"{start} in {shorten(str(self.folder), 300)}: {error.strerror}. "
                "Check that folder, or set HANGMAN_HOME to another."
            ) from None


def _name_taken_error(name: str) -> ListError:
    """Makes the error for adding a list under a name that is already in use."""
    return ListError(
        f"There is already a list named {quoted(name)}. "
        "Choose another name (--name), or replace that list (--replace)."
    )


def _checked_name(name: str) -> str:
    """Tidies a name for a player's list. Raises ListError if it is blank, too long or reserved."""
    name = tidy(name)
    if not any(map(str.isalnum, name)):
        raise ListError("A list's name needs a letter or a digit. Choose another name.")
    if len(name) > MAX_TITLE or len(file_name(name).encode()) > _LONGEST_FILE_NAME:
        raise ListError(f"{quoted(name)} is too long. Choose a name of up to {MAX_TITLE} letters.")
    if Library.is_reserved(name):
        raise ListError(
            f"{quoted(name)} is the name of a built-in pack. "
            f"Choose another name, such as {quoted('my ' + name)}."
        )
    return name


def _as_kept(word_list: WordList, name: str) -> WordList:
    """Gives the list as it will load once saved under this name.

    Raises ListError if it is empty.
    """
    entries, language = tuple(word_list.entries), word_list.language
    if not entries:
        raise ListError("A list needs at least one word.")
    if not all(map(_is_tidy, entries)):
        return list_of(entries, name, language)
    # Copying the entries, as `list_of` does, would double the memory that a million of them take.
    alphabets = alphabets_for((entry.word for entry in entries), language)
    return WordList(name, name, language, with_required_capitals(entries, language), alphabets)


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return True


def _is_tidy(entry: Entry) -> bool:
    """Returns True if saving the entry and loading it again would change nothing."""
    texts = (entry.word, entry.clue, entry.note, entry.group, *entry.stated_also)
    return all(tidy(text) == text for text in texts if text) and not why_unplayable(entry.word)
