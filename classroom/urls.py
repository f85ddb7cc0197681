from django.urls import path

from classroom.views import assigning, copying, home, preview, roster

urlpatterns = [
    path("", home.home, name="home"),
    path("courses/<int:pk>/", home.course, name="course"),
    path("courses/<int:pk>/copy/", copying.copy, name="course-copy"),
    path("courses/<int:pk>/people/invite/", roster.invite, name="course-invite"),
    path("readings/<int:pk>/assign/", assigning.assign, name="assignment-new"),
    path("assignments/<int:pk>/", assigning.edit, name="assignment-edit"),
    path("assignments/<int:pk>/withdraw/", assigning.withdraw, name="assignment-withdraw"),
    path("panels/<int:pk>/preview/", preview.preview, name="panel-preview"),
]
