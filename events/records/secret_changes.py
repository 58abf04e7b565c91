"""Which step first used a secret that has changed since."""

from collections.abc import Mapping, Sequence

from cuelog.events.store.record import Record
from cuelog.schemas.events import StepPerformed, StepStarted


def first_changed(records: Sequence[Record], digests: Mapping[str, str]) -> tuple[int, str] | None:
    """The step and the secret's name. A digest that another key made is passed over."""
    step = 0
    for record in records:
        if isinstance(record.event, StepStarted):
            step = record.event.step
        elif isinstance(record.event, StepPerformed):
            for name, then in record.event.secrets.items():
                now = digests.get(name, then)
                if now != then and now.partition(":")[0] == then.partition(":")[0]:
                    return step, name
    return None
