"""Reads `NAME.cue.md` into a scenario, or says at which line it cannot."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PurePath

from msgspec.structs import replace

from cuelog.language.examples import Rows, read_table
from cuelog.language.free_form import JUDGE
from cuelog.language.grammar.tokens import tokenize
from cuelog.language.markdown import Item, Outline, Section, outline
from cuelog.language.named_steps import MayBeFree, ReadFile, Vocabulary
from cuelog.language.own_checks import load_installed_checks, own_check_in
from cuelog.schemas import limits
from cuelog.schemas.encoding import about_guess, decode
from cuelog.schemas.errors import ScenarioError, did_you_mean
from cuelog.schemas.steps.commands import Expect, FreeForm, SaveSignIn, Upload, captures_of
from cuelog.schemas.steps.scenario import (
    AnswerGiven,
    Criterion,
    FileExists,
    FrontMatter,
    Group,
    Judge,
    LineWarning,
    Scenario,
    Step,
)
from cuelog.schemas.steps.template import names_in, secret_name

SUFFIX = ".cue.md"
RUN_NAMES = ("run.unique", "run.today")


def _no_files(path: str) -> bytes:
    raise FileNotFoundError(0, "this scenario is in no folder")


def parse_scenario(
    data: bytes,
    file: str,
    variables: Iterable[str] = (),
    read: ReadFile = _no_files,
    may_be_free: MayBeFree = lambda template: False,
) -> Scenario:
    """`variables` are the names that will be given beside those in the front matter. `read` is for `include`."""
    try:
        if len(data) > limits.SCENARIO_BYTES:
            raise ScenarioError(f"A scenario may be at most {limits.SCENARIO_BYTES // 10**6} MB.")
        text, guessed_at = decode(data)
        scenario = _assemble(outline(text), file, read, Vocabulary(os.path.dirname(file), read, may_be_free))
        if guessed_at:
            guess = LineWarning(guessed_at, about_guess("The scenario", guessed_at))
            scenario = replace(scenario, warnings=(guess, *scenario.warnings))
        check_names(scenario, variables)
    except ScenarioError as error:
        error.file = error.file or file
        raise
    return scenario


def _assemble(found: Outline, file: str, read: ReadFile, vocabulary: Vocabulary) -> Scenario:
    leaves = {section: list(_leaves(items)) for section, items in found.items.items()}
    lines = sorted(item.line for section in leaves.values() for item, _ in section)
    if len(lines) > limits.SCENARIO_STEPS:
        message = f"A scenario may have at most {limits.SCENARIO_STEPS:,} steps, and this has {len(lines):,}."
        raise ScenarioError(message, lines[limits.SCENARIO_STEPS])
    front = FrontMatter()
    if found.front_matter:
        from cuelog.language.front_matter import read_front_matter  # YAML is slow to import

        front = read_front_matter(found.front_matter, found.front_matter_line)
    warnings: list[LineWarning] = []
    if isinstance(front.examples, str):
        rows, warnings = _examples_in(front.examples, file, read, found.line_of("examples"))
        front = replace(front, examples=rows)
    for path in front.include:
        vocabulary.include(path, found.line_of("include"))
    warnings += [LineWarning(found.line_of("include"), text) for text in vocabulary.warnings]
    if not leaves[Section.STEPS]:
        raise ScenarioError('There are no steps. Write each as a list item, such as: 1. Click "Save"', 1)
    for section in (Section.DONE_WHEN, Section.FINALLY):
        if section in found.headings and not leaves[section]:
            raise ScenarioError("This section has no list items, so nothing in it would run.", found.headings[section])
    steps = [
        replace(step, cleanup=section is Section.FINALLY)
        for section in (Section.STEPS, Section.FINALLY)
        for item, group in leaves[section]
        for step in vocabulary.steps(item.text, item.line, group)
    ]
    done_when = tuple(each for item, _ in leaves[Section.DONE_WHEN] for each in _criteria(item, vocabulary))
    goal = found.title or PurePath(file).name.removesuffix(SUFFIX)
    return Scenario(file, goal, tuple(steps), done_when, front, tuple(warnings))


def _examples_in(path: str, scenario: str, read: ReadFile, line: int) -> tuple[Rows, list[LineWarning]]:
    try:
        if len(data := read(path.replace("\\", "/"))) > limits.SCENARIO_BYTES:
            raise ScenarioError(f"A file of examples may be at most {limits.SCENARIO_BYTES // 10**6} MB.")
        text, guessed_at = decode(data)
        return read_table(text, 1), [LineWarning(line, about_guess(path, guessed_at))] if guessed_at else []
    except (OSError, ValueError) as error:
        raise ScenarioError(f'Cannot read the examples "{path}": {getattr(error, "strerror", error)}.', line) from None
    except ScenarioError as error:
        error.file = os.path.join(os.path.dirname(scenario), path)
        raise


def _leaves(items: list[Item], group: Group | None = None) -> Iterator[tuple[Item, Group | None]]:
    """A list inside a group belongs to that group."""
    for item in items:
        if item.children:
            yield from _leaves(item.children, group or Group(item.text, item.line))
        elif item.text:
            yield item, group


def _criteria(item: Item, vocabulary: Vocabulary) -> list[Criterion]:
    sentence = item.text.rstrip(". ")
    with suppress(ScenarioError):
        if own := own_check_in(item.text):
            return [Criterion(item.text, item.line, own)]
    if re.fullmatch(r"(the )?answer is not empty", " ".join(sentence.lower().split())):
        return [Criterion(item.text, item.line, AnswerGiven())]
    if found := re.fullmatch(r"(?:(?:the|a)\s+)?file\s+(.+?)\s+(?:exists|should exist)", sentence, re.I):
        try:
            words = tokenize(found[1])
        except ScenarioError as error:
            raise ScenarioError(error.message, item.line) from None
        if len(words) == 1 and words[0].text:
            return [Criterion(item.text, item.line, FileExists(words[0].text))]
    if found := JUDGE.match(item.text):
        if not vocabulary.may_be_free("") or not sentence[found.end() :]:
            raise ScenarioError(
                "`Judge:` needs a claim and a model. Set CUELOG_MODEL, and run without --strict.", item.line
            )
        return [Criterion(item.text, item.line, Judge(sentence[found.end() :]))]
    try:
        return [
            each for step in vocabulary.steps(item.text, item.line, None) for each in _checks(replace(step, group=None))
        ]
    except ScenarioError:
        load_installed_checks()
        with suppress(ScenarioError):
            if own := own_check_in(item.text):
                return [Criterion(item.text, item.line, own)]
        raise


def _checks(step: Step) -> list[Criterion]:
    checks = [instruction for instruction in step.instructions if isinstance(instruction, Expect)]
    plain = Step(step.text, step.line, step.instructions, within=step.within)
    if len(checks) < len(step.instructions) or step != plain:
        forms = '`Expect …` (with no ending but `within`), `File "x" exists`, `The answer is not empty`'
        forms += ", `Judge:` and your own checks"
        raise ScenarioError(f"`Done when` takes only {forms}.", step.line)
    return [Criterion(step.text, step.line, check, step.within) for check in checks]


def check_names(scenario: Scenario, given: Iterable[str], captured: Iterable[str] = ()) -> None:
    """Every name must be a variable, a secret, or captured before it is used."""
    variables = {*given, *scenario.front.vars, *RUN_NAMES}.union(*scenario.front.examples[:1])
    known = {*variables, *captured}

    def check(value: object, line: int) -> None:
        for name in names_in(value):
            if name not in known and not re.fullmatch(r"[A-Z0-9_]+", secret_name(name) or ""):
                hint = did_you_mean(name, known) or " Give it under `vars`, with --var, or Read it in an earlier step."
                raise ScenarioError(f'Unknown variable "{name}".{hint}', line)

    for cleanup in (False, True):
        for step in (step for step in scenario.steps if step.cleanup is cleanup):
            for instruction in step.instructions:
                check(instruction, step.line)
                if isinstance(instruction, Upload) and not variables.issuperset(names_in(instruction.files)):
                    raise ScenarioError(
                        "A file to upload may be named by a variable, not a capture or a secret.", step.line
                    )
                if isinstance(instruction, SaveSignIn) and not variables.issuperset(names_in(instruction)):
                    raise ScenarioError("A sign-in may be named by a variable, not a capture or a secret.", step.line)
                if isinstance(instruction, FreeForm) and (taken := variables & set(instruction.captures)):
                    raise ScenarioError(f'A model may not read into "{min(taken)}", which is a variable.', step.line)
                known.update(captures_of(instruction))
        for criterion in () if cleanup else scenario.done_when:
            check(criterion.check, criterion.line)
