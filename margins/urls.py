from django.urls import path

from margins.live import MarginsConsumer
from margins.views import notes, reading, staff, threads

urlpatterns = [
    path("readings/<int:pk>/read/", reading.read, name="read"),
    path("reading-versions/<int:pk>/text/<int:position>/", reading.units, name="read-text"),
    path("reading-versions/<int:pk>/margins/", reading.contents, name="margins"),
    path("reading-versions/<int:pk>/margins/add/", reading.add, name="margins-add"),
    path("reading-versions/<int:pk>/margins/like/", reading.like, name="margins-like"),
    path("threads/<int:pk>/", threads.thread, name="thread"),
    path("sessions/<int:pk>/ask-instructor/<int:cue>/", threads.ask_instructor, name="ask-instructor"),
    path("replies/dismiss/", threads.dismiss_news, name="replies-dismiss"),
    path("marks/<int:pk>/", notes.change_mark, name="mark"),
    path("pins/<int:pk>/remove/", notes.unpin, name="unpin"),
    path("courses/<int:pk>/inbox/", staff.questions, name="course-inbox"),
    path("courses/<int:pk>/margins/", staff.arrangement, name="course-margins"),
]
websocket_urlpatterns = [
    path("ws/readings/<int:pk>/margins/", MarginsConsumer.as_asgi(), name="margins-socket")
]
