"""Native dialogs. One is answered as its step says; any other is dismissed, and reported."""

from contextlib import suppress

import anyio
from playwright import async_api as playwright
from playwright.async_api import BrowserContext, Error

from cuelog.judgement.text import shows
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import NativeDialog
from cuelog.schemas.steps import commands as c

_OWN_HANDLER_SECONDS = 0.25


class Dialogs:
    def __init__(self, context: BrowserContext) -> None:
        self._answer: c.DialogAnswer | None = None
        self._may_leave = False
        self._is_for_the_user = False
        self.yields = False
        """A step of the user's own is running, and may have a handler."""
        self.raised: list[NativeDialog] = []
        context.on("dialog", self._on_dialog)

    def expect(self, answer: c.DialogAnswer | None, *, may_leave: bool) -> None:
        """With `may_leave`, a page that asks whether to leave it is told yes."""
        self._answer, self._may_leave = answer, may_leave

    def leave_to_the_user(self) -> None:
        """For a recording, in which a person answers."""
        self._is_for_the_user = True

    @property
    def is_awaited(self) -> bool:
        return self._answer is not None

    def take(self) -> tuple[NativeDialog, ...]:
        """Ends a command: nothing more is expected."""
        raised, self.raised = self.raised, []
        self.expect(None, may_leave=False)
        return tuple(raised[: limits.LISTED])

    async def _on_dialog(self, dialog: playwright.Dialog) -> None:
        if self.yields:
            await self._after_own_handler(dialog)
            return
        if self._is_for_the_user:
            return
        answer, self._answer = self._answer, None
        if answer and answer.saying is not None and not shows(dialog.message, answer.saying):
            answer = None
        if dialog.type == "beforeunload" and self._may_leave:
            answer = c.DialogAnswer(accept=True)
        self.raised.append(NativeDialog(dialog.type, dialog.message, expected=answer is not None))
        with suppress(Error):
            if answer and answer.accept:
                await dialog.accept(dialog.default_value if answer.text is None else answer.text)
            else:
                await dialog.dismiss()

    async def _after_own_handler(self, dialog: playwright.Dialog) -> None:
        self.raised.append(answered := NativeDialog(dialog.type, dialog.message, expected=True))
        await anyio.sleep(_OWN_HANDLER_SECONDS)
        with suppress(Error):  # It has been answered.
            await dialog.dismiss()
            self.raised = [
                *(each for each in self.raised if each is not answered),
                NativeDialog(dialog.type, dialog.message),
            ]
