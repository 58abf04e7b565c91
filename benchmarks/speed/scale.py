"""What ten times the elements, bytes or named steps costs. Each is a whole process."""

import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks.speed import tools
from benchmarks.speed.heavy import crowded, download
from benchmarks.speed.timing import in_turns, timed


def running(workload, stack, folder, size):
    made = stack.enter_context(workload(folder, size))
    return tools.cuelog(made, folder, "--jobs=1")


def named_steps(stack, folder, size):
    """`cuelog check` of a scenario that uses each of them."""
    phrase = '- Fill in form {0} for {{name}}\n  - Type "{{{{ name }}}}" into the "Name {0}" field\n  - Click "Save"\n'
    (folder / "steps.md").write_text("".join(map(phrase.format, range(size))))
    uses = "".join(f'- Fill in form {number} for "Ada"\n' for number in range(size))
    (scenario := folder / "all.cue.md").write_text(f"---\ninclude: [steps.md]\n---\n{uses}")
    return [str(Path(sys.executable).with_name("cuelog")), "check", str(scenario)]


SCALES = {
    "elements": (partial(running, crowded), 3_500),
    "megabytes": (partial(running, download), 4),
    "named steps": (named_steps, 100),
}

if __name__ == "__main__":
    for unit, (command, least) in SCALES.items():
        with ExitStack() as stack:
            contenders = {}
            for size in (least, least * 10):
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                contenders[f"{size:,} {unit}"] = partial(timed, command(stack, folder, size), folder)
            in_turns(contenders, 5)
