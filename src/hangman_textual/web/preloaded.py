"""Imported once, by the process that each pupil's is forked from. They all share what it loads."""

import gc
from importlib import import_module

from hangman_textual.web import guest

guest.set_environment()
import_module("hangman_textual.tui.browser").warm_up()
# The collector would otherwise write to every object, and so copy the pages that hold them.
gc.collect()
gc.freeze()
