"""The pack picker."""

from functools import partial

from hangman_textual.core.validation import printable
from hangman_textual.play.feedback import count
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.picker import Choice, ListDialog
from hangman_textual.words import builtin
from hangman_textual.words.library import MIXED


class PackDialog(ListDialog):
    heading = "Words"

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller

    def choices(self) -> list[Choice]:
        packs = list(map(builtin.load_pack, builtin.pack_names()))
        packs.sort(key=lambda pack: (pack.language != "en", pack.title))
        english = sum(len(pack.entries) for pack in packs if pack.language == "en")
        own = self.controller.session.dealer.shelf.library.own_names()
        return [
            Choice("Add a list from a file…", "", self._add_file),
            Choice("Add a list from pasted text…", "", self._add_pasted),
            *(self._pack(name, printable(name), "your list") for name in own),
            self._pack(MIXED, "Mixed English", count(english, "word")),
            *(self._pack(p.name, p.title, count(len(p.entries), "word")) for p in packs),
        ]

    def _pack(self, name: str, title: str, detail: str) -> Choice:
        is_current = name == self.controller.session.dealer.shelf.source
        return Choice(title, detail, partial(self._play, name), is_current)

    def _play(self, name: str) -> None:
        self.back_to_game()
        self.controller.do(partial(self.controller.session.choose_pack, name))

    def _add_file(self) -> None:
        from hangman_textual.tui.screens.add_list import FileDialog

        self.open(FileDialog(self.controller.session.dealer.shelf.library, self._play))

    def _add_pasted(self) -> None:
        from hangman_textual.tui.screens.add_list import PasteDialog

        self.open(PasteDialog(self.controller.session.dealer.shelf.library, self._play))
