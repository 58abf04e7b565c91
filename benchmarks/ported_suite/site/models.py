from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone


class Named(models.Model):
    name = models.CharField(max_length=60)

    class Meta:
        abstract = True
        ordering = ["name"]

    def __str__(self):
        return self.name


def belongs_to(model, **options):
    return models.ForeignKey(model, models.CASCADE, **options)


class Delivery(Named):
    arrival = models.DateTimeField(null=True, blank=True)

    def facts(self):
        return {"seconds_from_now": round(abs((timezone.now() - self.arrival).total_seconds()))}


class Worker(Named):
    portrait = models.ImageField(upload_to="portraits", blank=True)

    def facts(self):
        return {"portrait": self.portrait.name}


class Shift(Named):
    drivers = models.ManyToManyField(Worker, related_name="+")
    packers = models.ManyToManyField(Worker, related_name="+")

    def facts(self):
        return {side: " ".join(map(str, getattr(self, side).all())) for side in ("drivers", "packers")}


class Carrier(Named):
    pass


class Route(Named):
    carrier = belongs_to(Carrier, related_name="+")
    reserves = models.ManyToManyField(Carrier, related_name="+", help_text="Who steps in.")


class Badge(models.Model):
    holder = models.ForeignKey(User, models.SET_NULL, null=True, to_field="username")

    def __str__(self):
        return self.holder.username


class Bin(Named):
    pass


class Van(Named):
    seats = models.IntegerField("driver's seats", default=2)


class Product(Named):
    similar = models.ManyToManyField("self", blank=True)


class Order(Named):
    product = belongs_to(Product)


class Kit(Named):
    pass


class Part(models.Model):
    kit = belongs_to(Kit)
    product = belongs_to(Product)


class Pallet(Named):
    pass


class Load(models.Model):
    pallet = belongs_to(Pallet)
    serial = models.IntegerField()

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["pallet", "serial"], name="one_%(class)s_for_a_serial")]


class Crate(Load):
    pass


class Sack(Load):
    pass


class Team(Named):
    pass


class Member(models.Model):
    team = belongs_to(Team)
    forename = models.CharField(max_length=60)
    surname = models.CharField(max_length=60)

    def __str__(self):
        return f"{self.forename} {self.surname}"


class Audit(Named):
    pass


class Remark(models.Model):
    audit = belongs_to(Audit)
    aisle = models.IntegerField()
    topic = models.CharField(max_length=60)
    grade = models.CharField(max_length=4, choices=[("good", "Good"), ("poor", "Poor")])
    story = models.TextField()

    class Meta:
        abstract = True


class Finding(Remark):
    pass


class Repair(Remark):
    pass


class Warehouse(Named):
    pass


class Gate(models.Model):
    warehouse = belongs_to(Warehouse)
    sign = models.CharField(max_length=60)


class Camera(Named):
    pass


class Clip(models.Model):
    camera = belongs_to(Camera)
    title = models.CharField(max_length=60)
    place = models.CharField(max_length=60)
    keeper = models.CharField(max_length=60)


class Training(Named):
    pass


class Lesson(models.Model):
    training = belongs_to(Training)
    workers = models.ManyToManyField(Worker, verbose_name="learners")


class TrainingB(Training):
    class Meta:
        proxy = True


class TrainingC(Training):
    class Meta:
        proxy = True


class TrainingD(Training):
    class Meta:
        proxy = True
