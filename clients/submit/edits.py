"""Reads steps that are in no file: those of an open run, and those that are edited for a fork."""

import difflib
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from cuelog.clients.submit.files import read_file
from cuelog.language.named_steps import MayBeFree, Vocabulary
from cuelog.schemas import limits
from cuelog.schemas.encoding import decode
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.steps.scenario import Group, Scenario, Step


def read_steps(scenario: Scenario, text: str, line: int, group: Group | None, may_be_free: MayBeFree) -> list[Step]:
    """One sentence, which may name a step that the scenario includes, if its folder is here."""
    folder = Path(scenario.file).parent
    vocabulary = Vocabulary(str(folder), lambda name: read_file(folder / name), may_be_free)
    for name in scenario.front.include:
        if (folder / name).is_file():
            vocabulary.include(name, line)
    try:
        sentence = decode(text.encode(errors="replace")).text.replace("\u00a0", " ").strip()
    except ScenarioError as error:
        raise ScenarioError(error.message, line) from None
    return vocabulary.steps(sentence, line, group)


def with_steps(scenario: Scenario, texts: Sequence[str], may_be_free: MayBeFree) -> Scenario:
    """A step that is as it was is not read again, and a new one takes the line and group of the one it replaces.

    Those under `Finally` stay.
    """
    old = [step for step in scenario.steps if not step.cleanup]
    given = [(place, text.strip()) for place, text in enumerate(texts, 1) if text.strip()]
    if not 0 < len(given) <= limits.SCENARIO_STEPS:
        raise ScenarioError(f"There must be 1 to {limits.SCENARIO_STEPS:,} steps.")
    matcher = difflib.SequenceMatcher(None, [step.text for step in old], [text for _, text in given], autojunk=False)
    steps: list[Step] = []
    for kind, start, end, first, last in matcher.get_opcodes():
        if kind == "equal":
            steps += old[start:end]
            continue
        for offset, (place, text) in enumerate(given[first:last]):
            neighbour = old[max(min(start + offset, end - 1), 0)]
            try:
                read = read_steps(scenario, text, place, neighbour.group, may_be_free)
            except ScenarioError as error:
                raise ScenarioError(f"Step {place}: {error.message}") from None
            steps += [replace(step, line=neighbour.line) for step in read]
    return replace(scenario, steps=(*steps, *(step for step in scenario.steps if step.cleanup)))
