"""The voice, and the real espeak-ng, which writes to a file here in place of a loudspeaker."""

import os
import shutil
import sys
import time
import wave

import psutil
import pytest

from hangman_textual import voice
from tests.support.commands import run
from tests.support.games import write_list

ESPEAK = shutil.which("espeak-ng")
needs_espeak = pytest.mark.skipif(
    not ESPEAK or sys.platform != "linux", reason="espeak-ng is not installed"
)


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Puts a shell script on the path under a voice's name."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    voice._working_command.cache_clear()

    def install(name, script):
        (folder / name).write_text(f"#!/bin/sh\ncd '{tmp_path}'\n{script}\n")
        (folder / name).chmod(0o755)

    yield install
    voice.stop()
    voice._working_command.cache_clear()


@pytest.fixture
def espeak(program):
    program("espeak-ng", f'echo "$@" >>arguments; tee -a said | {ESPEAK} -w sound.wav "$@"')


def seconds_of(word, language, folder):
    voice.speak(word, language)
    assert voice._speaking.wait() == 0
    with wave.open(str(folder / "sound.wav")) as sound:
        return sound.getnframes() / sound.getframerate()


@needs_espeak
@pytest.mark.parametrize(("word", "language"), [("niño", "es"), ("ёлка", "ru"), ("-q $(x)", "en")])
def test_the_word_goes_on_standard_input_and_makes_a_sound(espeak, tmp_path, word, language):
    assert seconds_of(word, language, tmp_path) > 0.4
    assert (tmp_path / "said").read_text("utf-8") == f" \n{word}\n"
    assert word not in (tmp_path / "arguments").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for espeak-ng")
@pytest.mark.parametrize("word", ["planet", "cats", "papá"])
def test_the_whole_word_reaches_a_program_that_drops_the_last_byte(program, tmp_path, word):
    program("espeak-ng", "head -c -1 >heard")
    voice.speak(word, "en")
    assert voice._speaking.wait() == 0
    assert (tmp_path / "heard").read_text("utf-8") == word


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for espeak-ng")
@pytest.mark.parametrize(
    ("complaint", "has_voice"),
    [
        ("error: No such file or directory", False),
        ("audio reopen error: Host is down", False),
        ("ALSA lib conf.c:5180:(evaluate) function refer returned error: No such file", True),
    ],
)
def test_a_computer_with_no_sound_device_has_no_voice(program, complaint, has_voice):
    program("espeak-ng", f"echo '{complaint}' >&2")
    assert voice.can_speak("en") == has_voice


@needs_espeak
@pytest.mark.parametrize(("language", "name"), [("en", "en-us"), ("es", "es")])
def test_espeak_has_the_accent_of_this_country(espeak, tmp_path, monkeypatch, language, name):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    assert voice.can_speak(language)
    assert f"-v {name} " in (tmp_path / "arguments").read_text()


@needs_espeak
def test_brackets_are_no_command(espeak, tmp_path):
    assert seconds_of("[[a]]", "en", tmp_path) > 0
    assert "[" not in (tmp_path / "said").read_text()


@needs_espeak
def test_a_language_may_have_no_voice(espeak):
    assert [voice.can_speak(code) for code in ("es", "tg", "", "--help")] == [True, *[False] * 3]


def test_a_computer_may_have_no_voice(program, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not voice.can_speak("en")


@needs_espeak
def test_a_word_cuts_short_the_one_before(program):
    program("espeak-ng", 'read word; [ -z "$word" ] || exec sleep 60')
    voice.speak("one", "en")
    first = voice._speaking
    voice.speak("two", "en")
    assert (first.poll() is None, voice._speaking.poll() is None) == (False, True)


MAC_VOICES = """\
Albert              en_US    # Hello
Bad News            en_US    # Hello
Daniel (English (UK)) en_GB    # Hello
Eddy (English (UK)) en_GB    # Hello
Eddy (Finnish (Finland)) fi_FI    # Hei
Eddy (Spanish (Spain)) es_ES    # Hola
Joana               pt_PT    # Olá
Karen               en_AU    # Hello
Luciana             pt_BR    # Olá
Mónica (Spanish (Spain)) es_ES    # Hola
Samantha (English (US)) en_US    # Hello
Schlechte Neuigkeiten en_US    # Hello
"""


@pytest.mark.parametrize(
    ("locale", "language", "name"),
    [
        ("en_US.UTF-8", "en", "Samantha (English (US))"),
        ("en_GB.UTF-8", "en", "Daniel (English (UK))"),
        ("en_AU.UTF-8", "en", "Karen"),
        ("de_DE.UTF-8", "en", "Daniel (English (UK))"),
        ("en_US.UTF-8", "es", "Mónica (Spanish (Spain))"),
        ("en_US.UTF-8", "pt", "Joana"),
        ("pt_BR.UTF-8", "pt", "Luciana"),
        ("en_US.UTF-8", "fi", "Eddy (Finnish (Finland))"),
        ("en_US.UTF-8", "de", None),
    ],
)
def test_a_mac_has_a_natural_voice_of_the_right_country(monkeypatch, locale, language, name):
    monkeypatch.setenv("LC_ALL", locale)
    assert voice._mac_voice(MAC_VOICES, language) == name


@needs_espeak
@pytest.mark.parametrize(("face", "leave"), [(("--plain",), "/quit\n"), ((), "\x11")])
def test_speech_holds_up_no_key_and_stops_with_the_game(program, tmp_path, face, leave):
    from tests.support.terminal import Terminal

    program("espeak-ng", 'read it; [ -z "$it" ] || { echo $$ >new; mv new pid; exec sleep 60; }')
    words = write_list(tmp_path, "because\nenough")
    with Terminal("hangman", *face, "--mode", "lesson", "--spell", "--words", words) as terminal:
        terminal.expect("Listen")
        deadline = time.monotonic() + 30
        while not (tmp_path / "pid").exists() and time.monotonic() < deadline:
            terminal.read(0.02)
        speaker = psutil.Process(int((tmp_path / "pid").read_text()))
        assert "because" not in terminal.text.replace(" ", "")
        terminal.send("because\r")
        terminal.expect("Right!")
        terminal.send(leave)
        assert (terminal.wait(), speaker.is_running()) == (0, False)


@needs_espeak
def test_a_pipe_is_never_spoken_to(espeak, tmp_path):
    words = write_list(tmp_path, "because")
    done = run("hangman", "--plain", "--mode=lesson", "--spell", "--words", words, input="becuase")
    assert "Look: because" in done.stdout
    assert "You typed becuase: u for a, a for u." in done.stdout
    assert not (tmp_path / "arguments").exists()
