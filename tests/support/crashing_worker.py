"""`cuelog`, except that it kills its process group the moment that it learns of the event named first, as RUN:SEQ."""

import os
import signal
import sys

from cuelog.clients.cli import main
from cuelog.events.store.journal import Journal

fatal, take = sys.argv.pop(1), Journal._take


def take_or_die(journal, record, position):
    if fatal == f"{record.run}:{record.seq}":
        os.killpg(0, signal.SIGKILL)
    take(journal, record, position)


Journal._take = take_or_die
main()
