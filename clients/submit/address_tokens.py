"""Takes the tokens out of an address that a run is given. They are told as the Browser tells those that it meets."""

import re

from cuelog.actors.browser.session.redaction.tokens import Place, Tokens
from cuelog.language.passwords import as_secret
from cuelog.schemas.steps.template import PLACEHOLDER

_NAME_BEFORE = re.compile(r"([A-Za-z_][\w.-]{0,63})=$")
_ID_CHARACTERS = 20
"""A value of this length that no name or form marks as a token only looks random, as the id of a record does."""


def without_tokens(address: str, *, keeps_ids: bool = False) -> tuple[str, dict[str, str]]:
    """The address with a secret in place of each token, and the tokens as variables, spelt as they stood in it."""
    variables: dict[str, str] = {}
    rewritten, position = "", 0
    for start, end in _places(address, keeps_ids):
        if start < position:  # It lies inside the one before.
            continue
        name = _NAME_BEFORE.search(address[:start])
        variable = "url_" + (re.sub("[^a-z0-9]", "_", name[1].lower()) if name else "token")
        while variable in variables:
            variable += "_"
        variables[variable] = address[start:end]
        rewritten += address[position:start] + as_secret(variable)
        position = end
    return rewritten + address[position:], variables


def _places(address: str, keeps_ids: bool) -> list[Place]:
    """In order, and of two that start together the longer first."""
    tokens = Tokens()
    places = tokens.learn_address(PLACEHOLDER.sub(lambda found: " " * len(found[0]), address))
    if keeps_ids:
        places = [
            (start, end) for start, end in places if address[start:end] in tokens.known or end - start < _ID_CHARACTERS
        ]
    return sorted(places, key=lambda place: (place[0], -place[1]))
