from typing import Any

from django.contrib import admin

from library.models import Author, Book, Chapter


class Chapters(admin.TabularInline):
    model = Chapter
    extra = 1


@admin.register(Book)
class Books(admin.ModelAdmin):
    inlines = (Chapters,)
    list_display = ("title", "author", "status")
    list_filter = ("status",)
    search_fields = ("title",)
    actions = ("publish",)

    def publish(self, request: Any, books: Any) -> None:
        self.message_user(request, f"{books.update(status='published')} published.")

    publish.short_description = "Publish selected books"  # As Django 2 also knows it.


admin.site.register(Author)
