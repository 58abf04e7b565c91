from django.contrib import admin
from django.contrib.admin import StackedInline, TabularInline

from benchmarks.ported_suite.site import models

register = admin.site.register


def inline(layout, model, **options):
    return type(f"{model.__name__}Inline", (layout,), {"model": model, **options})


register([models.Delivery, models.Worker, models.Carrier, models.Badge])
register(models.Shift, filter_vertical=["drivers"], filter_horizontal=["packers"])
register(models.Route, raw_id_fields=["carrier", "reserves"])
register(models.Bin, list_display=["id", "name"], list_editable=["name"])
register(models.Van, list_filter=["seats"])
register(models.Product, search_fields=["name"], autocomplete_fields=["similar"])
register(models.Order, autocomplete_fields=["product"])
register(models.Kit, inlines=[inline(TabularInline, models.Part, autocomplete_fields=["product"])])
register(models.Pallet, inlines=[inline(StackedInline, models.Crate), inline(TabularInline, models.Sack)])
register(models.Team, inlines=[inline(TabularInline, models.Member, extra=1, show_change_link=True)])
register(
    models.Audit,
    inlines=[
        inline(StackedInline, models.Finding, extra=1, classes=["collapse"]),
        inline(TabularInline, models.Repair, extra=1, classes=["collapse"]),
    ],
)
_FOLDED = [("Lettering", {"fields": ["sign"], "classes": ["collapse"]})]
register(models.Warehouse, inlines=[inline(StackedInline, models.Gate, extra=1, fieldsets=_FOLDED)])
_GROUPED = [
    (None, {"fields": ["title"], "description": "What it is called"}),
    ("Whereabouts", {"fields": ["place", "keeper"], "description": "Where it is kept", "classes": ["collapse"]}),
]
register(models.Camera, inlines=[inline(TabularInline, models.Clip, fieldsets=_GROUPED)])
for _model, _layout, _filter in [
    (models.Training, StackedInline, "filter_horizontal"),
    (models.TrainingB, StackedInline, "filter_vertical"),
    (models.TrainingC, TabularInline, "filter_vertical"),
    (models.TrainingD, TabularInline, "filter_horizontal"),
]:
    register(_model, inlines=[inline(_layout, models.Lesson, extra=1, **{_filter: ["workers"]})])
