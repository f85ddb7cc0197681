from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from courses import access


def home(request: HttpRequest) -> HttpResponse:
    return render(request, "classroom/home.html", {"courses": access.courses_of(request.user)})


def course(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "classroom/course.html", {"course": access.fetch_course(request.user, pk)})
