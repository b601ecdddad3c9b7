"""The baseline: a Textual app with a single Static, which changes on each key."""

from textual.app import App
from textual.widgets import Static


class Baseline(App):
    def compose(self):
        yield Static("lives left")

    def on_key(self, event):
        self.query_one(Static).update(f"letter {event.key.upper()} ")


Baseline().run()
