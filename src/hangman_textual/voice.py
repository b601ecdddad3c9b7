"""Speaks text with the computer's own speech program: `say`, Windows' speech or `espeak-ng`.

The text goes to that program on standard input, so it never shows in the list of processes.
"""

import atexit
import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache

from hangman_textual.core.languages import LANGUAGES

_TIMEOUT_SECONDS = 10
_ESPEAK_WORDS_A_MINUTE = 140
# A voice of this computer's country comes first. Speaking fails if there is no sound device.
_WINDOWS_SCRIPT = """
$ErrorActionPreference = 'Stop'
Add-Type -AssemblyName System.Speech
$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer
$voices = @($speaker.GetInstalledVoices().VoiceInfo | Where-Object Culture -like '{language}-*')
if (-not $voices) {{ exit 1 }}
$own = @($voices | Where-Object Culture -like (Get-Culture).Name)
$usual = @($voices | Where-Object Culture -like '*-{usual_country}')
$speaker.SelectVoice(($own + $usual + $voices)[0].Name)
$speaker.SetOutputToDefaultAudioDevice()
$speaker.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd())
"""
# A line of `say -v ?`, such as "Daniel (English (UK)) en_GB    # Hello!".
_MAC_VOICE = re.compile(r"^(?P<name>.+?) +(?P<language>[a-z]+)_(?P<country>\w+) +#", re.MULTILINE)
# Apple's joke voices are all American. Their names change with the system's language, so we list
# the American voices that are not jokes.
_SERIOUS_AMERICAN_VOICES = re.compile(r"(Alex|Allison|Ava|Evan|Nathan|Samantha|Susan|Tom|Zoe)\b")
_ROBOTIC_VOICES = re.compile(r"(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley)\b")
# With no sound device, espeak-ng prints "error: ..." or "audio reopen error: ..." and exits 0.
_SOUND_ERROR = re.compile(rb"^[a-z ]*error:", re.MULTILINE)

_lock = threading.Lock()
_speaking: subprocess.Popen[bytes] | None = None


def can_speak(language: str) -> bool:
    """Returns True if this computer has a voice for the language, and a sound device.

    The first call for each language is slow, because it runs the speech program.
    """
    return _working_command(language) is not None


def speak(text: str, language: str) -> None:
    """Stops any earlier speech and starts saying the text, without waiting for it to end."""
    global _speaking
    command = _working_command(language)
    if command is None:
        return
    stop()
    # To `say` and espeak-ng, text in double square brackets is a command.
    without_brackets = text.replace("[", " ").replace("]", " ")
    with _lock, suppress(OSError):
        _speaking = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        assert _speaking.stdin
        with _speaking.stdin as pipe:
            # espeak-ng drops the last byte of its input, so a newline is added.
            pipe.write(f"{without_brackets}\n".encode())


@atexit.register
def stop() -> None:
    """Stops whatever is being said."""
    with _lock:
        if _speaking:
            _speaking.kill()
            _speaking.wait()


@cache
def _working_command(language: str) -> list[str] | None:
    """Gives the command that speaks the language, or None if a trial run of it fails."""
    if language not in LANGUAGES:
        return None
    try:
        command = _command(language)
        if command is None or _SOUND_ERROR.search(_run_on_blank_line(command).stderr):
            return None
    except (OSError, subprocess.SubprocessError):
        return None
    return command


def _command(language: str) -> list[str] | None:
    """Gives this system's command for speaking standard input.

    None if a Mac has no voice for it.
    """
    # Apple and Microsoft file Norwegian under Bokmål, its commoner written form.
    code = "nb" if language == "no" else language
    platform: str = sys.platform
    if platform == "win32":
        script = _WINDOWS_SCRIPT.format(language=code, usual_country=_usual_country(code))
        one_line = "; ".join(script.strip().splitlines())
        return ["powershell", "-NoProfile", "-NonInteractive", "-Command", one_line]
    if platform == "darwin":
        listing = _run_on_blank_line(["say", "-v", "?"]).stdout.decode(errors="replace")
        name = _mac_voice(listing, code)
        return ["say", "-v", name, "-f", "-"] if name else None
    # espeak-ng falls back on the language's usual voice if it has none for the country.
    country = _own_country(language)
    name = f"{language}-{country.lower()}" if country else language
    speed = ["-s", str(_ESPEAK_WORDS_A_MINUTE)]
    utf8_input = ["-b", "1"]
    return ["espeak-ng", "-v", name, *speed, *utf8_input, "--stdin"]


def _mac_voice(listing: str, language: str) -> str | None:
    """Picks the best voice for the language from the output of `say -v ?`, or gives None.

    Natural voices come before robotic ones. Then this computer's country is preferred, and then the
    language's usual country. A joke voice is never chosen.
    """
    ranked = []
    for name, its_language, country in _MAC_VOICE.findall(listing):
        is_american = (its_language, country) == ("en", "US")
        may_be_a_joke = is_american and not _SERIOUS_AMERICAN_VOICES.match(name)
        if its_language == language and not may_be_a_joke:
            is_robotic = bool(_ROBOTIC_VOICES.match(name))
            is_foreign = country != _own_country(language)
            ranked.append((is_robotic, is_foreign, country != _usual_country(language), name))
    return min(ranked)[-1] if ranked else None


def _own_country(language: str) -> str | None:
    """Gives this computer's country, such as "AU" if its locale is en_AU and `language` is "en".

    Gives None if the locale is of another language.
    """
    locale = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    found = re.match(rf"{language}_([A-Z]{{2}})", locale)
    return found[1] if found else None


def _usual_country(language: str) -> str:
    """Gives the country that the language is named after, such as "PT" for "pt"."""
    return "GB" if language == "en" else language.upper()


def _run_on_blank_line(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    """Runs the command with a blank line as input.

    Raises OSError or SubprocessError if it fails.
    """
    return subprocess.run(
        command, input=b" \n", capture_output=True, check=True, timeout=_TIMEOUT_SECONDS
    )
