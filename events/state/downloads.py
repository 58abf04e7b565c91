"""Which of a run's downloads can still prove something. Evidence is used once, and only if it is new."""

from msgspec import Struct
from msgspec.structs import replace

from cuelog.judgement.text import same
from cuelog.schemas.facts.observations import Download
from cuelog.schemas.steps.commands import Command


class Evidence(Struct, frozen=True):
    """Each download is known by its place among the run's."""

    causes: tuple[Command | None, ...] = ()
    """The action after which each came."""
    checked: frozenset[int] = frozenset()
    spent: frozenset[int] = frozenset()

    def with_downloads(self, count: int, cause: Command | None) -> "Evidence":
        return replace(self, causes=self.causes + (cause,) * count)

    def after_check(self, downloads: tuple[Download, ...], name: str | None) -> "Evidence":
        seen = {at for at, each in enumerate(downloads) if name is None or same(each.name, name)}
        return replace(self, checked=self.checked | seen)

    def before_action(self, command: Command) -> "Evidence":
        """What was checked, and what this same action brought before, says nothing of what it does now."""
        if not self.causes:
            return self
        repeated = {at for at, cause in enumerate(self.causes) if cause == command}
        return replace(self, spent=self.spent | self.checked | repeated)
