"""Release 1.2 knew a second try only by its title, which ends with ", again".

It made the folder beside this file. Lesson 2 is a waiting second try at Rivers, whose first lesson
was deleted. The list `Verbs, again` has lesson 3, its second try 4, and lesson 5, which is waiting.
"""

import shutil
from pathlib import Path

from tests.support.games import reports, start


def test_the_migration_tells_a_second_try_from_a_list_called_again(home):
    shutil.copytree(Path(__file__).with_name("second-tries-of-1.2"), home)
    session = start(home, mode="lesson", pack="Verbs, again")
    assert session.view.header.status == "Word 2 of 3"
    found = {report.number: report.plan["is_second_try"] for report in reports(session)}
    assert found == {2: True, 3: False, 4: True, 5: False}
