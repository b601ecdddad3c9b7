"""`python -m hangman_textual` is `hangman`."""

import sys

from hangman_textual.cli import main

sys.exit(main())
