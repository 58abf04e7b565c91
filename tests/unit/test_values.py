"""No value is lost: each reaches its step as it was written, or is refused with its line."""

import pytest

from cuelog.language.scenario_file import parse_scenario
from cuelog.schemas.errors import ScenarioError


def parse(front, table="", name="name", given=()):
    text = f'---\n{front}\n---\n- Type "{{{{ {name} }}}}" into Name'
    return parse_scenario(text.encode(), "a.cue.md", given, read=lambda path: table.encode())


@pytest.mark.parametrize(
    ("table", "name"),
    [
        ("Name\nAda\nBea", "name"),
        ("NAME,Notes (optional)\nAda,x\nBea,y", "name"),
        ("First name,Age\nAda,1\nBea,2", "first_name"),
        ("First name,Age\nAda,1\nBea,2", "firstName"),
        ("First name,Age\nAda,1\nBea,2", "First name"),
        ("name ,age\nAda ,1\nBea\u00a0,2 ", "name"),
        ("Our customers, by name and age\n\nname;age;city\nAda;1;x\nBea;2;y", "name"),
        ("Customers,\nExported on Monday,\n,\nname,age\nAda,1\nBea,2", "name"),
        ("Our customers\nname\nAda\nBea", "name"),
        (",name,age\n,Ada,1\n,Bea,2", "name"),
        ("Customers\n\nName | Age\n--- | ---\nAda | 1\nBea | 2", "name"),
    ],
)
def test_each_row_gives_its_value(table, name):
    default = "" if " " in name else f"\nvars: {{{name}: Default}}"
    scenario = parse(f"examples: t.csv{default}", table, name)
    assert [row[name] for row in scenario.front.examples] == ["Ada", "Bea"]
    assert scenario.warnings == ()


@pytest.mark.parametrize("examples", ["[{Name: Ada}]", "|\n  | Name |\n  | - |\n  | Ada |"])
def test_so_does_a_row_in_the_front_matter(examples):
    assert parse(f"vars: {{name: Default}}\nexamples: {examples}").front.examples[0]["name"] == "Ada"


def test_space_inside_quotes_is_kept():
    assert parse("examples: t.csv", 'name,b\n" Ada ",x \nBea,y').front.examples[0] == {"name": " Ada ", "b": "x"}


def test_a_column_spelt_exactly_wins():
    assert parse("examples: t.csv", "Name,name\nAda,Bea").front.examples[0]["name"] == "Bea"


def test_a_row_is_never_taken_for_the_header():
    with pytest.raises(ScenarioError, match='Unknown variable "name"'):
        parse("examples: t.csv", "field,value\ncity,Rome\nname,Ada")


def test_a_table_that_no_step_uses_gets_a_warning():
    (warning,) = parse("vars: {name: Ada}\nexamples: t.csv", "round\n1\n2").warnings
    assert warning.line == 3


@pytest.mark.parametrize(
    ("front", "table", "said"),
    [
        ("vars: {name: A}\nexamples: t.csv", "nmae\nAda", 'a.cue.md:3: No step uses the column "nmae"'),
        ("examples: t.csv", "Name,NAME\nAda,Bea", 'could each give "name"'),
        ("examples: t.csv", "name,,age\nAda,Lovelace,1", "t.csv:2: This row has a value in column 2"),
        ("examples: t.csv", "name,age\nAda\nBea,2\nCy", "t.csv:4: This row has 1 cells"),
        ("examples: t.csv", "name\n<<<<<<< HEAD\nAda", "t.csv:2: This is the marker of a merge"),
        ("vars:\n  name: Flat #4", "", "a.cue.md:3: YAML would drop the #"),
        ("vars:\n  name: Flat # 4", "", "a.cue.md:3: YAML would drop the #"),
        ("vars:\n  name: #ff0000", "", "a.cue.md:3: YAML would drop the #"),
        ("examples:\n  - name: Flat #4", "", "a.cue.md:3: YAML would drop the #"),
        ("vars:\n  name: !secret", "", "a.cue.md:3: YAML would drop the start"),
        ("vars:\n  name: &more to come", "", "a.cue.md:3: YAML would drop the start"),
        ("vars: {name: Smith, John}", "", '"John" has no value'),
    ],
)
def test_a_value_that_would_be_lost_is_refused(front, table, said):
    with pytest.raises(ScenarioError) as raised:
        parse(front, table)
    assert said in str(raised.value)


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ('"Flat #4"', "Flat #4"),
        ('"Ada" #who', "Ada"),
        ("Ada  # 2 people have it", "Ada"),
        ("C#", "C#"),
        ("Hello!", "Hello!"),
        ("!!str 007", "007"),
        ("&who Ada\n  other: *who", "Ada"),
        ("", ""),
        ("|-\n    a\n    ---\n    b", "a\n---\nb"),
    ],
)
def test_a_value_in_the_front_matter(written, value):
    assert parse(f"timeout: 5 #seconds\nvars:\n  name: {written}").front.vars["name"] == value


def test_a_variable_given_in_another_spelling_is_refused():
    with pytest.raises(ScenarioError, match='the scenario spells it "name"'):
        parse("vars: {name: Ada}", given=["Name"])
    assert parse("vars: {name: Ada}", given=["other"]).steps
