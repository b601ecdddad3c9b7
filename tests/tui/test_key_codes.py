import random

import pytest
from textual._xterm_parser import XTermParser
from textual.events import Key

from hangman_textual.tui.key_codes import mend_parser


def keys(text):
    mend_parser()
    return [event.key for event in XTermParser().feed(text) if isinstance(event, Key)]


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("1089;5u", ["ctrl+c"]),
        ("1081;5u", ["ctrl+q"]),
        ("1103;69u", ["ctrl+z"]),
        ("968;5u", ["ctrl+c"]),
        ("1089::99;5u", ["ctrl+c"]),
        ("1489::99;5:1u", ["ctrl+c"]),
        ("106::99;5u", ["ctrl+j"]),
        ("1089::99;;1089u", ["с"]),
        ("1089u", ["с"]),
        ("97:65;2;65u", ["A"]),
        ("97;1:3u", []),
        ("99999999u", []),
        ("97;;99999999999999999999u", []),
        ("A", ["up"]),
        ("1;5D", ["ctrl+left"]),
        ("3~", ["delete"]),
        ("Z", ["shift+tab"]),
    ],
)
def test_a_code_gives_the_key_that_was_meant(code, wanted):
    assert keys(f"\x1b[{code}x") == [*wanted, "x"]


def test_the_key_after_any_sequence_arrives():
    rng = random.Random(1)
    parts = (*";;::<?$-", "0", "1", "5", "48", "99", "1089", "55296", "1114112", "9" * 20, "²", "٣")
    for _ in range(3000):
        code = "".join(rng.choices(parts, k=rng.randrange(8))) + rng.choice("uuu~AHRMmty")
        assert keys(f"\x1b[{code}\x1b[120u")[-1] == "x", code


def test_a_click_in_a_window_of_no_pixels_is_dropped():
    assert keys("\x1b[48;24;80;0;0t\x1b[<0;5;5Mx") == ["x"]
