from django.urls import path

from dialogue.realtime.consumers import StudyConsumer

websocket_urlpatterns = [path("ws/sessions/<int:pk>/", StudyConsumer.as_asgi(), name="study-socket")]
