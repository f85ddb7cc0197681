from django.urls import path

from classroom.views import aims, assigning, calendar, copying, exceptions, home, preview, roster

urlpatterns = [
    path("", home.home, name="home"),
    path("courses/<int:pk>/", home.course, name="course"),
    path("courses/<int:pk>/copy/", copying.copy, name="course-copy"),
    path("courses/<int:pk>/people/invite/", roster.invite, name="course-invite"),
    path("readings/<int:pk>/assign/", assigning.assign, name="assignment-new"),
    path("assignments/<int:pk>/", assigning.edit, name="assignment-edit"),
    path("assignments/<int:pk>/aims/", aims.aims, name="assignment-aims"),
    path("assignments/<int:pk>/withdraw/", assigning.withdraw, name="assignment-withdraw"),
    path("assignments/<int:pk>/exceptions/", exceptions.to_assignment, name="assignment-exceptions"),
    path("checks/<int:pk>/exceptions/", exceptions.to_check, name="check-exceptions"),
    path("messages/<int:pk>/dismiss/", home.dismiss, name="message-dismiss"),
    path("calendar/", calendar.link, name="calendar"),
    path("calendar/<slug:token>.ics", calendar.feed, name="calendar-feed"),
    path("panels/<int:pk>/preview/", preview.preview, name="panel-preview"),
]
