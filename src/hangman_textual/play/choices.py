"""The options and settings in force."""

from hangman_textual.core import RULES, Rules
from hangman_textual.play.options import Options, Settings
from hangman_textual.storage.store import Store


class Choices:
    """Holds the options, which last until the player quits, and the saved settings.

    An option overrides a setting of the same name.
    """

    def __init__(self, options: Options, store: Store | None) -> None:
        """With no store, the settings are the defaults, and changes are not kept."""
        self.options = options
        self.settings = Settings.from_stored(store.settings() if store else {}, options)
        self._store = store

    @property
    def rules(self) -> Rules:
        """The chosen rules, with the lives of --lives if that was given."""
        return RULES[self.settings.rules].with_lives(self.options.lives)

    def change_setting(self, name: str, value: str) -> None:
        """Changes a setting and saves it. It also replaces an option of the same name."""
        self.settings = self.settings._replace(**{name: value})
        if self._store:
            self._store.keep_setting(name, value)
        if name in ("art", "rules"):
            self.change_options(**{name: value})

    def change_options(self, **values: object) -> None:
        """Changes options until the player quits. An option overrides a setting of its name."""
        self.options = self.options._replace(**values)  # type: ignore[arg-type]
        self.settings = self.settings._replace(
            art=self.options.art or self.settings.art,
            rules=self.options.rules or self.settings.rules,
        )


def has_practised(store: Store) -> bool:
    """Whether the player has ever opened practice."""
    return "practises" in store.settings()


def note_practice(store: Store) -> None:
    """Remembers that the player has opened practice."""
    if not has_practised(store):
        store.keep_setting("practises", "yes")


def reminding_modes(store: Store) -> tuple[str, ...]:
    """The names of the modes whose `reminder` this player sees while playing another mode.

    Someone who has never opened practice is not told what is due. Only these modes are loaded to
    ask for a reminder, which saves memory.
    """
    return ("daily", "practice") if has_practised(store) else ("daily",)
