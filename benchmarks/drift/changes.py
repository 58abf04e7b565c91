"""The seeded generator. It picks a control of a flow, and what to do to it; changes.js does that in the page."""

import random
from typing import NamedTuple

from benchmarks.drift.flows import FLOWS, Flow

FIELDS, CLICKED = {"textbox", "password", "combobox", "checkbox"}, {"button", "link"}
ANY = FIELDS | CLICKED
# Each change, with the roles that it applies to.
OF_WORDS = {"reworded": ANY, "translated": ANY, "icon": CLICKED, "placeholder": {"textbox", "password"}}
OF_PLACE = {"reordered": ANY, "into_section": ANY, "into_tab": ANY, "into_menu": CLICKED, "decoy_beside": ANY}
OF_MAKE = {"restyled": ANY, "other_widget": ANY - {"password"}}
OF_PAGE = {"modal": ANY, "cookie_wall": ANY, "lost_click": CLICKED, "fails_to_load_once": ANY}
DEFECTS = {
    **dict.fromkeys(("removed", "hidden", "disabled", "another_in_its_place", "paywall", "only_in_a_pop_up"), ANY),
    **dict.fromkeys(("opposite", "dead", "throws", "id_on_another_action"), CLICKED),
    "forgets": {"textbox", "password", "checkbox"},
}
OF_WRITES = ("write_fails", "write_refused", "write_never_sent")


class Trial(NamedTuple):
    flow: Flow
    target: int
    changes: tuple[str, ...]
    seed: int
    defect: bool = False


def trials(count, seed, *, defects):
    """A harmless trial has one or two changes. A defect comes alone, or with a harmless change to hide behind."""
    chance = random.Random(f"{seed} {defects}")
    for _ in range(count):
        flow = chance.choice(FLOWS)
        target = chance.randrange(len(flow.uses))
        role = flow.uses[target].role

        def pick(kinds, role=role):
            return chance.choice([name for name, roles in kinds.items() if role in roles])

        if defects:
            broken = DEFECTS | {name: ANY for name in OF_WRITES if flow.writes}
            changes = [*[pick(OF_WORDS)] * (chance.random() < 0.3), pick(broken)]
        else:
            families = [OF_WORDS, OF_MAKE, OF_PLACE, OF_PAGE]
            changes = [pick(families[at]) for at in sorted(chance.sample(range(4), chance.choice((1, 2))))]
        yield Trial(flow, target, tuple(changes), chance.randrange(1000), defects)
