"""The values that a run was given, and that stay off its record.

A variable that a step gives as a password becomes a secret of that run, and so does a token in its address. A variable
that no step uses is withheld too: the next scenario, or an open run's next step, may give it as a password.
They are kept in the state folder, encrypted as a saved sign-in is, so that a fork has them.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from cuelog.clients.submit.address_tokens import without_tokens
from cuelog.clients.submit.workers import state_key
from cuelog.events.store.atomic_files import replace_file
from cuelog.events.store.home import private_folder
from cuelog.language.passwords import as_secret, passwords_in, says_password, secret_for
from cuelog.language.variables import RUN_NAMES
from cuelog.schemas.addresses import web_address
from cuelog.schemas.base import map_text
from cuelog.schemas.errors import BadInput, DamagedRecord, ScenarioError
from cuelog.schemas.settings import SECRET_PREFIX, Settings
from cuelog.schemas.steps.commands import Expect, Open, bind, captures_of
from cuelog.schemas.steps.scenario import Criterion, Scenario, Step
from cuelog.schemas.steps.template import bind_text, names_in, secrets_in

FOLDER = "withheld"


class Withheld:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.variables: dict[str, str] = {}
        self.secrets: dict[str, str] = {}
        """Those of the variables that stand in the run as secrets, by the secret's name."""

    def from_scenario(
        self, scenario: Scenario, given: Mapping[str, str], recorded: Mapping[str, str] = {}
    ) -> tuple[Scenario, dict[str, str]]:
        """The scenario with secrets in place of passwords, and the values that it needs on the record.

        `recorded` are the values that an open run has on its record already.
        """
        self.variables |= given
        for step in scenario.steps:
            for name in self._passwords_in(step, {**scenario.front.vars, **recorded, **self.variables}):
                self._hide(name, scenario, step, recorded)
        # A fork's steps name their secrets already, and it may have been given other values for them.
        self._hide_those_named(secrets_in((scenario.steps, scenario.done_when)))
        hidden = {name: as_secret(name) for name in self.variables if secret_for(name) in self.secrets}
        if hidden and self.settings.nats_url:
            raise _not_on_a_fleet(next(iter(hidden)), scenario)
        scenario = _rewritten(scenario, hidden) if hidden else scenario
        used = set(names_in((scenario.steps, scenario.done_when)))
        if any(step.wish for step in scenario.steps):  # A model may use any variable.
            used |= {name for name in self.variables if not says_password(name)}
        shown = [name for name in self.variables if name in used and name not in hidden]
        return scenario, {name: self.variables.pop(name) for name in shown}

    def _passwords_in(self, step: Step, values: Mapping[str, str]) -> list[str]:
        """The variables that a step gives as a password, or opens as an address that holds a token."""
        names = [name for each in step.instructions for name in passwords_in(each, values)]
        opened = names_in(tuple(each for each in step.instructions if isinstance(each, Open)))
        names += [name for name in opened if self._holds_a_token(values.get(name, ""))]
        return [name for name in names if name not in RUN_NAMES]

    def _holds_a_token(self, value: str) -> bool:
        return bool(web_address(value) and self._without_tokens(value)[1])

    def _hide(self, name: str, scenario: Scenario, step: Step, recorded: Mapping[str, str]) -> None:
        """Makes a given variable a secret, or refuses the step if the value could not stay off the record."""
        if recorded.get(name) and recorded[name] != scenario.front.vars.get(name):
            raise _refusal(name, "an earlier step has put it on the record", scenario, step)
        if not self.variables.get(name):
            return
        if self.settings.nats_url:
            raise _refusal(name, "a fleet's workers would have to read it from the record", scenario, step)
        if step.wish:
            raise _refusal(name, "a model would be shown it", scenario, step)
        if any(name in captures_of(each) for other in scenario.steps for each in other.instructions):
            raise _refusal(name, "a step also reads into that name", scenario, step)
        self.secrets[secret_for(name)] = self.variables[name]

    def _hide_those_named(self, secrets: list[str]) -> None:
        """Gives each of these secrets, and of those that it has already, its variable's present value."""
        known = {*self.secrets, *secrets}
        self.secrets |= {secret_for(name): value for name, value in self.variables.items() if secret_for(name) in known}

    def from_addresses(self, scenario: Scenario, start: str | None) -> tuple[Scenario, str | None]:
        """The scenario and the address to start on, with secrets in place of the tokens in either."""
        own = scenario.front.url and self._without_tokens(scenario.front.url)[0]
        return replace(scenario, front=replace(scenario.front, url=own)), start and self._from_address(start)

    def left_out_of(self, values: Mapping[str, str]) -> dict[str, str]:
        """Those that are not withheld. The default of a withheld variable would be mistaken for its value."""
        return {name: value for name, value in values.items() if name not in self.variables}

    def plain(self, variables: Mapping[str, str]) -> dict[str, str]:
        """Those that have not become secrets."""
        return {name: value for name, value in variables.items() if secret_for(name) not in self.secrets}

    def _without_tokens(self, address: str) -> tuple[str, dict[str, str]]:
        """A fleet would refuse the run, so there a value that may be just an id is left alone."""
        return without_tokens(address, keeps_ids=bool(self.settings.nats_url))

    def _from_address(self, address: str) -> str:
        address, tokens = self._without_tokens(address)
        if tokens and self.settings.nats_url:
            raise BadInput(
                f"The address to start on holds a token, which a fleet's workers would have to read from the record. "
                f'Write it as "{address}", and set {SECRET_PREFIX}{secret_for(min(tokens))} on the workers.'
            )
        self.variables |= tokens
        self._hide_those_named(secrets_in(address))
        return address

    def keep(self, run: str) -> None:
        if self.variables:
            path = private_folder(self.settings.home, FOLDER) / run
            replace_file(
                path, state_key(self.settings).lock_sign_in({"variables": self.variables, "secrets": self.secrets})
            )

    def recall(self, run: str) -> None:
        """Take over those of a run that is to be forked. If they are not here, the fork must be given them again."""
        with suppress(FileNotFoundError, DamagedRecord):
            data = path_of(self.settings.home, run).read_bytes()
            kept = state_key(self.settings).unlock_sign_in(data)
            self.variables |= kept["variables"]
            self.secrets |= kept["secrets"]


def path_of(home: Path, run: str) -> Path:
    return home.expanduser() / FOLDER / run


def _refusal(name: str, why: str, scenario: Scenario, step: Step) -> ScenarioError:
    secret = secret_for(name).partition("_")[2]
    return ScenarioError(
        f'This step gives the variable "{name}" as a password or token, and {why}. '
        f"Write {{{{ secrets.{secret} }}}} in its place, and set {SECRET_PREFIX}{secret} where the browser runs.",
        step.line,
        scenario.file,
    )


def _not_on_a_fleet(name: str, scenario: Scenario) -> ScenarioError:
    return ScenarioError(
        f"\"{name}\" is a secret, and a fleet's secrets are its workers'. "
        f"Set {SECRET_PREFIX}{secret_for(name)} on them.",
        file=scenario.file,
    )


def _rewritten(scenario: Scenario, hidden: Mapping[str, str]) -> Scenario:
    """Only what is carried out changes. A step's text stays as it was written."""

    def criterion(old: Criterion) -> Criterion:
        if isinstance(old.check, Expect):
            return replace(old, check=bind(old.check, hidden))
        return replace(old, check=map_text(old.check, lambda text: bind_text(text, hidden)))

    steps = [
        replace(step, instructions=tuple(bind(each, hidden) for each in step.instructions)) for step in scenario.steps
    ]
    return replace(scenario, steps=tuple(steps), done_when=tuple(map(criterion, scenario.done_when)))
