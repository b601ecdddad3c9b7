"""How long a run lasts, for two players.

The guesser is the simulated player, who reads no clue and never answers early. The expert knows
every word from its clue, and takes it for as long as the hearts allow; then guesses like the other.

python -m benchmarks.run [--runs 500] [PACK ...]
"""

import argparse
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from hangman_textual.play.commands import Action, Guess
from hangman_textual.play.options import Options
from hangman_textual.play.session import Session
from hangman_textual.play.setup import open_session, prepare
from hangman_textual.play.sources.solvers import Solvers
from hangman_textual.solver.difficulty import Rater

# The words that a run should last.
AIMS = {"guesser": (6, 12), "expert": (1, 25)}


def guess_word(session: Session, solvers: Solvers, seed: int) -> None:
    """Plays the round in hand with as many misses as the simulated player makes on its word."""
    assert session.round
    game = session.round.game
    rater = Rater(solvers.solver(session.round.source, game.alphabet), seed=seed)
    misses = round(rater.mean_misses(game.alphabet.spell(game.secret), runs=1))
    wrong = [key for key in game.alphabet.letters if key not in game.keys]
    for key in [*wrong[:misses], *game.hidden_keys]:
        session.do(Guess(key))


def words_played(session: Session, solvers: Solvers, seed: int, player: str) -> int:
    words = 0
    while (game := session.game) and session.round:
        words += 1
        if player == "expert":
            session.do(Action.HINT)
        if session.view.caption.clue:
            session.solve(game.secret)
            session.do(Action.PROCEED)
            continue
        guess_word(session, solvers, seed)
        session.do(Action.PROCEED)
    return words


def measure(pack: str, player: str, runs: int) -> None:
    lengths, solvers = [], None
    with TemporaryDirectory() as scratch:
        # The levels were rated with seed 0.
        for seed in range(1, runs + 1):
            options, lists = prepare(
                Options.from_flags(mode="run", pack=pack, seed=seed), Path(scratch)
            )
            solvers = solvers or Solvers(lists)
            session = open_session(options, lists, Path(scratch))
            lengths.append(words_played(session, solvers, seed, player))
            session.close()
    deciles = quantiles(lengths, n=10, method="inclusive")
    least, most = AIMS[player]
    usual = sum(least <= length <= most for length in lengths) / runs
    print(
        f"{pack:10} {player:8} median {deciles[4]:g} words, four in five from {deciles[0]:g} to "
        f"{deciles[8]:g}, all from {min(lengths)} to {max(lengths)}; "
        f"{usual:.0%} from {least} to {most}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the length of a run.")
    parser.add_argument("packs", nargs="*", default=["mixed", "animals", "food", "spanish"])
    parser.add_argument("--runs", type=int, default=500)
    arguments = parser.parse_args()
    for name in arguments.packs:
        for each in AIMS:
            measure(name, each, arguments.runs)
