import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_textual.core import CLASSIC, STARS, Game, Move, Tile
from hangman_textual.core.languages import LANGUAGES

secrets = st.text(string.ascii_lowercase + " '-", max_size=30)
letters = st.sampled_from(string.ascii_lowercase)
moves = st.one_of(
    st.builds(Move, st.sampled_from(["letter", "letter", "reveal"]), letters),
    st.builds(Move, st.just("letter"), st.text(max_size=2)),
    st.builds(Move, st.just("phrase"), secrets),
    st.just(Move("clue")),
)
rules = st.builds(
    lambda base, n: base.with_lives(n), st.sampled_from([CLASSIC, STARS]), st.integers(1, 12)
)


def after(game, guesses):
    for character in guesses:
        game = game.guess(character)
    return game


@given(secrets, rules, st.lists(moves, max_size=40))
def test_what_holds_after_any_moves(secret, rules, moves):
    game = Game(secret, rules)
    for move in moves:
        before, game = game, game.play(move)
        assert before.lives_left - game.lives_left in (0, 1)
        assert game.lives_left >= 0
        assert (game.outcome == "lost") == (game.lives_left == 0)
        assert game.play(move) is game
        if before.over:
            assert game is before
        if move.kind == "reveal" and not before.over:
            assert not game.over
    assert game.missed == "".join(sorted(set(game.tried) - set(secret)))
    if game.outcome != "won":
        shown = set(game.tried + " '-")
        assert game.board.masked == "".join(c if c in shown else rules.blank for c in secret)


@given(secrets, st.lists(letters, max_size=5))
def test_a_board_holds_no_hidden_letter(secret, guesses):
    game = after(Game(secret), guesses)
    assert not game.hidden_keys & {tile.text for tile in game.board.tiles}


@given(secrets, st.permutations(string.ascii_lowercase))
def test_the_secrets_own_letters_win_in_any_order(secret, order):
    game = after(Game(secret), [letter for letter in order if letter in secret])
    assert (game.outcome, game.lives_lost, game.board.masked) == ("won", 0, secret)


@pytest.mark.parametrize(("rules", "misses", "masked"), [(CLASSIC, 6, "_-_"), (STARS, 7, "*-*")])
def test_which_miss_loses(rules, misses, masked):
    game = after(Game("z-z", rules), "abcdefg"[: misses - 1])
    assert (game.outcome, game.board.masked) == ("playing", masked)
    assert game.guess("q").board.tiles == (
        Tile("z", "unfound"),
        Tile("-", "given"),
        Tile("z", "unfound"),
    )


@pytest.mark.parametrize("lives", [0, 13])
def test_lives_are_bounded(lives):
    with pytest.raises(ValueError, match="1 to 12"):
        CLASSIC.with_lives(lives)


def test_a_whole_phrase_ignores_case_accents_and_signs_but_not_digits():
    game = Game("Café R2-D2")
    assert game.play(Move("phrase", "cafe r2d2!")).outcome == "won"
    wrong = game.play(Move("phrase", "cafe r3d3"))
    assert wrong.lives_left == 5
    assert wrong.play(Move("phrase", "CAFE R3 D3")) is wrong
    assert game.play(Move("phrase", "22")) is game


@pytest.mark.parametrize(
    ("language", "secret", "guesses", "masked"),
    [
        ("fr", "Élève", "e", "É_è_e"),
        ("es", "niño", "N", "n___"),
        ("es", "Ñu", "ñ", "Ñ_"),
        ("de", "Straße", "s", "S_____"),
        ("de", "Straße", "ẞ", "____ß_"),
        ("sv", "åka", "a", "__a"),
        ("ru", "йети", "и", "___и"),
        ("ru", "молоко\u0301", "о", "_о_о_о\u0301"),
        ("tr", "Işık İki", "ı", "I_ı_ ___"),
        ("tr", "Işık İki", "İ", "____ İ_i"),
        ("el", "Σοφός", "σ", "Σ___ς"),
        ("en", "R2_D2!", "", "_2__2!"),
    ],
)
def test_which_key_reveals_which_letter(language, secret, guesses, masked):
    assert (
        after(Game(secret, alphabet=LANGUAGES[language].alphabet), guesses).board.masked == masked
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_has_its_own_label_which_presses_it(language):
    alphabet = LANGUAGES[language].alphabet
    assert [alphabet.key_for(alphabet.label(key)) for key in alphabet.letters] == [
        *alphabet.letters
    ]
