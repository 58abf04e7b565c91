"""A Roundup tracker with some issues in it. The Python that has Roundup runs this, with a folder and a port."""

import sys
from pathlib import Path
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

from library import AUTHORS, books
from roundup import configuration, init, instance, password
from roundup.cgi.wsgi_handler import RequestDispatcher

_TROUBLES = ("Pages missing from {}", "Cannot renew {}", "{} is shelved wrongly", "No cover picture for {}")


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


def install(home: str, port: int) -> None:
    init.install(home, str(Path(sys.prefix, "share/roundup/templates/classic")))
    # It would send mail.
    Path(home, "detectors/nosyreaction.py").unlink()
    config = configuration.CoreConfig()
    settings = {
        "TRACKER_HOME": home,
        "TRACKER_WEB": f"http://127.0.0.1:{port}/",
        "MAIL_DOMAIN": "localhost",
        "MAIL_HOST": "localhost",
        "MAIL_DEBUG": str(Path(home, "mail.txt")),
        "RDBMS_BACKEND": "sqlite",
        "PASSWORD_PBKDF2_DEFAULT_ROUNDS": 1000,
    }
    for name, value in settings.items():
        config[name] = value
    config.save(str(Path(home, config.INI_FILE)))
    instance.open(home).init(password.Password("larch-Ferry-5521", config=config))


def fill(home: str) -> None:
    db = instance.open(home).open("admin")
    users = [
        db.user.create(username=f"reader{number}", realname=name, address=f"reader{number}@example.org", roles="User")
        for number, name in enumerate(AUTHORS[:30])
    ]
    keywords = [db.keyword.create(name=name) for name in ("catalogue", "loans", "binding", "website")]
    for number, book in enumerate(books()[:70]):
        user = users[number % len(users)]
        notes = (f"It was due on {book.due}.\nThe fine is not paid.", f"A new copy costs {book.price:,.2f} €.")
        db.issue.create(
            title=_TROUBLES[number % len(_TROUBLES)].format(book.title),
            priority=str(number % 5 + 1),
            status=str(number % 7 + 1),
            assignedto=user,
            keyword=[keywords[number % len(keywords)]],
            messages=[db.msg.create(content=note, author=user) for note in notes],
            files=[db.file.create(name=f"receipt-{number}.txt", type="text/plain", content=book.title)],
        )
    db.commit()
    db.close()


if __name__ == "__main__":
    home, port = sys.argv[1], int(sys.argv[2])
    install(home, port)
    fill(home)
    make_server("127.0.0.1", port, RequestDispatcher(home), Server).serve_forever()
