"""The misses that evil mode forces, beside keeping the largest family, and its default lives.

python benchmarks/evil.py
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from time import process_time

from solver import WAMERICAN, Player, commonest_letter, read_words

from hangman_textual.core import CLASSIC, Game, Move
from hangman_textual.solver import Solver
from hangman_textual.solver.adversary import Adversary, hardest_families
from hangman_textual.solver.dictionary import english_words, familiar_words
from hangman_textual.words.packs import simple_words

LENGTHS = range(5, 11)
ENDLESS = 26

Dodge = Callable[[Game, Move], str]


def largest_family(words: list[str]) -> Dodge:
    solver = Solver(words)

    def dodge(game: Game, move: Move) -> str:
        families = defaultdict(list)
        for word in solver.words_that_fit(game.pattern, game.missed):
            families[tuple(c == move.value for c in word)].append(word)
        return max(families.values(), key=lambda f: (len(f), move.value not in f[0]))[0]

    return dodge


def misses(player: Player, dodge: Dodge, stand_in: str, lives: int = ENDLESS) -> int:
    game = Game(stand_in, CLASSIC._replace(lives=lives))
    while not game.over:
        move = Move("letter", player(game.pattern, game.missed, game.lives_left))
        game = game._replace(secret=dodge(game, move)).play(move)
    return game.lives_lost


def of_length(words: list[str], length: int) -> list[str]:
    return [word for word in words if len(word) == length]


def slowest_opening(words: list[str]) -> float:
    """The first move has the most words to consider."""
    adversary, slowest = Adversary(words), 0.0
    for stand_in in {len(word): word for word in words}.values():
        for letter in "eastq":
            start = process_time()
            adversary.dodge(Game(stand_in), Move("letter", letter))
            slowest = max(slowest, process_time() - start)
    return slowest


def compare_on_wamerican() -> None:
    words = read_words(WAMERICAN)
    player, dodges = commonest_letter(words), (largest_family(words), Adversary(words).dodge)
    print("Misses forced on the commonest-letter player, on wamerican")
    print("letters  largest family  look-ahead")
    for length in LENGTHS:
        greedy, ahead = (misses(player, dodge, of_length(words, length)[0]) for dodge in dodges)
        print(f"{length:7} {greedy:15} {ahead:11}")


def outcomes(player: Player, words: list[str], game: Game) -> Iterator[Game]:
    """Every way the round can end, whichever stand-in settles the adversary's ties."""
    if game.over:
        yield game
        return
    letter = player(game.pattern, game.missed, game.lives_left)
    untried = "".join(key for key in game.alphabet.letters if key not in game.tried)
    for family in hardest_families(words, letter, untried, game.lives_left):
        yield from outcomes(player, family, game._replace(secret=family[0]).guess(letter))


def find_lives(pool: list[str]) -> None:
    player, greedy = Solver(english_words() + simple_words()).best_letter, largest_family(pool)
    print("\nThe fewest lives with which the solver always wins, and the misses then forced on it")
    print("letters  words  lives  largest family  look-ahead")
    for length in LENGTHS:
        words = of_length(pool, length)
        for lives in range(1, ENDLESS):
            ends = list(outcomes(player, words, Game(words[0], CLASSIC._replace(lives=lives))))
            if all(game.outcome == "won" for game in ends):
                break
        lost = [game.lives_lost for game in ends]
        forced = f"{misses(player, greedy, words[0], lives):15} {min(lost):5} to {max(lost):2}"
        print(f"{length:7} {len(words):6} {lives:6} {forced}", flush=True)


def main() -> None:
    pool = sorted({*familiar_words(), *simple_words()})
    if WAMERICAN.is_file():
        compare_on_wamerican()
    else:
        print(f"{WAMERICAN} is missing; install Debian's wamerican for the first table.")
    find_lives(pool)
    # Words spelled backwards bring the dictionary up to the size of a very large list.
    large = list(dict.fromkeys(english_words() + [word[::-1] for word in english_words()]))
    print("\nSlowest dodge, in CPU time")
    for words in (pool, large[:100_000]):
        print(f"{len(words):7,} words: {slowest_opening(words) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
