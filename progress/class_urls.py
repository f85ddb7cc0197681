from django.urls import path

from progress.views import aims, assignments, experiments, teaching

urlpatterns = [
    path("courses/<int:pk>/class/", teaching.students, name="class-students"),
    path("courses/<int:pk>/class/students/<int:user>/", teaching.student, name="class-student"),
    path(
        "courses/<int:pk>/class/assignments/<int:assigned>/",
        assignments.class_progress,
        name="class-assignment",
    ),
    path(
        "courses/<int:pk>/class/assignments/<int:assigned>/answers/", aims.class_answers, name="class-answers"
    ),
    path("courses/<int:pk>/class/brief/", teaching.brief, name="class-brief"),
    path("courses/<int:pk>/class/questions/", teaching.item_analysis, name="class-items"),
    path("courses/<int:pk>/class/usage/", teaching.use, name="class-usage"),
    path("courses/<int:pk>/class/gradebook/", teaching.grades, name="class-gradebook"),
    path("courses/<int:pk>/class/gradebook.csv", teaching.grades_as_csv, name="class-gradebook-csv"),
    path("courses/<int:pk>/class/gradebook.xlsx", teaching.grades_as_xlsx, name="class-gradebook-xlsx"),
    path("courses/<int:pk>/class/gradebook/kept/<int:record>/", teaching.release, name="kept-record"),
    path("courses/<int:pk>/class/experiments/", experiments.listing, name="class-experiments"),
    path("courses/<int:pk>/class/experiments/new/", experiments.start, name="experiment-start"),
    path("courses/<int:pk>/class/experiments/<int:experiment>/", experiments.results, name="experiment"),
    path("courses/<int:pk>/class/experiments/<int:experiment>/end/", experiments.end, name="experiment-end"),
]
