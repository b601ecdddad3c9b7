import aiohttp
import pytest

from tests.support.classroom import Pupil, Served, write_words


@pytest.fixture
def served(tmp_path):
    with Served("--port", 0, "--words", write_words(tmp_path)) as server:
        yield server


@pytest.fixture
async def http():
    jar, connector = aiohttp.DummyCookieJar(), aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(cookie_jar=jar, connector=connector) as session:
        yield session


@pytest.fixture
def pupil(served, http):
    """Each call gives a device that has not joined."""
    return lambda cookie="": Pupil(served, http, cookie)
