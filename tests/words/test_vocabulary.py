"""Vocabulary as teachers and learners write it: the samples, and the corrections."""

import json
from pathlib import Path

import pytest

from hangman_textual.words.model import Corrections, Heading
from hangman_textual.words.reader import read_file

SAMPLES = Path(__file__).with_name("vocabulary")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def is_right(listed, expected):
    found = {entry.word: entry for entry in listed.entries}
    return sorted(entry.word for entry in listed.entries) == sorted(
        w for w, *_ in expected
    ) and all(
        (clue or "") in (found[word].clue or "") and (group or "") in (found[word].group or "")
        for word, clue, group in expected
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    sample = EXPECTED[name]
    listed = read_file(SAMPLES / name)
    if "options" in sample:
        option, value = (*sample["options"], True)[:2]
        is_warned = sample.get("unguessable") or option in " ".join(listed.warnings)
        assert is_warned or is_right(listed, sample["entries"])
        given = {option[2:].replace("-", "_"): value}
        language = given.pop("lang", None)
        listed = read_file(SAMPLES / name, language=language, corrections=Corrections(**given))
    assert is_right(listed, sample["entries"])
    faults = [each.reason for each in listed.skipped if not isinstance(each, Heading)]
    assert faults in ([], ["An image occlusion has no word to guess"])
