"""What the Browser found, did and saw. Facts only: the Verifier gives the verdict."""

from enum import StrEnum

from cuelog.schemas.base import Value
from cuelog.schemas.facts.failures import is_cancellation, was_never_sent
from cuelog.schemas.facts.fingerprints import Fingerprint, Survey, Way
from cuelog.schemas.facts.pictures import Likeness, Pictures
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.commands import READ_METHODS as READ_METHODS, Command, Select
from cuelog.schemas.steps.targets import Role, Target

SOCKET_FRAME = "WS"
OWN_CODE = "CODE"
"""The method of a write that stands for whatever a step of the user's own has done outside the page."""


class Basis(StrEnum):
    """How a state is known, where the element does not itself say it."""

    ARIA = "aria"
    CHANGE = "change"
    """By a class that was seen to change, or in which a sibling of the same kind differs."""
    GUESS = "guess"
    """By a class alone."""
    CONFLICT = "conflict"
    """The element, its ARIA and its looks do not all agree."""
    MIXED = "mixed"
    NONE = "none"
    """This kind of thing has no such state."""


_DOUBTS = {
    Basis.GUESS: "only its looks hint at it",
    Basis.CONFLICT: "the element disagrees with its ARIA or its looks",
    Basis.MIXED: "it is partly checked",
    Basis.NONE: "it is no control",
}


class Element(Value, frozen=True):
    """One thing on a page. A state that it cannot have is None."""

    role: Role
    name: str = ""
    text: str = ""
    value: str | None = None
    choices: tuple[str, ...] = ()
    """The labels of what is chosen in a dropdown, a radio group or a file input."""
    checked: bool | None = None
    selected: bool | None = None
    enabled: bool = True
    focused: bool = False
    invalid: bool | None = None
    expanded: bool | None = None
    required: bool | None = None
    read_only: bool | None = None
    basis: dict[str, Basis] = {}
    """By the state's field. One that is missing is known natively."""
    painted: str | None = None
    """The part of `text` that is painted, where the rest is clipped away."""
    is_draft: bool = False
    """Its value has been typed, and its list is still open for a choice."""
    has_wordless_content: bool = False
    """It shows pictures, controls, frames or half a date, so having no text does not make it empty."""
    leads_here: bool = False
    """It is a plain link to the address that its page has."""
    is_belied: bool = False
    """What is painted shows another value: the double of a hidden `<select>`, or a slider that did not move."""
    date_order: str | None = None
    """Such as "dmy", for a date or time field whose value is not written as it shows. Empty if it shows no date."""

    def doubt_about(self, state: str) -> str | None:
        """Why one of its states proves nothing."""
        return _DOUBTS.get(self.basis.get(state, Basis.ARIA))

    @property
    def content(self) -> str:
        """What a person reads there: the choice, the value, or else the text."""
        if self.choices:
            return "\n".join(self.choices)
        return self.text if self.value is None else self.value

    def __str__(self) -> str:
        return f"the {quote(self.name)} {self.role}" if self.name else f"an unnamed {self.role}"


class Picked(Value, frozen=True):
    """What is known of the option or the day that was clicked in a popup, beside what the control shows."""

    became_marked: bool = False
    """The click marked it as chosen, or it bore a mark that is never a highlight."""
    is_command: bool = False
    """It does something and has no state, as the items of a menu do."""
    has_rival: bool = False
    """The control shows another of the options."""
    day: str | None = None
    """The date of a calendar's cell, year first."""


class Box(Value, frozen=True, array_like=True):
    """Where the target is in a screenshot, in parts of the picture's width and height."""

    left: float
    top: float
    width: float
    height: float


class Request(Value, frozen=True):
    method: str
    url: str
    status: int | None = None
    failure: str | None = None
    document: bool = False
    """It loads the page in a tab."""
    background: bool = False
    """The page's own clock started it, not the action."""
    foreign: bool = False
    """It went outside the scenario's origins."""
    late: bool = False
    """An earlier action set it off."""
    data: bool = False
    """A script asked for it."""
    held: bool = False
    """A healed action would have made this write, and it was stopped."""
    timed: bool = False
    """A timer of the action's sent it, as a debounce does. Another time it may be merged with a later one."""
    reads: bool = False
    """Whatever its method, it only reads: it is a GraphQL query, or listed in `reads`."""
    on_load: bool = False
    """A page that the action loaded made it."""
    errors_only: bool = False
    """Its GraphQL answer has errors and no data."""
    answer: tuple[str, ...] = ()
    """The texts in the answer that refused it, less those that the request itself carried."""
    identity: int = 0
    """A write that failed shares this number with each later request that sends the same again."""
    unroutable: bool = False
    """A restore could not answer it from a tape: a shared worker sent it, or it is a worker's WebSocket frame."""
    direct: bool = False
    """A `Send` made it, and not the page."""
    stubbed: bool = False
    """A stub answered it, and it never left the browser."""

    @property
    def writes(self) -> bool:
        return self.method not in READ_METHODS and not self.reads

    @property
    def caused(self) -> bool:
        return not self.background and not self.late

    @property
    def succeeded(self) -> bool:
        return self.status is not None and self.status < 400 and not self.errors_only

    @property
    def refused(self) -> bool:
        return 400 <= (self.status or 0) < 500 or self.errors_only

    @property
    def cancelled(self) -> bool:
        return self.status is None and is_cancellation(self.failure or "")

    @property
    def in_doubt(self) -> bool:
        """It is a write of the action's that got no answer."""
        # A third party that the machine cannot even look up, such as analytics on a closed network, got nothing.
        never_sent = self.foreign and was_never_sent(self.failure or "")
        unanswered = self.status is None and self.method != SOCKET_FRAME
        if self.method == OWN_CODE:
            return self.failure is not None
        return self.writes and unanswered and not (self.background or never_sent or self.held or self.stubbed)

    @property
    def server_error(self) -> bool:
        return (self.status or 0) >= 500

    def __str__(self) -> str:
        if self.method == SOCKET_FRAME:
            return f"a WebSocket frame to {self.url}"
        if self.method == OWN_CODE:
            return f"a step of your own{f' {self.failure}' if self.failure else ''}"
        if self.held:
            return f"{self.method} {self.url}"
        if self.errors_only:
            return f"{self.method} {self.url} answered with errors and no data"
        answer = f"answered {self.status}" if self.status else f"got no answer ({self.failure or 'still waiting'})"
        return f"{self.method} {self.url} {answer}{', by a stub' if self.stubbed else ''}"


class Change(StrEnum):
    DOM = "dom"
    FIELD = "field"
    STORAGE = "storage"
    NAVIGATION = "navigation"
    TAB = "tab"
    FOCUS = "focus"
    VIEW = "view"
    """Scrolling, selection, media, the clipboard or a picker of the browser's own."""


class Reception(StrEnum):
    """What became of a click, a key or a drag that showed nothing."""

    HEARD = "heard"
    LOST = "lost"
    """No listener of the page heard it, or the control has since gained its listener or been drawn anew."""


class Arrival(StrEnum):
    """Of what was dragged or uploaded, where the page does not show that it has arrived."""

    NO_SIGN = "no_sign"
    """Its destination is as it was."""
    UNSHOWN = "unshown"
    """Something has changed, which may as well be a refusal."""


class NativeDialog(Value, frozen=True):
    kind: str
    message: str
    expected: bool = False


class Download(Value, frozen=True):
    name: str
    size: int = 0
    blob: str | None = None
    text: str = ""
    """Only in a sighting: an excerpt, for a check of the contents."""
    is_text: bool = True
    is_mangled: bool = False
    """It was decoded as text on its way, and so has U+FFFD where bytes were."""


class PageError(Value, frozen=True):
    message: str
    rejection: bool = False
    """An unhandled rejection, not an exception."""


class Obstacle(StrEnum):
    NOT_FOUND = "not_found"
    AMBIGUOUS = "ambiguous"
    DISABLED = "disabled"
    COVERED = "covered"
    NO_OPTION = "no_option"
    REPLACED = "replaced"
    """The element left the page before anything was done to it."""
    IMPOSSIBLE = "impossible"
    FORBIDDEN = "forbidden"
    UNREACHABLE = "unreachable"
    HUNG = "hung"
    NO_BROWSER = "no_browser"
    UNSEEN = "unseen"
    """Some part of the page could not be seen, so the target's absence proves nothing."""
    DISTRUSTED = "distrusted"
    """The site's certificate."""


class Concealment(StrEnum):
    """Why words that are in a page cannot be seen."""

    CUT_OFF = "cut_off"
    COVERED = "covered"
    GARBLED = "garbled"
    HIDDEN = "hidden"


class Advice(Value, frozen=True):
    """For a target that is missing or ambiguous."""

    targets: tuple[Target, ...] = ()
    """Each was found on the page in its place."""
    concealment: Concealment | None = None
    is_destination: bool = False
    """It is about where a drag ends."""
    choice: Select | None = None
    """What to do instead, where an option of a native list was typed or clicked."""


class Problem(Value, frozen=True):
    obstacle: Obstacle
    detail: str
    nearest: tuple[str, ...] = ()
    advice: Advice | None = None

    def __str__(self) -> str:
        if not self.nearest:
            return self.detail
        lead = "Matches" if self.obstacle is Obstacle.AMBIGUOUS else "Nearest"
        return f"{self.detail} {lead}: {'; '.join(self.nearest)}."


class Excerpt(Value, frozen=True):
    """A line of text that a check found."""

    line: str
    new: bool | None = None
    """Whether it has appeared since the last action began. None on a page that has loaded since."""
    furniture: bool = False
    """It belongs to the page's frame or form, such as a menu, a label or the title, and is no message."""
    by_invalid_field: bool = False
    """It is, or stands with, a field that has been marked invalid since the last action began."""
    old_message: bool = False
    """It is a message that stood there before the last action, and that the page has not written again."""


class Sighting(Value, frozen=True):
    """The last look that a check took."""

    count: int = 0
    elements: tuple[Element, ...] = ()
    missing_scope: str | None = None
    brief: tuple[str, ...] = ()
    """Matching messages that came and went since the previous action."""
    brief_checked: bool = False
    """An earlier check has accounted for those messages."""
    url: str = ""
    title: str = ""
    downloads: tuple[Download, ...] = ()
    loaded: bool = True
    unseen: str | None = None
    """What could not be seen, where that is why the page does not count as `loaded`."""
    traces: tuple[str, ...] = ()
    """For a check of absence: lines in which a person could see the words, though the target was not found in them."""
    placeholders: bool = False
    """Some of what is counted only stands in for what has not come."""
    undrawn: bool = False
    """Its table or list says that it has more rows than it draws."""
    unprompted: bool = False
    """The last action was a submit that the browser blocked, or a repeat that sent nothing."""
    steady: bool = False
    """The page had settled and, for a conclusion from absence, stayed so through the quiet window."""
    nearest: tuple[str, ...] = ()
    status: int | None = None
    """Of the answer that the page came in."""
    console_errors: tuple[str, ...] = ()
    details: tuple[str, ...] | None = None
    """An attribute's value, a link's address, or options, lines or cells in order. If None, `unseen` says why."""
    arose: bool = False
    """The check was seen not to hold, and then to hold."""
    excerpts: tuple[Excerpt, ...] = ()
    vanished: tuple[str, ...] = ()
    """The lines with the target's words that have gone since the last action began. Both only while a debt is open."""
    held: bool | None = None
    captures: tuple[tuple[str, str], ...] = ()
    """Both only where redaction would change them: the check's result on the page as it was."""
    advice: Advice | None = None
    likeness: Likeness | None = None
    blank: bool = False
    """The window had one flat colour where the target is."""


class Returned(Value, frozen=True):
    """How a function of the user's own came out."""

    digest: str
    """Of its source, as the Browser has it."""
    captures: tuple[tuple[str, str], ...] = ()
    raised: str | None = None
    """What, and at which line."""
    is_assertion: bool = False


class Observation(Value, frozen=True):
    url: str = ""
    title: str = ""
    url_before: str | None = None
    title_before: str | None = None
    """Both are left out when nothing changed."""
    problem: Problem | None = None
    requests: tuple[Request, ...] = ()
    changes: tuple[Change, ...] = ()
    appeared: tuple[str, ...] = ()
    vanished: tuple[str, ...] = ()
    reordered: bool = False
    """The page has the same lines as before, in another order."""
    control: Element | None = None
    """The target, read back after the action."""
    dialogs: tuple[NativeDialog, ...] = ()
    downloads: tuple[Download, ...] = ()
    failed_downloads: tuple[str, ...] = ()
    """Their addresses. The browser does not say why."""
    errors: tuple[PageError, ...] = ()
    timer_pending: bool = False
    sighting: Sighting | None = None
    pictures: Pictures | None = None
    compared_as: Command | None = None
    """The filled command, where redaction changed its text: like is compared with like."""
    found_by: Way | None = None
    loose_scope: bool = False
    target: Fingerprint | None = None
    """All three only where a recipe is to be made."""
    survey: Survey | None = None
    proven: bool = False
    """Its Browser was lost, and all that is known is that the application shows the action's result."""
    lost: tuple[int, ...] = ()
    """The steps whose fields had lost what was put in them, before this command."""
    console: tuple[str, ...] = ()
    """The last few lines that the page logged since the command before, each after its level."""
    reception: Reception | None = None
    left: tuple[str, ...] = ()
    """What left the page and is not judged, in words: a beacon, an ignored request, a stream, a message."""
    pick: Picked | None = None
    reverted: tuple[int, ...] = ()
    """The steps whose fields had gone back to their old values as they were left, before this command."""
    refetched: bool = False
    """Its Browser was lost, and the page that its write led to was fetched again, so may lack a one-time message."""
    returned: Returned | None = None
    stubs: tuple[int, ...] = ()
    """The steps whose stubs have answered a request since the command before."""
    arrival: Arrival | None = None

    @property
    def had_effect(self) -> bool:
        requested = any(request.caused for request in self.requests)
        return bool(requested or self.changes or self.dialogs or self.downloads or self.errors)

    @property
    def writes(self) -> tuple[Request, ...]:
        return tuple(request for request in self.requests if request.writes and not (request.held or request.stubbed))


class Form(Value, frozen=True):
    name: str = ""
    fields: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()


class PageSummary(Value, frozen=True):
    url: str = ""
    title: str = ""
    kind: str = "page"
    headings: tuple[str, ...] = ()
    forms: tuple[Form, ...] = ()
    dialogs: tuple[str, ...] = ()
    errors: tuple[str, ...] = ()
    """Error text that the page shows."""
    offers: tuple[Role, ...] = ()
    """The purposes for which the page has a control."""
    failed_requests: tuple[Request, ...] = ()
    script_errors: tuple[str, ...] = ()
    console_errors: tuple[str, ...] = ()
    """All three since the page loaded."""
    is_loading: bool = False
