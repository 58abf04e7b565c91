from django.contrib import admin
from django.http import HttpResponse
from django.urls import path

from benchmarks.ported_suite.site import backstage

urlpatterns = [
    path("admin/", admin.site.urls),
    path("favicon.ico", lambda request: HttpResponse(status=204)),
    path("backstage/reset", backstage.reset),
    path("backstage/seed/<name>", backstage.seed),
    path("backstage/locale", backstage.set_locale),
    path("backstage/next-language", backstage.next_language),
    path("backstage/stored/<model>", backstage.stored),
]
