import subprocess
import sys
import sysconfig
from pathlib import Path

BIN = Path(sysconfig.get_path("scripts"))


def run(command, *arguments, input="", **options):
    """An installed command as a real process. Bytes in give bytes out."""
    return subprocess.run(
        [sys.executable if command == "python" else BIN / command, *arguments],
        input=input,
        capture_output=True,
        encoding="utf-8" if isinstance(input, str) else None,
        timeout=60,
        **options,
    )
