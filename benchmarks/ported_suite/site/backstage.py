"""What the original tests do through the ORM and the settings, offered to the scenarios as requests."""

import gettext
import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Permission, User
from django.core.management import call_command
from django.http import JsonResponse
from django.utils import timezone, translation
from django.views.decorators.csrf import csrf_exempt

from benchmarks.ported_suite.site import models

_PASSWORD = os.environ["CUELOG_SECRET_PASSWORD"]
_CATALOGUES = Path(admin.__file__).with_name("locale")
_locale: dict[str, str] = {}
_untried: list[str] = []


def localise(respond):
    def middleware(request):
        with translation.override(_locale.get("language", "en")), timezone.override(_locale.get("zone", "UTC")):
            return respond(request)

    return middleware


@csrf_exempt
def reset(request):
    call_command("flush", interactive=False, verbosity=0)
    shutil.rmtree(settings.MEDIA_ROOT, ignore_errors=True)
    _locale.clear()
    _untried.clear()
    User.objects.create_superuser("boss", "", _PASSWORD)
    return JsonResponse({})


@csrf_exempt
def set_locale(request):
    _locale.update(request.POST.dict())
    return JsonResponse({})


@csrf_exempt
def next_language(request):
    """Moves on to the next language that has a catalogue, or stays at the last, and says what it calls May."""
    if "language" not in _locale:
        _untried.extend(code for code, _ in settings.LANGUAGES if gettext.find("djangojs", _CATALOGUES, [code]))
    if _untried:
        _locale["language"] = _untried.pop(0)
    month = gettext.translation("djangojs", _CATALOGUES, [_locale["language"]]).gettext("May")
    return JsonResponse({"month": month, "untried": len(_untried)})


def stored(request, model):
    rows = apps.get_model("depot", model).objects.all()
    return JsonResponse({"rows": [{"name": str(row), **getattr(row, "facts", dict)()} for row in rows]})


@csrf_exempt
def seed(request, name):
    _SEEDS[name]()
    return JsonResponse({})


def _named(model, names):
    return model.objects.bulk_create(model(name=name) for name in names)


def _shift():
    workers = _named(models.Worker, ["Karim", "Bo", "Edith", "Nadia", "Otto", "Ines", "Rosa", "Sven"])
    shift = models.Shift.objects.create(name="Early")
    shift.drivers.set(workers[-2:])
    shift.packers.set(workers[-2:])


def _history():
    boss = User.objects.get()
    for number in range(1, 1101):
        LogEntry.objects.log_actions(boss.pk, [boss], CHANGE, change_message=f"Edit number {number}")


def _team(*permissions):
    team = models.Team.objects.create(name="Night")
    clerk = User.objects.create_user("clerk", "", _PASSWORD, is_staff=True)
    clerk.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    return team


_SEEDS = {
    "shift": _shift,
    "history": _history,
    "delivery": lambda: models.Delivery.objects.create(name="Tiles", arrival=datetime(1997, 5, 20, tzinfo=UTC)),
    "carriers": lambda: [models.Carrier.objects.create(id=n, name=name) for n, name in [(17, "Swift"), (63, "Heron")]],
    "one-bin": lambda: _named(models.Bin, ["Bolts"]),
    "five-bins": lambda: _named(models.Bin, "ABCDE"),
    "many-bins": lambda: _named(models.Bin, (f"Bin {number}" for number in range(101))),
    "vans": lambda: [models.Van.objects.create(name=f"Van {seats}", seats=seats) for seats in (2, 3)],
    "products": lambda: _named(models.Product, ["Zinc tray", *(f"Article {number:02}" for number in range(30))]),
    "team": lambda: _team().member_set.create(forename="Ines", surname="Marsh"),
    "team-to-view": lambda: _team("view_team", "view_member", "add_member", "change_member", "delete_member"),
    "team-to-add-to": lambda: _team("view_team", "change_team", "view_member", "add_member"),
}
