"""The docs say what the code does."""

import re

import pytest

from cuelog.clients.cli.commands import cuelog
from cuelog.schemas.grammar import read_step
from cuelog.schemas.scenario_file import parse_scenario
from cuelog.schemas.settings import BrowserSettings, Settings
from tests.support.django_site import ROOT
from tests.support.event_reference import event_reference

PAGES = {path.name: path.read_text() for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}


def test_the_event_reference_is_current():
    assert PAGES["events.md"] == event_reference()


@pytest.mark.parametrize("form", re.findall(r"`([A-Z][^`]+)`", PAGES["steps.md"].partition("## Endings")[0]))
def test_each_form_is_understood(form):
    assert read_step(form.replace("TARGET", '"Name"'), 1).instructions


@pytest.mark.parametrize("text", re.findall(r"```markdown\n(.*?)```", "".join(PAGES.values()), re.DOTALL))
def test_each_scenario_is_read(text):
    assert parse_scenario(text.encode(), "a.cue.md").steps


def test_each_setting_and_command_is_described():
    names = [
        *(set(Settings.model_fields) - {"browser"}),
        *(f"browser__{name}" for name in BrowserSettings.model_fields),
    ]
    assert [name for name in names if f"`CUELOG_{name.upper()}`" not in PAGES["settings.md"]] == []
    assert [name for name in cuelog.commands if f"`cuelog {name}" not in PAGES["commands.md"]] == []
