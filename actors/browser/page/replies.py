"""What the page scripts answer."""

from enum import StrEnum
from typing import Literal

from cuelog.schemas.base import Value
from cuelog.schemas.facts.observations import Change, Element, PageError, Reception
from cuelog.schemas.steps.targets import Role

Storages = tuple[dict[str, str], dict[str, str]]
"""Local, then session."""


class Notice(Value, frozen=True):
    text: str
    role: Role
    is_progress: bool = False
    is_error: bool = False
    """By its markup, its words or its colour."""
    is_alarm: bool = False
    """A person takes it for an alert, whatever its role."""
    is_bad_news: bool = False
    """It is an error, or an alert that is not marked as good news."""
    replaced: bool = False
    """Another message has taken it back."""
    is_still_in_frame: bool = False
    """A search would find it, if its frame could be seen."""
    painted: str | None = None
    """The most of its text that was painted, if never all."""


class Outlook(Value, frozen=True):
    has_content: bool
    unloaded_frame: str | None = None
    loading_sign: str | None = None
    """What says that some content is still to come."""
    crash_title: str | None = None
    is_log_in: bool = False
    offers_log_in: bool = False


class Widget(StrEnum):
    """The kinds of control. The page recognises each and reads it; Python has an adapter that operates it."""

    TOGGLE = "toggle"
    """Anything that says whether it is checked."""
    NATIVE_LIST = "native list"
    OPTION_GROUP = "option group"
    """It shows its options without being opened."""
    SUGGESTIONS = "suggestions"
    """A field with a `<datalist>`."""
    TYPE_AHEAD = "type-ahead"
    """A field that takes any text, and suggests some in a list of the page's own."""
    CODE_BOXES = "code boxes"
    """One field in several boxes of one character."""
    SEGMENTS = "segments"
    """A date or time that is edited part by part."""
    EDITOR = "editor"
    SLIDER = "slider"
    """A painted one. A native slider that shows is a field."""
    FIELD = "field"
    POPUP = "popup"
    """Anything else. To choose from it, it is clicked."""


class Inspection(Value, frozen=True):
    element: Element
    painted: str | None
    """The part of its text that is painted, where the rest is cut off."""
    widget: Widget
    password: bool
    native: str | None
    """The `type` of a native control."""
    hidden: bool
    has_double: bool
    """It is a hidden `<select>`, and a widget is painted in its place."""
    placeholder: str
    bounds: tuple[float, float] | None
    """Of a slider."""
    readonly: bool
    segments: tuple[tuple[str, str], ...]
    """The parts of a date or time that are edited one by one, each with its unit if that is known."""
    date_parts: tuple[tuple[str, str], ...]
    """The three controls of the date that it is one of, each with its unit."""
    options: tuple[tuple[str, bool], ...]
    """The label of each native option, and whether it is enabled."""
    values: tuple[str, ...]
    context: str
    out_of_reach: bool
    """It lies beyond the edge of a page that a person cannot scroll."""
    gap: tuple[float, float] | None
    """A point that the pointer must cross, between the title that it is on and the control's menu."""


class Opening(Value, frozen=True):
    """How a control is opened."""

    is_open: bool
    surface: str
    point: tuple[float, float] | None
    """Where on that surface a click would remove no chip."""
    button: str | None
    """An icon in its box, for a control that a click on itself does not open."""


class Arrow(Value, frozen=True):
    ref: str
    months: int
    """A guess at how far it turns a calendar."""
    enabled: bool


class Calendar(Value, frozen=True):
    months: tuple[tuple[tuple[str, bool], ...], ...]
    """The days of each month that shows, each with whether it is enabled."""
    labels: tuple[str, ...]
    """What the cell of the very first day is called."""
    heading: tuple[str, ...]
    """The texts before that day."""
    arrows: tuple[Arrow, ...]
    year_field: str | None


class Popup(Value, frozen=True):
    """What a control has brought up: its list, menu or picker."""

    ref: str | None = None
    is_open: bool = False
    """It lies over the page, and is not fading away."""
    is_modal: bool = False
    """It keeps the pointer from the control."""
    margin: tuple[str, float] | None = None
    """The dialog around it, and how far inside its corner a click hits nothing."""
    lines: tuple[str, ...] = ()
    search: str | None = None
    """The field that filters it, which may be the control."""
    confirm: str | None = None
    """A button such as OK or Apply."""
    calendar: Calendar | None = None
    clock: tuple[str, ...] = ()
    """Its fields of one or two digits, as for an hour and a minute."""
    period: str | None = None
    """What says AM or PM."""
    is_pm: bool = False


class Offer(Value, frozen=True):
    options: tuple[str, ...]
    """Those that can be chosen."""
    may_be_more: bool
    """Its list scrolls, and may draw only what is in view."""


class OptionState(Value, frozen=True):
    enabled: bool
    is_marked: bool
    """As chosen, or perhaps only as highlighted."""
    is_chosen: bool
    """By a mark that is never a highlight."""
    is_command: bool
    """It does something, and has no state."""


class Beginning(Value, frozen=True):
    url: str
    cookie: str
    storages: Storages


class SocketReply(Value, frozen=True):
    """A message that quotes an id of the frame that it answers."""

    shape: str
    ids: tuple[str, ...]
    """Both are of that frame."""
    text: str
    is_binary: bool


class Givens(Value, frozen=True):
    """What a page was given other than by a request, in order, and must be given again in a restore."""

    draws: tuple[str, ...] = ()
    """The random ids that actions drew from `crypto`."""
    replies: tuple[SocketReply, ...] = ()


class Scene(Value, frozen=True):
    name: str
    beginning: Beginning | None
    storages: Storages | None
    cookie: str
    uses_database: bool
    dialogs: tuple[str, ...]
    fields: tuple[tuple[str, str, bool], ...]
    pushed: tuple[str, ...]
    lines: tuple[int, ...]
    givens: Givens


class Line(Value, frozen=True, array_like=True):
    """A line of the page with the text on each side, since it may be only a part of a credential."""

    before: str
    text: str
    after: str


class Ending(Value, frozen=True, array_like=True):
    title: str
    appeared: tuple[Line, ...]
    vanished: tuple[Line, ...]
    is_reordered: bool


class Aftermath(Value, frozen=True):
    """What would take three more calls once an action has settled."""

    control: Inspection | None
    ending: Ending
    scene: Scene


class Pulse(Value, frozen=True):
    """What one frame has done since it was last asked."""

    document: str
    reacting: bool
    busy: bool
    timer_pending: bool
    timer_due: float | None
    """The seconds until the next that this or any earlier action set."""
    lost: tuple[int, ...]
    reverted: tuple[int, ...]
    leaving: bool
    reading: bool
    downloads: int
    """How many the action's links have asked for."""
    with_worker: tuple[tuple[str, str], ...]
    """The action's requests that a service worker has yet to answer."""
    changes: tuple[Change, ...]
    frames: tuple[str, ...]
    sockets: tuple[str, ...]
    """The addresses of those that it has opened."""
    left: tuple[str, ...]
    reception: Reception | None
    errors: tuple[PageError, ...]
    background: tuple[tuple[str, str], ...]
    timed: tuple[tuple[str, str], ...]
    caused: tuple[tuple[str, str], ...]
    earlier: tuple[tuple[str, str], ...]
    notices: tuple[Notice, ...]
    blocked: bool
    """The browser kept a form that is not valid from being sent."""
    copied: str | None = None
    has_password: bool = False
    """Told only as an action begins."""
    ready: tuple[float, ...] | None = None
    """The control has been readied: for a click, at this point."""
    missed: bool = False
    """A click or a fill came down on something else, and was kept from the page."""
    unpressed: bool = False
    """The document of the control that was clicked has heard nothing of it."""
    aftermath: Aftermath | None = None


class Candidate(Value, frozen=True):
    ref: str
    role: Role
    names: tuple[tuple[str, str], ...] = ()
    """Each with its source."""
    lines: tuple[str, ...] = ()
    """The visible lines in which its text is read."""
    text: str | None = None
    """What it stands for, where that is only part of its element."""
    around: str | None = None
    """The nearest candidate that contains it."""
    parent: str | None = None
    """What it stands in. Told only of one of several scopes."""
    distance: tuple[int, int] = (0, 0)
    does: str | None = None
    control: bool = False
    region: bool = False
    guessed: bool = False
    drawn_as_asked: bool = False
    """It looks like the button or tab that the target asks for, whatever its role."""
    behind: bool = False
    in_open_list: bool = False
    """It is an entry of a menu or a list that has popped up."""
    uninvited: bool = False
    """A modal dialog is open that no action raised."""
    focused: bool = False
    typable: bool = False
    upload: bool = False
    expands: bool = False
    """It says whether it is expanded. Told only where that is the aim."""
    wordless: bool = False
    is_caption: bool = False
    """All its words are one line on a link or a button. Told only of a holder that a name alone stands for."""
    patch: tuple[float, float, float, float] | None = None
    """Its left, top, width and height in the window, where only pixels can tell that it shows."""
    painted: str | None = None
    """As an element's."""
    placeholder: bool = False
    """It stands in for a row that has not come."""
    undrawn: bool = False
    """Its table or list has more rows than it draws."""
    undrawn_above: bool = False
    undrawn_below: bool = False
    """Where those are, if the search covers that list. From such an end nothing can be counted."""
    undrawn_columns: bool = False
    frame: int = 0
    dialog: str | None = None
    label: str = ""
    """A control's first name, whether or not the target's words are in it."""
    inspection: Inspection | None = None
    clear: bool = False
    """Nothing lay over it. Both are told only of the likeliest, and as they were when it was gathered."""
    sliding: bool = False
    """It was not clear, and on its way to its place."""


class VirtualList(Value, frozen=True):
    """A list that draws only the rows near the view. The figures are of what scrolls it, in pixels."""

    ref: str
    parts: int
    """In how many parts a row is drawn."""
    top: float
    height: float
    view: float


class WideGrid(Value, frozen=True):
    """What scrolls a grid that draws only the columns near the view. The figures are in pixels."""

    ref: str
    left: float
    end: int
    """What `left` is at the last column. Below zero where the page reads from the right."""
    view: int


class DrawnRows(Value, frozen=True):
    """Where they begin and end, in all that can be scrolled. None at an end of the list."""

    parts: int
    top: float | None
    bottom: float | None


Place = tuple[Role, str]
"""A region with its title, or a row with words that it contains. The text is empty for a role alone."""


class Surroundings(Value, frozen=True):
    """What an element could be described by. In each list the likeliest comes first."""

    role: Role
    names: tuple[tuple[str, str], ...]
    """Each with its source."""
    holders: tuple[Place, ...]
    regions: tuple[Place, ...]
    neighbours: tuple[str, ...]
    column: str
    is_control: bool
    typable: bool
    upload: bool
    checked: bool | None
    option: str | None
    """One that a native list offers, and that is not chosen."""


class Content(Value, frozen=True):
    """A control or a line of a page."""

    ref: str
    kind: Literal["control", "disabled", "line"]
    role: Role
    text: str
    """A control's name. A row has a line for each cell."""
    region: Place
    row: str | None


class Holding(Value, frozen=True):
    """The box that a dragged thing lies in."""

    ref: str
    size: int
    text: str
    """Of the dragged thing, whose element a page may use again for another."""


class Zone(Value, frozen=True):
    """Where something is dragged to."""

    is_under_it: bool
    text: str
    classes: tuple[str, ...]
