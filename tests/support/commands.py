import subprocess
import sys
from pathlib import Path

BIN = Path(sys.executable).parent


def run(command, *arguments, input="", **options):
    """An installed command as a real process. Bytes in give bytes out."""
    return subprocess.run(
        [BIN / command, *arguments],
        input=input,
        capture_output=True,
        encoding="utf-8" if isinstance(input, str) else None,
        timeout=60,
        **options,
    )
