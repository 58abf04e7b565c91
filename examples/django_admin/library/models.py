from django.db import models


class Author(models.Model):
    name = models.CharField(max_length=80)

    def __str__(self) -> str:
        return self.name


class Book(models.Model):
    title = models.CharField(max_length=80)
    author = models.ForeignKey(Author, on_delete=models.CASCADE)
    status = models.CharField(max_length=10, default="draft", choices=[("draft", "Draft"), ("published", "Published")])
    due = models.DateField(null=True, blank=True)
    lendable = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.title


class Chapter(models.Model):
    book = models.ForeignKey(Book, on_delete=models.CASCADE)
    heading = models.CharField(max_length=80)
    pages = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.heading
