from hypothesis import given
from hypothesis import strategies as st

from hangman_textual.core import CLASSIC, Game, Move
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.solver.adversary import Adversary
from hangman_textual.solver.dictionary import familiar_words

words = st.text("abcde", min_size=3, max_size=3) | st.text("abc -", min_size=2, max_size=4)
moves = st.one_of(
    st.builds(Move, st.just("letter"), st.sampled_from("abcdef")),
    st.builds(Move, st.just("phrase"), words),
    st.builds(Move, st.just("reveal"), st.sampled_from("abcde")),
)


def answer(adversary, game, move):
    return game._replace(secret=adversary.dodge(game, move)).play(move)


def seen(game):
    return game.pattern, game.missed, game.lives_left, game.outcome


def letter(key):
    return Move("letter", key)


@given(st.lists(words, max_size=40), words, st.lists(moves, min_size=4, max_size=12))
def test_it_never_lies(pool, stand_in, played):
    adversary, game = Adversary(pool), Game(stand_in)
    answers = [seen(game)]
    for move in played:
        if game.allows(move):
            game = game.play(move) if move.kind == "reveal" else answer(adversary, game, move)
            answers.append(seen(game))

    honest = [Game(game.secret)]
    for move in game.moves:
        honest.append(honest[-1].play(move))
    assert list(map(seen, honest)) == answers
    assert game.secret in [*pool, stand_in]


def test_it_looks_past_the_largest_family():
    # One more guess tells the five words with an x apart; the three that rhyme cost two misses.
    pool = ["xaab", "xaba", "xbaa", "xabb", "xbab", "cold", "fold", "gold"]
    assert Adversary(pool).dodge(Game("xaab"), letter("x")) in ("cold", "fold", "gold")


def test_it_takes_the_last_life_when_it_can():
    adversary = Adversary(["bat", "cat", "fat", "hat", "mat", "dog"])
    assert adversary.dodge(Game("cat"), letter("a")) == "cat"
    assert adversary.dodge(Game("cat", CLASSIC.with_lives(1)), letter("a")) == "dog"


def test_it_dodges_a_phrase_until_one_word_is_left():
    adversary = Adversary(["ice cream", "red dress", "elephants"])
    game = answer(adversary, Game("Ice cream"), Move("phrase", "ICE-CREAM!"))
    assert (game.secret, game.lives_lost) == ("red dress", 1)
    assert answer(adversary, game, Move("phrase", "red dress")).outcome == "won"


def test_the_stand_in_is_a_candidate_and_is_returned_in_keys():
    game = Game("Ñandú", alphabet=LANGUAGES["es"].alphabet)
    assert Adversary([]).dodge(game, letter("a")) == "ñandu"
    assert Adversary(["perro"]).dodge(game, letter("e")) == "ñandu"


def test_the_same_guesses_end_on_different_words():
    adversary, endings = Adversary(familiar_words()), set()
    for stand_in in ("planet", "garden", "silver", "monkey", "pencil", "basket"):
        game = Game(stand_in)
        for key in "etaoinshrdlu":
            if not game.over:
                assert adversary.dodge(game, letter(key)) == adversary.dodge(game, letter(key))
                game = answer(adversary, game, letter(key))
        assert game.outcome == "lost"
        endings.add(game.secret)
    assert len(endings) > 1


def test_the_candidates_agree_with_every_answer():
    adversary = Adversary(["bat", "cat", "cot", "dog", "hat", "taat", "tat"])
    game = Game("rat").guess("t").guess("o").play(Move("phrase", "Hat"))
    assert adversary.candidates(game) == ["bat", "cat", "rat"]
    assert adversary.candidates(game.play(Move("phrase", "rat"))) == ["rat"]


def test_it_knows_an_answer_in_another_spelling():
    german = LANGUAGES["de"].alphabet
    adversary = Adversary(["größe", "blume"])
    game = answer(adversary, Game("größe", alphabet=german), Move("phrase", "groesse"))
    assert (game.secret, adversary.candidates(game)) == ("blume", ["blume"])
