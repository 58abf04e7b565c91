from django.apps import AppConfig


class Depot(AppConfig):
    name = __package__
    label = "depot"
    verbose_name = "Depot"
