import pytest

from cuelog.language.scenario_file import parse_scenario
from cuelog.schemas.errors import ScenarioError

ROWS = ({"name": "Zoë | Co", "code": "007"}, {"name": "B, Jr", "code": ""})


def examples(value, file=b""):
    text = f'---\nexamples: {value}\n---\n- Type "{{{{ name }}}}" into Name'
    return parse_scenario(text.encode(), "a.cue.md", read=lambda name: file).front.examples


@pytest.mark.parametrize(
    ("value", "file"),
    [
        ('[{name: Zoë | Co, code: 007}, {name: "B, Jr", code: ""}]', b""),
        ("|\n  | name | code |\n  |:--|--:|\n  | Zoë \\| Co | 007 |\n  | B, Jr | |", b""),
        ("t.csv", 'name,code\nZoë | Co,007\n"B, Jr",\n'.encode()),
        ("t.csv", "sep=;\r\nname;code;;\r\nZoë | Co;007;;\r\nB, Jr;;;\r\n;;;\r\n".encode("cp1252")),
        ("t.csv", "name\tcode\r\nZoë | Co\t007\r\nB, Jr\t".encode("utf-16")),
        ("t.csv", '"name", "code"\n\n"Zoë | Co", "007"\n"B, Jr", ""\n'.encode("utf-8-sig")),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(value, file):
    assert examples(value, file) == ROWS


@pytest.mark.parametrize(
    ("value", "file", "said"),
    [
        ("[]", b"", "a.cue.md:2: There must be 1 to"),
        ("\n  - {name: A}\n  - {nmae: B}", b"", "a.cue.md:4: Every example"),
        ("|\n  | name |\n  | A | B |", b"", "a.cue.md:4: This row has 2 cells"),
        ("[{other: A}]", b"", 'a.cue.md:4: Unknown variable "name"'),
        ("t.csv", b"name,name\nA,B", 't.csv:1: "name" cannot name'),
        ("t.csv", b'name\nA\n"B', "t.csv:3: This is not a table"),
        ("t.csv", b"name\n", "t.csv:1: There must be 1 to"),
        ("t.csv", b"name\n" + b"A\n" * 1001, "there are 1,001"),
    ],
)
def test_a_bad_table_names_its_line(value, file, said):
    with pytest.raises(ScenarioError) as raised:
        examples(value, file)
    assert said in str(raised.value)
