"""Takes the tokens out of an address that a run is given. They are recognised by the Browser's own rules."""

import re
from collections.abc import Container

from cuelog.actors.browser.session.redaction.tokens import Place, Tokens
from cuelog.language.passwords import as_secret
from cuelog.schemas.steps.template import PLACEHOLDER

_NAME_BEFORE = re.compile(r"([A-Za-z_][\w.-]{0,63})=$")
_ID_CHARACTERS = 20
"""From this length, a value counts as a token just for looking random. It may as well be a record's id."""


def without_tokens(address: str, *, keeps_ids: bool = False) -> tuple[str, dict[str, str]]:
    """The address with a secret in place of each token, and the tokens as variables, spelt as they stood in it."""
    variables: dict[str, str] = {}
    rewritten, position = "", 0
    for start, end in _places(address, keeps_ids):
        if start < position:  # It lies inside the one before.
            continue
        variable = _variable_for(address[:start], variables)
        variables[variable] = address[start:end]
        rewritten += address[position:start] + as_secret(variable)
        position = end
    return rewritten + address[position:], variables


def _variable_for(before: str, taken: Container[str]) -> str:
    """Named after the token's parameter, so `?api-key=` gives `url_api_key`."""
    parameter = _NAME_BEFORE.search(before)
    variable = "url_" + (re.sub("[^a-z0-9]", "_", parameter[1].lower()) if parameter else "token")
    while variable in taken:
        variable += "_"
    return variable


def _places(address: str, keeps_ids: bool) -> list[Place]:
    """In order, and of two that start together the longer first."""
    tokens = Tokens()
    blanked = PLACEHOLDER.sub(lambda found: " " * len(found[0]), address)  # A `{{ name }}` is no token.
    places = tokens.learn_address(blanked)
    if keeps_ids:
        places = [
            (start, end) for start, end in places if address[start:end] in tokens.known or end - start < _ID_CHARACTERS
        ]
    return sorted(places, key=lambda place: (place[0], -place[1]))
