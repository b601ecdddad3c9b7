"""The dialogs that choose the words: a list, found by typing, and then one of its groups."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.wording import count
from hangman_textual.tui.screens.add_list import FileDialog, PasteDialog
from hangman_textual.tui.screens.dialog import Dialog
from hangman_textual.tui.screens.editor import EditorDialog
from hangman_textual.tui.screens.menu_list import MenuItem
from hangman_textual.tui.screens.save_copy import SaveCopyDialog
from hangman_textual.tui.screens.search import SearchDialog
from hangman_textual.words.library import Library, Saved
from hangman_textual.words.packs import english_pack_names, load_pack, pack_names
from hangman_textual.words.reader import Report
from hangman_textual.words.request import MIXED
from hangman_textual.words.word_list import WordList

_NEWS_SECONDS = 12


class ListOrGroup(NamedTuple):
    """A whole list or one of its groups, which the player can choose to play."""

    # The list's name, or its file's path, as `Lists.choose` takes it.
    source: str
    # None for the whole list.
    group: str | None
    title: str
    # How many words it has.
    size: int


Pick = Callable[[ListOrGroup], None]


def words_in_play(lists: Lists) -> ListOrGroup:
    """The list or the group that is being played."""
    if not lists.chosen:
        return _mixed()
    return ListOrGroup(lists.source, lists.group, lists.title, len(lists.chosen.entries))


@cache
def _mixed() -> ListOrGroup:
    """All the English packs together."""
    packs = map(load_pack, english_pack_names())
    words = {entry.word for pack in packs for entry in pack.entries}
    return ListOrGroup(MIXED, None, "Mixed English", len(words))


def _whole(source: str, word_list: WordList) -> ListOrGroup:
    """A whole list, in which a word that is in several groups counts once."""
    return ListOrGroup(
        source, None, word_list.title, len({entry.word for entry in word_list.entries})
    )


def _groups(source: str, word_list: WordList) -> list[ListOrGroup]:
    """Each of a list's groups."""
    sizes = Counter(entry.group for entry in word_list.entries if entry.group)
    return [
        ListOrGroup(source, name, f"{word_list.title} · {name}", n) for name, n in sizes.items()
    ]


def _packs() -> dict[str, WordList]:
    """The built-in packs by their sources, in the order of their titles."""
    packs = sorted(map(load_pack, pack_names()), key=lambda pack: pack.title)
    return {Library.builtin_name(pack.name): pack for pack in packs}


def _item(label: str, words: ListOrGroup, pick: Pick, current: ListOrGroup) -> MenuItem:
    """The line that picks these words, which is marked if they are the current ones."""
    is_current = (words.source, words.group) == (current.source, current.group)
    return MenuItem(label, count(words.size, "word"), partial(pick, words), is_current)


class PackDialog(SearchDialog):
    """Chooses a list, and leads to adding, editing and copying one. `pick` is given the choice."""

    heading = "Words"
    # Whether it also offers the mix of all English packs, and to edit or copy a list.
    has_extras = True

    def __init__(self, lists: Lists, pick: Pick, current: ListOrGroup | None = None) -> None:
        super().__init__()
        self._library = lists.library
        self._own = lists.library.own_names()
        self._pick = pick
        current = current or words_in_play(lists)
        pack = lists.library.pack_for(current.source)
        self._current = current._replace(source=Library.builtin_name(pack)) if pack else current
        # The player's other lists may be long, so each is read only when it is chosen.
        is_own = lists.chosen and not lists.library.pack_for(lists.source)
        self._loaded = {lists.source: lists.load(lists.source)} if is_own else {}

    def sections(self) -> dict[str, list[MenuItem]]:
        """Gives the items by heading: the player's lists, the packs, and any groups found."""
        packs = _packs()
        current = self._current
        files = [
            self._list(source, word_list)
            for source, word_list in self._loaded.items()
            if source not in self._own
        ]
        own = [
            MenuItem(name, "your list", partial(self._open_own, name), name == current.source)
            for name in self._own
        ]
        adding = [
            MenuItem("Add a list from a file…", run=partial(self._add, FileDialog)),
            MenuItem("Add a list from pasted text…", run=partial(self._add, PasteDialog)),
        ]
        tools = [
            MenuItem("Edit a list…", run=self._choose_one_to_edit),
            MenuItem("Save a copy of a list…", run=self._choose_one_to_copy),
        ]
        mix = [_item(_mixed().title, _mixed(), self._pick, current)]
        if not self.has_extras:
            tools, mix = [], []
        english = [self._list(name, pack) for name, pack in packs.items() if pack.language == "en"]
        others = [self._list(name, pack) for name, pack in packs.items() if pack.language != "en"]
        # Groups are too many to list, until a search narrows them.
        searched = self._loaded | packs if self.typed.strip() else {}
        groups = [words for each in searched.items() for words in _groups(*each)]
        return {
            "Your lists": [*files, *own, *adding, *tools],
            "Languages": [*mix, *others],
            "English topics": english,
            "Groups": [_item(words.title, words, self._pick, current) for words in groups],
        }

    def _list(self, source: str, word_list: WordList) -> MenuItem:
        """The line for a list that has been read, with its size."""
        size = count(len(word_list.entries), "word")
        groups = len(word_list.groups)
        if groups > 1 and not self.is_narrow:
            size += f", {groups} groups"
        run = partial(self._open, source, word_list)
        return MenuItem(word_list.title, size, run, source == self._current.source)

    def _open(self, source: str, word_list: WordList) -> None:
        """Picks a list, or first asks which of its groups."""
        if len(word_list.groups) > 1:
            self.open(GroupDialog(source, word_list, self._pick, self._current))
        elif self.is_active:
            self._pick(_whole(source, word_list))

    def _open_own(self, name: str) -> None:
        """Reads one of the player's lists in a thread, and then opens it."""
        self.run_in_background(partial(self._library.load, name), partial(self._open, name))

    def _add(self, dialog: type[FileDialog | PasteDialog]) -> None:
        self.open(dialog(self._library, self._play_saved))

    def _choose_one_to_edit(self) -> None:
        def editor(report: Report) -> Dialog:
            return EditorDialog(self._library, report, self._play_saved)

        self.open(WhichListDialog(self._library, "Edit which list?", "A copy of a pack", editor))

    def _choose_one_to_copy(self) -> None:
        def copier(report: Report) -> Dialog:
            return SaveCopyDialog(report.word_list)

        self.open(WhichListDialog(self._library, "Save a copy of which list?", "Packs", copier))

    def _play_saved(self, saved: Saved) -> None:
        """Shows any warnings about a list that was just added or edited, and then chooses it."""
        name = saved.word_list.name
        self.close_dialogs_above()
        if saved.news:
            self.notify(saved.news, severity="warning", timeout=_NEWS_SECONDS, markup=False)
        self._own = self._library.own_names()
        self._loaded = {}
        self.refresh_items(name)
        self._open_own(name)


class WhichListDialog(SearchDialog):
    """Chooses one of the player's lists or a pack, and opens the next dialog on it."""

    def __init__(
        self,
        library: Library,
        heading: str,
        packs_heading: str,
        next_dialog: Callable[[Report], Dialog],
    ) -> None:
        super().__init__()
        self.heading = heading
        self._library = library
        self._packs_heading = packs_heading
        self._next_dialog = next_dialog

    def sections(self) -> dict[str, list[MenuItem]]:
        return {
            "Your lists": [self._list(name, name) for name in self._library.own_names()],
            self._packs_heading: [self._list(name, pack.title) for name, pack in _packs().items()],
        }

    def _list(self, name: str, title: str) -> MenuItem:
        def go_on(report: Report) -> None:
            self.open(self._next_dialog(report))

        read = partial(self._library.examine, name)
        return MenuItem(title, run=partial(self.run_in_background, read, go_on))


class GroupDialog(SearchDialog):
    """Chooses one of a list's groups, or the whole list."""

    def __init__(self, source: str, word_list: WordList, pick: Pick, current: ListOrGroup) -> None:
        super().__init__()
        self.heading = word_list.title
        self._whole = _item("The whole list", _whole(source, word_list), pick, current)
        self._groups = [
            _item(words.group or "", words, pick, current) for words in _groups(source, word_list)
        ]

    def sections(self) -> dict[str, list[MenuItem]]:
        return {"": [] if self.typed.strip() else [self._whole], "Groups": self._groups}
