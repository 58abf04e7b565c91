"""What the events of a run add up to. Nothing else about a run is kept anywhere."""

from msgspec import Struct, field

from cuelog.events.state.downloads import Evidence
from cuelog.schemas import events as e
from cuelog.schemas.answers import Leaves
from cuelog.schemas.facts.debts import Debt
from cuelog.schemas.facts.observations import Change, Download, Element, Observation, Obstacle, Request
from cuelog.schemas.facts.pictures import Pictures
from cuelog.schemas.plan import OPENING, Plan
from cuelog.schemas.recipes import CommandRecipe, Effect, Heal, Recipe, Remedy
from cuelog.schemas.steps.commands import Command, FreeForm, Instruction, fill
from cuelog.schemas.steps.scenario import Step
from cuelog.schemas.steps.template import names_in
from cuelog.schemas.terms import Failure, FileFact, Source, Status
from cuelog.schemas.vector import Vector


class Attempt(Struct, frozen=True):
    """One try at one command."""

    started: e.StepStarted
    action: e.ActionStarted | None = None
    performed: e.StepPerformed | None = None
    verdict: e.StepVerified | None = None
    answered: e.WriteAnswered | None = None
    person: str = ""

    @property
    def open(self) -> bool:
        """Intent, or a write's answer, with no outcome."""
        return bool(self.action or self.answered) and self.performed is None

    @property
    def acted(self) -> bool:
        return self.action is not None and not self.action.aid

    @property
    def effect(self) -> Effect | None:
        """As it was recorded."""
        return self.started.recipe.effect if self.started.recipe else None

    @property
    def in_doubt(self) -> bool:
        """It may have written, and nothing on the record says how that came out."""
        if self.performed and any(request.in_doubt for request in self.observation.requests):
            return True
        problem = self.observation.problem if self.performed else None
        cut_off = self.open or (problem is not None and problem.obstacle is Obstacle.NO_BROWSER)
        never_wrote = self.effect is not None and not (self.effect.writes or self.effect.also)
        cannot_write = never_wrote or not self.started.command.traits.may_write
        return cut_off and (self.answered is not None or (self.acted and not cannot_write))

    @property
    def sent(self) -> tuple[Request, ...]:
        """Its writes, less those of the page's own clock and those to third parties."""
        return tuple(each for each in self.observation.writes if not (each.background or each.foreign))

    @property
    def element(self) -> Element | None:
        """The target, as it stood before the action."""
        return self.action.element if self.action else None

    @property
    def observation(self) -> Observation:
        assert self.performed
        return self.performed.observation

    @property
    def command(self) -> Command:
        """The command with its values, in the words that the observation can be compared with."""
        redacted = self.performed and self.performed.observation.compared_as
        return redacted or fill(self.started.command, self.started.values)


class Trace(Struct, frozen=True):
    """What one step has come to so far."""

    source: Source = Source.GRAMMAR
    url_before: str = ""
    url_after: str = ""
    wrote: bool = False
    """It wrote, or may have: something left the page, or the page heard an action and showed nothing."""
    requested: bool = False
    changes: frozenset[Change] = frozenset()
    screenshot: str | None = None
    failure: Failure | None = None
    lost: tuple[int, ...] = ()
    """The steps whose fields had lost their values before this one acted."""
    failed_attempts: int = 0
    stub_answered: bool = False
    warnings: tuple[str, ...] = ()
    heals: tuple[Heal, ...] = ()
    recipe: Recipe = ()
    """Of its commands that have succeeded."""
    commands: tuple[Command, ...] = ()
    """Those that a model made, and that have succeeded."""
    unproved: bool = False

    @property
    def heals_used(self) -> int:
        return sum(heal.remedy is not Remedy.REDO for heal in self.heals)


class GroupMemory(Struct, frozen=True):
    """What recovery has done in one group. The captures of its steps are in the run's memory."""

    cycles: int = 0
    earlier: tuple[tuple[int, Trace], ...] = ()
    """Each trace that a row has replaced, with its step. These never change."""


class Draft(Struct, frozen=True):
    """A model's work on the current free-form step or goal."""

    pages: tuple[tuple[int, e.Looked], ...] = ()
    """Each that it has seen, after the number of deeds until then."""
    deeds: tuple[Attempt, ...] = ()
    """Its commands that have succeeded."""
    answer: e.ModelAnswered | None = None
    tries: int = 0
    """Answers since a command last succeeded, or since the plan was revised."""
    notes: tuple[str, ...] = ()
    pending: e.Proposed | None = None
    proposal: e.Proposed | None = None
    """The last that the gate accepted."""
    leaves: Leaves = "more"
    """What the gate's model said of that."""
    was_finished: bool = False
    """Deeds that were said to complete the step have sent a write."""
    trodden: tuple[tuple[str | None, tuple[Command, ...]], ...] = ()
    """The snapshot and commands of each accepted proposal."""
    barred: tuple[str, ...] = ()

    @property
    def first_page(self) -> e.Looked | None:
        return self.pages[0][1] if self.pages else None

    @property
    def page(self) -> e.Looked | None:
        return self.pages[-1][1] if self.pages else None


class Spend(Struct, frozen=True):
    calls: int = 0
    tokens: int = 0


class RunState(Struct, frozen=True):
    requested: e.RunRequested | None = None
    forked: e.RunForked | None = None
    last: e.Event | None = None
    """The last event that was written in turn."""
    plan: Plan = Plan()
    memory: dict[str, str] = {}
    traces: Vector[Trace] = field(default_factory=Vector)
    """By step number, from the opening."""
    step: int = OPENING
    queue: tuple[Instruction, ...] = ()
    """What is left of the current step."""
    attempt: Attempt | None = None
    action: Attempt | None = None
    """The latest that acted. What the page sends while the checks after it wait is still its doing."""
    people: tuple[str, ...] = ("",)
    """Whom the run has acted as, in lower case, with the present one last. It begins as one with no name."""
    debt: Debt | None = None
    replans: int = 0
    groups: dict[int, GroupMemory] = {}
    """By the line of each group that has been recovered."""
    learnt: dict[str, CommandRecipe] = {}
    """What took more than the plain way earlier in the run, by `hint_key`."""
    sign_ins: dict[str, str] = {}
    """The blob of each saved sign-in, by name."""
    pictures: dict[str, Pictures] = {}
    """By name, the last comparison with each stored picture; or the first that is to replace it."""
    draft: Draft = Draft()
    asked: e.ModelAsked | None = None
    spend: Spend = Spend()
    consulted: frozenset[int] = frozenset()
    """The line of each group or lone step on which the Diagnoser has asked a model."""
    diagnosed_page: e.Looked | None = None
    sent: frozenset[str] = frozenset()
    """The method and path of each write that an action has made."""
    look: e.LookRequested | None = None
    inquiry: e.DiagnosisRequested | None = None
    claim: str | None = None
    claims: int = 0
    has_page: bool = False
    page_is_lost: bool = False
    """The Browser that has the claim has yet to bring back the page of the one before."""
    taken_over: e.TakenOver | None = None
    sealed: tuple[FileFact, ...] | None = None
    workspace: tuple[FileFact, ...] | None = None
    objections: tuple[str | None, ...] = ()
    reviewed: tuple[e.Looked | e.ModelAnswered, ...] = ()
    """The Browser's and a model's answers to the Acceptor since the plan was finished."""
    downloads: tuple[Download, ...] = ()
    evidence: Evidence = Evidence()
    misrestored: bool = False
    """A restore did not bring the page back as it was."""
    sockets_cut: bool = False
    """A restore held back what the page that still shows said to its WebSocket."""
    restored: e.Restored | None = None
    """The fork's restore, for as long as the page that it brought back still shows."""
    asked_live: bool = False
    """Since then, an action has asked the application something."""
    inherits_failure: bool = False
    cleaning: bool = False
    failure: Failure | None = None
    stops: tuple[e.CancelRequested | e.Interrupted, ...] = ()
    ended: e.RunEnded | None = None

    @property
    def request(self) -> e.RunRequested:
        assert self.requested
        return self.requested

    @property
    def current(self) -> Step | None:
        return None if self.step == OPENING else self.plan.step(self.step)

    @property
    def wish(self) -> FreeForm:
        """The free-form step or goal that is being worked on."""
        wish = self.plan.step(self.plan.owner(self.step)).wish
        assert wish
        return wish

    def following(self, number: int) -> int | None:
        """The next step, unless it is past the end, or under `Finally` before its time."""
        if number < len(self.plan.steps) and self.plan.step(number + 1).cleanup == self.cleaning:
            return number + 1
        return None

    def names_for(self, wish: FreeForm) -> list[str]:
        """Those that a model may use: the step's own, and for a goal also what it reads, and a fresh token."""
        own = [] if wish.remedial else names_in(wish.text)
        return [*own, "run.unique", *(name for name in wish.captures if name in self.memory)] if wish.goal else own

    def recipe_of(self, number: int) -> Recipe:
        """As the run began with it. A fork finishes what a model has begun, though it may have a recipe by now."""
        written = self.plan.written(number)
        is_begun = self.draft.page is not None and self.plan.owner(self.step) == number
        return () if written is None or is_begun else self.request.recipes.get(written, ())

    def is_unproved(self, number: int) -> bool:
        """Whether the step is done with nothing to prove it, in this run or by its recipe."""
        trace, recipe = self.traces[number], self.recipe_of(number)
        return trace.unproved or (trace.source is Source.RECIPE and bool(recipe) and recipe[0].unproved)

    @property
    def group_memory(self) -> GroupMemory:
        group = self.current and self.current.group
        return self.groups.get(group.line, GroupMemory()) if group else GroupMemory()

    @property
    def group_so_far(self) -> list[int]:
        """The steps of the current step's group, up to that one. Empty for a step in no group."""
        group = self.current and self.current.group
        return [n for n in range(1, self.step + 1) if self.plan.step(n).group == group] if group else []

    def heals_of(self, step: int) -> tuple[Heal, ...]:
        """Those that led to the step's being done, in any cycle of its group."""
        earlier = (trace for group in self.groups.values() for number, trace in group.earlier if number == step)
        return tuple(heal for trace in (*earlier, self.traces[step]) for heal in trace.heals)

    @property
    def status(self) -> Status:
        return self.ended.status if self.ended else Status.RUNNING

    def values_for(self, names: list[str]) -> dict[str, str]:
        """A capture hides a variable of the same name. Secrets are in neither."""
        return {
            name: value for name in names if (value := self.memory.get(name, self.request.values.get(name))) is not None
        }
