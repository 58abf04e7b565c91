"""What Python asks of the page scripts."""

from enum import StrEnum


class Aim(StrEnum):
    """What the target is wanted for, which decides what can be meant."""

    CLICK = "click"
    POINT = "point"
    DROP = "drop"
    TYPE = "type"
    CHOOSE = "choose"
    OPTION = "option"
    TOGGLE = "toggle"
    SET = "set"
    UPLOAD = "upload"
    SEE = "see"
    MISS = "miss"
    """To see that it is absent, where whatever might be it must count."""
    CONTENT = "content"
    STATE = "state"
    SCOPE = "scope"
    ANCHOR = "anchor"
