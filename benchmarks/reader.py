"""The reader's time and memory against the size of a list.

    python benchmarks/reader.py [SMALLEST]

Each format is read at one size and at ten times that. A ratio near 10 means linear growth.
"""

import io
import random
import sys
import time
import tracemalloc
from collections.abc import Callable

import openpyxl

from hangman_textual.words.reader import read_bytes

Pairs = list[tuple[str, str]]


def made_up(count: int) -> Pairs:
    chance = random.Random(1)
    words = ("".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=9)) for _ in range(count))
    return [(word, f"a clue, to {word[::-1]}") for word in words]


def text(
    template: str, top: str = "", end: str = "", encoding: str = "utf-8"
) -> Callable[[Pairs], bytes]:
    return lambda pairs: (top + "".join(template.format(*pair) for pair in pairs) + end).encode(
        encoding
    )


def workbook(pairs: Pairs) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for pair in pairs:
        sheet.append(pair)
    book.save(data := io.BytesIO())
    return data.getvalue()


FORMATS = {
    "a word a line": text("{}\n"),
    "word - clue": text("{} - {}\n"),
    "quoted CSV": text('{},"{}"\r\n', top="Word,Clue\r\n"),
    "cp1252 TSV": text("{}é\t{}\r\n", encoding="cp1252"),
    "Anki": text("<b>{}</b>\t{}<br>\n", top="#separator:tab\n#html:true\n"),
    "KVTML": text("<e><o>{}</o><t>{}</t></e>\n", top="<kvtml>", end="</kvtml>"),
    "xlsx": workbook,
}


def measure(data: bytes) -> tuple[float, float]:
    """The best processor time of three reads, and the peak megabytes of one more."""
    seconds = []
    for _ in range(3):
        start = time.process_time()
        read_bytes(data, "benchmark")
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    read_bytes(data, "benchmark")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak / 1e6


def main() -> None:
    small = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    print(f"{10 * small:,} entries, and the ratio to {small:,}")
    print(f"{'format':14} {'seconds':>8} {'ratio':>6} {'peak MB':>8} {'ratio':>6}")
    for name, write in FORMATS.items():
        base_seconds, base_peak = measure(write(made_up(small)))
        seconds, peak = measure(write(made_up(10 * small)))
        print(
            f"{name:14} {seconds:8.2f} {seconds / base_seconds:6.1f} "
            f"{peak:8.0f} {peak / base_peak:6.1f}"
        )


if __name__ == "__main__":
    main()
