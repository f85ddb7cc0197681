from django.urls import path

from classroom.views import home

urlpatterns = [
    path("", home.home, name="home"),
    path("courses/<int:pk>/", home.course, name="course"),
]
