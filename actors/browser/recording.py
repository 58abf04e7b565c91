"""Makes what the Browser saw fit for the log: secrets are redacted first, and only then is anything shortened."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from cuelog.actors.browser.finder import Spot
from cuelog.actors.browser.redaction import Redactor
from cuelog.actors.browser.replies import Inspection
from cuelog.actors.browser.session import Session
from cuelog.schemas import limits
from cuelog.schemas.base import map_text, texts_in
from cuelog.schemas.commands import Command, Expect, Read
from cuelog.schemas.holds import holds
from cuelog.schemas.observations import Download, Element, Observation, Problem, Sighting
from cuelog.schemas.template import secret_marker
from cuelog.schemas.text import excerpt, same, took

T = TypeVar("T")
_HIDDEN = "[hidden]"


class Recorder:
    def __init__(self, session: Session, named_secrets: Iterable[str] = ()) -> None:
        self._session = session
        self._redactor = Redactor(session.secrets, tuple(named_secrets))
        self.downloads: list[Download] = []

    def redact(self, value: T) -> T:
        return self._redactor.value(value)

    def brief(self, value: T, limit: int = limits.LABEL_CHARACTERS) -> T:
        return map_text(self.redact(value), lambda text: excerpt(text, limit))

    def concealed(self, spot: Spot, inspection: Inspection, expected: str | None = None) -> Element:
        """A field that was given a secret, and any password, says only whether it holds what it should."""
        element = inspection.element
        secret = self._session.secret_fields.get(spot.candidate.ref)
        if not element.value or not (secret or inspection.password):
            return element
        if expected is not None and (same(element.value, expected) or (secret and took(element.value, expected))):
            value = expected
        elif secret and took(element.value, self._session.secrets[secret]):
            value = secret_marker(secret)
        else:
            value = _HIDDEN
        return replace(element, value=value, text="")

    async def collect_downloads(self) -> None:
        for name, data in await self._session.receive_downloads():
            data = self._redactor.data(data)
            download = Download(self.redact(name), len(data), await self._session.blobs.put(data))
            self._session.downloads.append((download, data))
            self.downloads.append(download)

    def problem(self, problem: Problem | None) -> Problem | None:
        return problem and replace(self.brief(problem, limits.TEXT_CHARACTERS), nearest=self.brief(problem.nearest))

    def observation(self, seen: Observation, command: Command) -> Observation:
        """`command` is redacted. What its verdict rests on is kept whole, or cut so that the verdict is the same."""
        rest = replace(seen, problem=None, control=None, sighting=None, downloads=(), url="", url_before=None)
        control = self.redact(seen.control)
        longest = 2 * sum(map(len, texts_in(command))) + limits.CAPTURE_CHARACTERS
        return replace(
            self.brief(rest),
            url=self.brief(seen.url, limits.TEXT_CHARACTERS),
            url_before=self.brief(seen.url_before, limits.TEXT_CHARACTERS),
            problem=self.problem(seen.problem),
            control=control and replace(self.brief(control, longest), name=self.brief(control.name)),
            downloads=seen.downloads,
            sighting=self._sighting(self.redact(seen.sighting), command) if seen.sighting else None,
        )

    def _sighting(self, whole: Sighting, check: Command) -> Sighting:
        assert isinstance(check, Expect | Read)
        whole = replace(whole, nearest=self.brief(whole.nearest))
        wanted = tuple(texts_in(check.condition)) if isinstance(check, Expect) else ()
        before = holds(check, whole)
        for limit in (limits.LABEL_CHARACTERS, limits.TEXT_CHARACTERS, limits.CAPTURE_CHARACTERS + 100):
            short = map_text(whole, partial(excerpt, limit=limit, around=wanted))
            after = holds(check, short)
            if (after.holds, after.captures, after.decidable) == (before.holds, before.captures, before.decidable):
                return short
        return whole
