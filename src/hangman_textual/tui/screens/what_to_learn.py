"""The dialog in which practice asks which list the player would like to learn."""

from hangman_textual.play.commands import ChooseWords
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.packs import ListOrGroup, PackDialog


class WhatToLearnDialog(PackDialog):
    """The Words dialog, with only the rows that lead to one list to learn."""

    heading = "What would you like to learn?"
    has_extras = False

    def __init__(self, controller: Controller) -> None:
        def learn(words: ListOrGroup) -> None:
            self.back_to_game()
            controller.do(ChooseWords(words.source, words.group))

        super().__init__(controller.session.lists, learn)
