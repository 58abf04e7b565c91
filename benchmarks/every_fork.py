"""A fork at every event of a run on the Django admin, which is too long for the tests."""

import tempfile
from pathlib import Path

from tests.e2e.forks.test_every_event import fork_the_admin
from tests.support.stage import open_stage

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, open_stage(Path(scratch, "home")) as stage:
        print(f"{fork_the_admin(stage, Path(scratch), stride=1)} forks passed, and none repeated a write of its prefix")
