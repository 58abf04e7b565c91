"""A last look at the pixels, for a check that holds by styles which may yet paint nothing."""

import io

from playwright.async_api import Error, FloatRect

from cuelog.actors.browser.locate.finder import Found, Spot
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect, Read

_NEAR = 10
"""Of 255, in each channel. Colours that are this near look the same."""
_MILLISECONDS = 3000


async def is_blank(check: Expect | Read, found: Found) -> bool:
    """Whether the window has one flat colour wherever the check found its target. The pictures are not kept."""
    if not isinstance(check, Expect) or check.negated or not isinstance(check.condition, c.Visible | c.Shows):
        return False
    if not found.spots or not all(spot.candidate.patch for spot in found.spots):
        return False
    for spot in found.spots:
        if not await _is_flat(spot):
            return False
    return True


async def _is_flat(spot: Spot) -> bool:
    from PIL import Image, ImageStat  # It is slow to import.

    assert spot.candidate.patch
    x, y, width, height = spot.candidate.patch
    clip = FloatRect(x=x, y=y, width=width, height=height)
    try:
        picture = await spot.frame.page.screenshot(clip=clip, caret="initial", timeout=_MILLISECONDS)
    except Error:  # The page is leaving, or still waits for a font. Its styles have said that the target shows.
        return False
    extremes = ImageStat.Stat(Image.open(io.BytesIO(picture)).convert("RGB")).extrema
    return all(most - least <= _NEAR for least, most in extremes)
