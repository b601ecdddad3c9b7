"""Loads the built-in words' ratings, which scripts/rate_words.py works out in advance."""

from functools import cache
from pathlib import Path

# Each line of a table is a pack's name, a word as the pack writes it, and a value.
DIFFICULTY = Path(__file__).parents[1] / "data" / "difficulty.tsv"
PAR = DIFFICULTY.with_name("par.tsv")


def difficulty(pack: str) -> dict[str, float]:
    """Maps each of a pack's words to its difficulty; higher is harder. Empty if it is not rated."""
    return {word: float(score) for word, score in rows(DIFFICULTY, pack).items()}


def par(pack: str, word: str, lives: int) -> int | None:
    """Gives how many misses the solver makes on a word with this many lives, or None if unknown.

    If the solver loses, that is all of the lives.
    """
    # A digit for each number of lives from 1 up, with a for 10, b for 11 and so on.
    digits = rows(PAR, pack).get(word, "")
    return int(digits[lives - 1], 36) if 0 < lives <= len(digits) else None


@cache
def rows(table: Path, pack: str) -> dict[str, str]:
    """Maps each of a pack's words to its value in the file DIFFICULTY or PAR. It may be empty."""
    text = table.read_bytes()
    line_start = f"\n{pack}\t".encode(errors="replace")
    if line_start not in text:
        return {}
    # A pack's lines are together, so the rest of the table is never decoded.
    start = text.index(line_start) + 1
    end = text.index(b"\n", text.rindex(line_start) + 1)
    lines = text[start:end].decode().splitlines()
    return {word: value for _, word, value in (line.split("\t") for line in lines)}
