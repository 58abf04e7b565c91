"""Every event that a run can hold. A released event gains fields with defaults, and never loses or changes one."""

from cuelog.schemas import limits
from cuelog.schemas.answers import Leaves, Purpose
from cuelog.schemas.base import Tagged
from cuelog.schemas.facts.debts import Debt
from cuelog.schemas.facts.fingerprints import Way
from cuelog.schemas.facts.footage import Footage
from cuelog.schemas.facts.items import Item, Pick
from cuelog.schemas.facts.listings import Listing
from cuelog.schemas.facts.observations import Box, Element, Observation, PageSummary, Problem
from cuelog.schemas.plan import Mark
from cuelog.schemas.recipes import CommandRecipe, Heal, Recipe
from cuelog.schemas.steps.commands import Command, Expect, Instruction
from cuelog.schemas.steps.scenario import Budget, OwnCheck, Scenario, Step
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.terms import (
    Actor,
    Allowance,
    Category,
    Failure,
    Fault,
    FileFact,
    Outcome,
    Source,
    Status,
    Usage,
)

RULES = 3
"""Raised whenever a release changes any decision. Replay is exact within one number."""


class RunRequested(Tagged, frozen=True):
    """The parsed scenario, its values, and every setting that a decision reads."""

    scenario: Scenario
    rules: int
    started: float
    timeout: float
    url: str | None = None
    origins: tuple[str, ...] = ()
    values: dict[str, str] = {}
    allowance: Allowance = Allowance()
    strict: bool = False
    uploads: dict[str, str] = {}
    """The blob of each file that the scenario uploads, by the path that it wrote, and of each stored picture."""
    ignore_requests: tuple[str, ...] = ()
    all_screenshots: bool = False
    recipes: dict[int, Recipe] = {}
    """By step number."""
    hints: dict[str, CommandRecipe] = {}
    """What worked in the scenarios beside this one, by `hint_key`."""
    fail_on_heal: bool = False
    sign_in: str | None = None
    """The encrypted blob of the saved sign-in to start from. It is never exported."""
    models: dict[Actor, str] = {}
    """As `provider:name`, for each role that has one."""
    budget: Budget = Budget()
    model_seconds: float = limits.MODEL_SECONDS
    answer_tokens: int = limits.ANSWER_TOKENS
    gate: bool = True
    vision: bool = True
    pool: str = ""
    open: bool = False
    """Its client adds steps as it goes."""
    example: int | None = None
    """Which row of the scenario's `examples` gave its values, from 1."""
    reads: tuple[str, ...] = ()
    """Parts or patterns of addresses whose POSTs only read."""
    submitter: str = ""
    """Who asked for the run, so that on a fleet `last` is one's own."""
    asked_by: str = ""
    """On a fleet, who that says they are."""
    snapshots: bool = False
    """Keep the page's DOM before and after each command."""
    earlier_runs: tuple[str, ...] = ()
    """If it is a rerun: those of the same command that failed."""
    update_pictures: bool = False
    exploring: bool = False
    """It is open, and goes on after a step has failed, so that its client can try another. It stays on its origins."""


class RunForked(Tagged, frozen=True):
    """The first event of a fork, whose state is its parent's up to `at`, and then its own events."""

    parent: str
    at: int
    parent_hash: str
    request: RunRequested
    asked: str
    """The run that was forked, and the place in it. The fork begins at the nearest event from which it can go on."""
    restarts: bool = False
    """It inherits nothing, and does every step for real."""
    repeats: tuple[str, ...] = ()
    """The writes that it will send, and that a run of its family has sent before."""
    inherited: tuple[float, float] | None = None
    """When the inherited events began and ended. A file made in that time is this run's work."""
    warnings: tuple[str, ...] = ()
    """What `repeats` cannot tell."""
    passed_before: int = 0
    """The run that was forked passed the steps before this one, with the same values."""


class WorkspaceAsked(Tagged, frozen=True):
    """The Acceptor asks the client about files, since no worker sees the user's folder."""

    paths: tuple[str, ...]
    checks: tuple[OwnCheck, ...] = ()
    """With their values filled in."""


class WorkspaceAnswered(Tagged, frozen=True):
    """The digests of those files."""

    files: tuple[FileFact, ...]
    objections: tuple[str | None, ...] = ()
    """For each check, what it found lacking."""


class Sealed(Tagged, frozen=True):
    """How the sealed files, and those that `Done when` names, stood before the first step."""

    files: tuple[FileFact, ...] = ()


class PlanCreated(Tagged, frozen=True):
    """The goal and its steps, all pending."""

    goal: str
    steps: tuple[Step, ...]


class PlanResumed(Tagged, frozen=True):
    """A fork's plan. The steps that were begun keep their status, and the rest are pending."""

    goal: str
    steps: tuple[Step, ...]


class StepsAwaited(Tagged, frozen=True):
    """An open run has done all its steps so far, and waits for its client."""

    closes: Mark | None = None
    failure: Failure | None = None
    """In an exploring run, why the last step failed."""


class ListingAsked(Tagged, frozen=True):
    """Between the steps of an open run, its client asks what the page offers."""

    most: int
    about: str = ""


class Listed(Tagged, frozen=True):
    """The page's controls and lines, or why it could not be asked."""

    listing: Listing
    problem: Problem | None = None
    untrusted: bool = False


class StepsAppended(Tagged, frozen=True):
    """More steps for an open run, with what they need."""

    steps: tuple[Step, ...]
    values: dict[str, str] = {}
    recipes: dict[int, Recipe] = {}
    uploads: dict[str, str] = {}


class StepsClosed(Tagged, frozen=True):
    """An open run will get no more steps."""


class PlanExtended(Tagged, frozen=True):
    """The appended steps, all pending."""

    steps: tuple[Step, ...]


class Restored(Tagged, frozen=True):
    """The Browser has brought the page back from the record. With any difference, the fork stops."""

    url: str = ""
    commands: int = 0
    """How many it performed again, answering their requests from the record."""
    differences: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    screenshot: str | None = None
    sockets_cut: bool = False
    """What the page sent over a WebSocket as it loaded was held back, so the other end may not know the page."""
    doubts: tuple[str, ...] = ()
    """Signs that the page may differ from the record in ways that cannot be compared."""
    failed_answers: tuple[str, ...] = ()
    """The recorded failures that the page was given in place of the application's present answers."""
    footage: Footage | None = None


class StepStarted(Tagged, frozen=True):
    """One command of a step is to be carried out. The step is now active."""

    step: int
    command: Command
    source: Source
    seconds: float
    values: dict[str, str] = {}
    """Those that the command names. Never a secret."""
    then: tuple[Instruction, ...] = ()
    attempt: int = 1
    confidence: float = 1.0
    optional: bool = False
    delay: float = 0.0
    closes: Mark | None = None
    """How the step before ended."""
    recipe: CommandRecipe | None = None
    hint: CommandRecipe | None = None
    healing: bool = False
    """The recipe is on trial."""
    patient: bool = True
    """Wait out the step's time, even if a heal is in sight."""
    confined: bool = False
    """A model or a page chose it, so it may not lead outside the scenario's origins."""
    barred: tuple[str, ...] = ()
    """Writes that the run has sent, and that a replan may not send again."""
    debt: Debt | None = None
    """What this check may settle."""
    spent: tuple[int, ...] = ()
    """For a check of downloads: those that can prove nothing more, by their place among the run's."""
    asks_again: bool = False
    """For a check of a response: until it holds, a `Send` that only reads is sent again."""

    @property
    def by_model(self) -> bool:
        """A model made the command in this run."""
        return self.source in (Source.MODEL, Source.VISION)

    @property
    def by_keys(self) -> bool:
        """The ladder's alternative to filling a field."""
        known = self.recipe or self.hint
        return self.attempt > 1 or (known is not None and known.by_keys)

    @property
    def on_trial(self) -> bool:
        """A heal has changed what is acted on, so only the recorded effect may follow."""
        recipe = self.recipe
        if not self.healing or recipe is None:
            return False
        return recipe.found_by is Way.FINGERPRINT or any(aid.overlay is None for aid in recipe.aids)


class Claimed(Tagged, frozen=True):
    """A Browser takes the run. One that reads a later claim leaves."""

    claim: str


class TakenOver(Tagged, frozen=True):
    """A Browser that took the run from a lost one has brought its page back, or has tried to."""

    restored: Restored
    proven: bool = False
    """The application shows that the open action took effect."""


class ActionStarted(Tagged, frozen=True):
    """The Browser is about to act, on this element if on any. Until `StepPerformed`, the action is in doubt."""

    element: Element | None = None
    found_by: Way | None = None
    confidence: float = 1.0
    aid: bool = False
    """It only clears the way to the target, and any write is stopped."""
    screenshot: str | None = None
    box: Box | None = None


class WriteAnswered(Tagged, frozen=True):
    """A write of the open command has been answered. A takeover goes on from the last of these."""

    statuses: tuple[int, ...]
    """Of each of its writes that has an answer so far."""
    tape: str
    """The encrypted blob of all its answers so far, with the cookies. It is never exported."""


class StepPerformed(Tagged, frozen=True):
    """What the Browser found, did and saw."""

    observation: Observation
    screenshot: str | None = None
    tape: str | None = None
    """The encrypted blob from which a restore answers this command's requests. It is never exported."""
    checkpoint: bool = False
    """A restore can begin at this tape."""
    sign_in: str | None = None
    """The encrypted blob of the sign-in that the command saved. It is never exported."""
    untrusted: bool = False
    """It holds a page's text."""
    box: Box | None = None
    secrets: dict[str, str] = {}
    """A digest of each secret that the command names, keyed by the state key, for a fork to tell that it changed."""
    footage: Footage | None = None


class StepVerified(Tagged, frozen=True):
    """The Verifier's word on the command, with what it captured."""

    outcome: Outcome
    fault: Fault | None = None
    reason: str = ""
    captures: dict[str, str] = {}
    skipped: bool = False
    recipe: CommandRecipe | None = None
    """A new or healed recipe that is fit to keep."""
    warnings: tuple[str, ...] = ()
    """What is worth knowing about a command that succeeded."""
    debt: Debt | None = None
    """What is now left for the next checks to settle."""


class LookRequested(Tagged, frozen=True):
    """A decision needs to see the page: for a pattern, a diagnosis, or a check under `Done when`."""

    asker: Actor
    seconds: float = 0.0
    until: tuple[Role, ...] = ()
    """Wait until the page offers one of these."""
    check: Expect | None = None
    values: dict[str, str] = {}
    with_screenshot: bool = False
    step: int | None = None
    """From the Planner: the step that is now active, with what is left of it in `then`."""
    then: tuple[Instruction, ...] = ()
    optional: bool = False
    delay: float = 0.0
    closes: Mark | None = None
    about: str | None = None
    """Take a snapshot for a model, keeping what bears on these words."""
    debt: Debt | None = None
    """What the check may settle."""
    picks: tuple[Pick, ...] = ()
    """Describe these items, or if the page has since lost one, look afresh."""
    picked_from: str = ""
    """The digest of their snapshot."""


class Looked(Tagged, frozen=True):
    """The Browser's answer: a summary of the page, or the observation of the check."""

    summary: PageSummary | None = None
    observation: Observation | None = None
    screenshot: str | None = None
    problem: Problem | None = None
    snapshot: str | None = None
    text: str | None = None
    """With a snapshot: all that the page says, unless that is too much."""
    untrusted: bool = False
    box: Box | None = None
    footage: Footage | None = None
    items: tuple[Item, ...] = ()
    """What the snapshot's numbers stand for."""
    targets: tuple[Target | None, ...] = ()
    """For each pick, a target that finds it alone."""


class ModelAsked(Tagged, frozen=True):
    """One call to a model, which the asker's host makes."""

    asker: Actor
    purpose: Purpose
    model: str
    system: str
    prompt: str
    max_tokens: int
    seconds: float
    image: str | None = None
    attempt: int = 1
    delay: float = 0.0


class ModelAnswered(Tagged, frozen=True):
    """The raw answer, and what it cost."""

    text: str
    usage: Usage
    untrusted: bool
    stop: str | None = None
    """Why it ended early: a refusal, or the limit on its length."""


class ModelFailed(Tagged, frozen=True):
    """The call came to nothing. What had come of the answer is billed."""

    reason: str
    transient: bool
    retry_after: float | None = None
    text: str = ""
    usage: Usage = Usage()
    overloaded: bool = False
    """The provider is there and busy, so it is worth a longer wait."""
    takes_no_image: bool = False


class ModelGivenUp(Tagged, frozen=True):
    """The budget is spent, or the provider stays down."""

    failure: Failure


class Proposed(Tagged, frozen=True):
    """A model's commands for a free-form step or a goal, for the gate to judge."""

    commands: tuple[Command, ...]
    alternatives: tuple[Command | None, ...]
    check: Expect | None
    """Only in the runs of 0.1.0, which asked for it before acting."""
    finished: bool
    confidence: float
    reason: str
    by_vision: bool = False
    closes: bool = False
    """The step ends with these commands and checks. Otherwise the model looks at what they have done."""
    checks: tuple[Expect, ...] = ()
    items: tuple[Item | None, ...] = ()
    """What each command, and then each check, picked by number."""


class Discarded(Tagged, frozen=True):
    """The Planner can make no proposal of a model's answer."""

    reason: str
    wants_vision: bool = False


class Gated(Tagged, frozen=True):
    """The gate's word on a proposal."""

    accepted: bool
    reason: str
    unproved: bool = False
    """The step is done, and nothing on the page proves it. A check of the user's own must follow."""
    leaves: Leaves = "more"
    """As the gate's model foresees it, of the commands that it has accepted."""


class PlanRevised(Tagged, frozen=True):
    """From step `at`, some steps that a model made are dropped, and others put in."""

    at: int
    drops: int
    steps: tuple[Step, ...]
    reason: str
    is_replan: bool = False
    """It follows a failure or a refusal, and is counted."""


class DiagnosisRequested(Tagged, frozen=True):
    """The Planner cannot go on with a step, and asks why."""

    step: int
    reason: str
    may_recover: bool = True


class Diagnosed(Tagged, frozen=True):
    """Why the step failed, and what to do about it."""

    category: Category
    cause: str
    earliest_step: int
    remedy: str = ""
    evidence: tuple[str, ...] = ()
    screenshot: str | None = None
    heal: Heal | None = None


class RecoveryStarted(Tagged, frozen=True):
    """The Planner acts on a diagnosis: it heals a step, or in a group re-runs the row from `first` to that step."""

    step: int
    first: int
    heal: Heal


class PlanFinished(Tagged, frozen=True):
    """The Planner has no more steps to run, and claims that they are done."""

    closes: Mark | None = None


class PlanAbandoned(Tagged, frozen=True):
    """The Planner gives up."""

    failure: Failure
    closes: Mark | None = None


class AcceptanceRefused(Tagged, frozen=True):
    """The Acceptor will not pass the run as it stands. The Planner gets the reason verbatim."""

    reason: str
    line: int | None = None
    screenshot: str | None = None
    may_amend: bool = False
    """More steps could put it right."""


class CleanupRequested(Tagged, frozen=True):
    """The Acceptor has made up its mind, and the steps under `Finally` may run."""


class CancelRequested(Tagged, frozen=True):
    """A user wants the run to end."""

    reason: str = "Cancelled."


class Interrupted(Tagged, frozen=True):
    """A turn passed its deadline, a decision raised, or the run was delivered too often."""

    reason: str
    category: Category = Category.INFRASTRUCTURE


class RunEnded(Tagged, frozen=True):
    """The verdict. It is signed, and nothing follows it."""

    status: Status
    failure: Failure | None = None
    reason: str | None = None
    """Why a run was cancelled."""


Event = (
    RunRequested
    | RunForked
    | WorkspaceAsked
    | WorkspaceAnswered
    | Sealed
    | PlanCreated
    | PlanResumed
    | StepsAwaited
    | ListingAsked
    | Listed
    | StepsAppended
    | StepsClosed
    | PlanExtended
    | Restored
    | StepStarted
    | Claimed
    | TakenOver
    | ActionStarted
    | WriteAnswered
    | StepPerformed
    | StepVerified
    | LookRequested
    | Looked
    | ModelAsked
    | ModelAnswered
    | ModelFailed
    | ModelGivenUp
    | Proposed
    | Discarded
    | Gated
    | PlanRevised
    | DiagnosisRequested
    | Diagnosed
    | RecoveryStarted
    | PlanFinished
    | PlanAbandoned
    | AcceptanceRefused
    | CleanupRequested
    | CancelRequested
    | Interrupted
    | RunEnded
)


_WITHOUT_BLOBS = {StepStarted, StepVerified}


def request_in(event: Event) -> RunRequested | None:
    return event.request if isinstance(event, RunForked) else event if isinstance(event, RunRequested) else None


def footage_in(event: Event) -> Footage | None:
    holder = event.restored if isinstance(event, TakenOver) else event
    return holder.footage if isinstance(holder, StepPerformed | Looked | Restored) else None


def blobs_of(event: Event, *, tapes: bool) -> list[str]:
    """The blobs that an event names. `tapes` adds the encrypted ones."""
    if type(event) in _WITHOUT_BLOBS:
        return []
    holders: list[object] = [event, getattr(event, "failure", None), getattr(event, "restored", None)]
    names: list[str | None] = [getattr(holder, "screenshot", None) for holder in holders]
    if request := request_in(event):
        names += [*request.uploads.values(), request.sign_in if tapes else None]
    if footage := footage_in(event):
        names += [footage.blob, *footage.assets.values()]
    if isinstance(event, StepsAppended):
        names += event.uploads.values()
    if isinstance(event, StepPerformed | Looked) and event.observation:
        names += [download.blob for download in event.observation.downloads]
        if pictures := event.observation.pictures:
            names += [pictures.actual, pictures.stored, pictures.difference]
    if isinstance(event, StepPerformed) and tapes:
        names += [event.tape, event.sign_in]
    if isinstance(event, WriteAnswered) and tapes:
        names.append(event.tape)
    return list(filter(None, names))
