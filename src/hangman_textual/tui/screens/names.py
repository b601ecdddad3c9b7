"""A dialog for the name of a class or a pupil, or for the names of teams."""

from collections.abc import Callable, Sequence
from functools import partial

from hangman_textual.core import HangmanError
from hangman_textual.tui.screens.menu_list import MenuItem
from hangman_textual.tui.screens.search import SearchDialog


class NamesDialog(SearchDialog):
    """Lets the user choose one of the `suggestions`, or type another name.

    An empty suggestion is shown as "None". `take` is called with the chosen name, and raises
    HangmanError to refuse it.
    """

    def __init__(
        self,
        heading: str,
        placeholder: str,
        suggestions: Sequence[str],
        take: Callable[[str], None],
        current: str | None = None,
    ) -> None:
        super().__init__()
        self.heading, self.placeholder = heading, placeholder
        self._suggestions, self._take, self._current = suggestions, take, current

    def sections(self) -> dict[str, list[MenuItem]]:
        typed = self.typed.strip()
        names = dict.fromkeys([typed, *self._suggestions] if typed else self._suggestions)
        items = [
            MenuItem(name or "None", run=partial(self._try, name), is_current=name == self._current)
            for name in names
        ]
        return {"": items}

    def _try(self, name: str) -> None:
        try:
            self._take(name)
        except HangmanError as error:
            self.show_error(str(error))
