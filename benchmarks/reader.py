"""The reader's time and memory against the size of a list.

    python benchmarks/reader.py [SMALLEST]
    python benchmarks/reader.py limits
    python benchmarks/reader.py wrong

Each format is read at one size and at ten times that. A ratio near 10 means linear growth.
`limits` runs `hangman words add` on files at the size limits, and loads what it kept (not Windows).
`wrong` times `hangman words add` on tables of numbers, against a dictionary (not Windows).
"""

import io
import os
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, product
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import openpyxl

from hangman_textual.words.reader import examine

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


def workbook(rows: Iterable[Sequence[object]]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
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
        examine(data, "benchmark")
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    examine(data, "benchmark")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak / 1e6


def lines(template: str, count: int = 999_000, encoding: str = "utf-8") -> Iterator[bytes]:
    words = map("".join, islice(product(ascii_lowercase, repeat=5), count))
    return (template.format(word, index % 50).encode(encoding) for index, word in enumerate(words))


def between(top: str, middle: Iterator[bytes], end: str) -> Iterator[bytes]:
    return chain([top.encode()], middle, [end.encode()])


def zipped(part: str, content: Iterator[bytes], others: dict[str, str]) -> Iterator[bytes]:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        with archive.open(part, "w") as file:
            file.writelines(content)
        for name, other in others.items():
            archive.writestr(name, other)
    yield data.getvalue()


def sheet() -> Iterator[bytes]:
    rows = lines('<row><c t="str"><v>{0}</v></c></row>')
    links = '<Relationships><Relationship Id="{}" Type="{}" Target="{}"/></Relationships>'
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
    others = {
        "_rels/.rels": links.format("w", kind + "officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": '<workbook><sheet name="A" r:id="a"/></workbook>',
        "xl/_rels/workbook.xml.rels": links.format("a", kind + "worksheet", "worksheets/a.xml"),
    }
    content = between("<worksheet><sheetData>", rows, "</sheetData></worksheet>")
    return zipped("xl/worksheets/a.xml", content, others)


AT_THE_LIMITS: dict[str, Callable[[], Iterator[bytes]]] = {
    "13 columns": lambda: lines("{0},the {0}" + ",ab" * 11 + "\n"),
    "19 million cells": lambda: lines("{0},{0}" + ",x" * 17 + "\n"),
    "notes and groups": lambda: lines("Week {1}\tder {0}, -e\ta clue to this {0} 🙂\n"),
    "grows as UTF-8": lambda: lines("{0}é\t" + "é" * 42 + "\n", encoding="cp1252"),
    "JSON records": lambda: between(
        "[", lines('{{"word":"{0}","clue":"a {0}","week":{1}}},'), "{}]"
    ),
    "Anki export": lambda: between("#html:true\n", lines("<b>{0}</b>\ta {0} 🙂<br>or so\n"), ""),
    "KVTML": lambda: between("<kvtml>", lines("<e><o>{0}</o><t>a clue to {0}</t></e>"), "</kvtml>"),
    "xlsx": sheet,
    "docx": lambda: zipped(
        "word/document.xml",
        between("<d>", lines("<p><r><t>{0} - a clue to {0}</t></r></p>"), "</d>"),
        {},
    ),
    "all skipped": lambda: lines("猫猫猫猫猫猫猫猫猫猫猫猫猫{1}\n"),
    "one 48 MB line": lambda: (b"lorem ipsum " * 1000 for _ in range(4000)),
}
_LOAD = (
    "import sys, pathlib; from hangman_textual.words.library import Library;"
    "Library(pathlib.Path(sys.argv[1])).load('big')"
)


class Usage(NamedTuple):
    """How a process ended, with its processor time and peak memory."""

    is_refused: bool
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        ending = "refused" if self.is_refused else "done"
        return f"{ending:8} {self.seconds:5.1f} s {self.megabytes:4.0f} MB"


def run(*arguments: str, home: str) -> Usage:
    """Runs Python with these arguments, and with this folder as hangman's home."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    child = subprocess.Popen(
        [sys.executable, *arguments], env=os.environ | {"HANGMAN_HOME": home}, **quiet
    )
    _, status, used = os.wait4(child.pid, 0)
    megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Usage(bool(status), used.ru_utime + used.ru_stime, megabytes)


def limits() -> None:
    print(f"{'file':18} {'MB':>3}  {'words add':24} load by name")
    for name, content in AT_THE_LIMITS.items():
        with tempfile.TemporaryDirectory() as home:
            path = Path(home, "big.csv")
            with path.open("wb") as file:
                file.writelines(content())
            added = run("-m", "hangman_textual", "words", "add", str(path), home=home)
            loaded = "" if added.is_refused else run("-c", _LOAD, f"{home}/lists", home=home)
            print(f"{name:18} {path.stat().st_size / 1e6:3.0f}  {added!s:24} {loaded}", flush=True)


def numbers(rows: int) -> list[list[float]]:
    """Rows of seven random numbers, which take about 40 bytes each as CSV."""
    chance = random.Random(1)
    return [[round(chance.uniform(0, 100), 2) for _ in range(7)] for _ in range(rows)]


def as_csv(rows: list[list[float]]) -> bytes:
    return "".join(",".join(map(str, row)) + "\n" for row in rows).encode()


def wrong_files() -> None:
    """Each file's time is also given as a ratio to that of the first, a dictionary."""
    files: dict[str, Callable[[], bytes]] = {
        "370,000 words.txt": lambda: b"".join(lines("{0}\n", count=370_000)),
        "150,000 rows.csv": lambda: as_csv(numbers(150_000)),
        "980,000 rows.csv": lambda: as_csv(numbers(98_000)) * 10,
        "150,000 rows.xlsx": lambda: workbook(numbers(150_000)),
    }
    dictionary_seconds = 0.0
    for name, content in files.items():
        with tempfile.TemporaryDirectory() as home:
            path = Path(home, name)
            path.write_bytes(content())
            added = run("-m", "hangman_textual", "words", "add", str(path), home=home)
            dictionary_seconds = dictionary_seconds or added.seconds
            ratio = added.seconds / dictionary_seconds
            print(
                f"{name:18} {path.stat().st_size / 1e6:3.0f} MB  {added}  {ratio:.1f}x", flush=True
            )


def main() -> None:
    if sys.argv[1:] == ["limits"]:
        limits()
        return
    if sys.argv[1:] == ["wrong"]:
        wrong_files()
        return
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
