import pytest

from cuelog.language.scenario_file import parse_scenario
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.steps import commands as c

COMMON = """
- Rename "{old}" to {new}
  - Open "/find?q={{ old }}"
  - Enter the name {{ new }}
- Enter the name {name}
  - Type "{{ name }}" into Name within 5 seconds
"""


def parse(step, **files):
    def read(path):
        if path not in files:
            raise FileNotFoundError(2, "No such file")
        return files[path].encode()

    return parse_scenario(f"---\nvars: {{who: x}}\ninclude: common\n---\n1. {step}".encode(), "a.cue.md", read=read)


def test_a_named_step_is_a_group_and_its_arguments_stay_data():
    opening, typing = parse('When I rename "a&b {{ who }}" to `x" and press Enter`.', common=COMMON).steps
    assert opening.instructions == (c.Open("/find?q=a%26b%20{{ who }}"),)
    assert [each.text for each in typing.instructions] == ['x" and press Enter']
    assert (typing.line, typing.within, typing.group, typing.group.line) == (5, 5, opening.group, 5)


def test_includes_may_include_each_other():
    files = {"common": "---\ninclude: sub/more\n---\n", "sub/more": f"---\ninclude: ../common\n---{COMMON}"}
    assert len(parse("Rename a to b", **files).steps) == 2


@pytest.mark.parametrize(
    ("step", "common", "said"),
    [
        ("Go back", None, 'a.cue.md:3: Cannot include "common"'),
        ("Rename a to b if visible", COMMON, "a.cue.md:5: Cannot understand"),
        ("Rename a to b", COMMON.replace("Open", "Ponder"), "common:3: Cannot understand"),
        ("Rename a to b", COMMON.replace("{{ name }}", "{{ nmae }}"), 'a.cue.md:5: Unknown variable "nmae"'),
        ("Rename a to b", COMMON + "- Rename {x} to b\n  - Go back", "Two named steps fit"),
        ("Loop", "- Loop\n  - Loop", "common:2: A named step may not use itself"),
        ("Go back", "- Click it", "common:1: A named step is a list item with"),
        ("Go back", "- {x}\n  - Go back", "at least one word"),
        (
            "S0",
            "".join(f"- S{n}\n" + f"  - S{n + 1}\n" * 9 for n in range(7)) + "- S7\n  - Go back",
            "at most 2,000 steps",
        ),
    ],
)
def test_a_fault_names_its_file_and_line(step, common, said):
    with pytest.raises(ScenarioError) as raised:
        parse(step, **({"common": common} if common else {}))
    assert said in str(raised.value)
