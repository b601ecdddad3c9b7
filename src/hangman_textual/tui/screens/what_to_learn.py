"""The dialog in which practice asks which list the player would like to learn."""

from hangman_textual.play.commands import ChooseWords
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.packs import PackDialog, Words


class WhatToLearnDialog(PackDialog):
    """The lists of the Words dialog, without the mix of all English packs, which is no course."""

    heading = "What would you like to learn?"

    def __init__(self, controller: Controller) -> None:
        def learn(words: Words) -> None:
            self.back_to_game()
            controller.do(ChooseWords(words.source, words.group))

        super().__init__(controller.session.lists, learn)
