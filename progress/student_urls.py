from django.urls import path

from progress.views import account, aims, assignments, cards, notes, student, transcripts

urlpatterns = [
    path("assignments/<int:pk>/progress/", assignments.own_credit, name="assignment"),
    path("guiding-questions/<int:pk>/answer/", aims.answer, name="guiding-answer"),
    path("readings/<int:pk>/notes/", notes.listing, name="reading-notes"),
    path("readings/<int:pk>/notes.md", notes.download, name="reading-notes-markdown"),
    path("sessions/<int:pk>/credit/", assignments.credit_line, name="study-credit"),
    path("courses/<int:pk>/progress/", student.progress, name="course-progress"),
    path("courses/<int:pk>/privacy/", student.privacy, name="course-privacy"),
    path("sessions/<int:pk>/recap/", student.recap, name="study-recap"),
    path("sessions/<int:pk>/guide/", student.guide, name="study-guide"),
    path("courses/<int:pk>/transcripts/", transcripts.listing, name="course-transcripts"),
    path("sessions/<int:pk>/transcript/", transcripts.read, name="transcript"),
    path("sessions/<int:pk>/transcript.md", transcripts.download, name="transcript-markdown"),
    path("sessions/<int:pk>/card/<int:cue>/", cards.save_turn, name="card-save"),
    path("cards/", cards.today, name="cards-today"),
    path("cards/all/", cards.listing, name="cards"),
    path("cards/rqsm.apkg", cards.export, name="cards-anki"),
    path("cards/<int:pk>/rate/", cards.rate, name="card-rate"),
    path("cards/<int:pk>/remove/", cards.remove, name="card-remove"),
    path("accounts/data/", account.your_data, name="your-data"),
    path("accounts/data/download/", account.download, name="your-data-download"),
    path("accounts/delete/", account.delete, name="your-account-delete"),
]
