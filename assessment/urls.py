from django.urls import path

from assessment.views import checks, correcting, exchange, marking, practice, questions, results, taking

urlpatterns = [
    path("readings/<int:pk>/questions/", questions.bank, name="question-bank"),
    path("readings/<int:pk>/questions/new/", questions.new, name="question-new"),
    path("questions/<int:pk>/", questions.edit, name="question-edit"),
    path("questions/<int:pk>/mark-again/", correcting.mark_again, name="question-mark-again"),
    path("readings/<int:pk>/questions/exchange/", exchange.page, name="question-exchange"),
    path("readings/<int:pk>/questions/export/<slug:form>/", exchange.download, name="question-export"),
    path("courses/<int:pk>/checks/", checks.course_checks, name="course-checks"),
    path("courses/<int:pk>/checks/new/", checks.new_check, name="check-new"),
    path("checks/<int:pk>/", checks.check_page, name="check"),
    path("checks/<int:pk>/edit/", checks.edit_check, name="check-edit"),
    path("checks/<int:pk>/swap/<int:question>/", checks.swap, name="check-swap"),
    path("checks/<int:pk>/drop/<int:question>/", correcting.drop, name="check-drop"),
    path("checks/<int:pk>/delete/", checks.delete, name="check-delete"),
    path("checks/<int:pk>/start/", practice.start_check, name="check-start"),
    path("readings/<int:pk>/quick-check/", practice.quick_check, name="quick-check"),
    path("courses/<int:pk>/exam/", practice.build_exam, name="exam-new"),
    path(
        "reading-versions/<int:pk>/question/<int:first>/<int:last>/",
        practice.section_question,
        name="section-question",
    ),
    path("questions/<int:pk>/answer/", practice.section_answer, name="section-answer"),
    path("attempts/<int:pk>/", taking.take, name="attempt"),
    path("attempts/<int:pk>/save/", taking.save, name="attempt-save"),
    path("attempts/<int:pk>/results/", results.results, name="attempt-results"),
    path("attempts/<int:pk>/retake/", practice.retake, name="attempt-retake"),
    path("attempts/<int:pk>/work/", marking.work, name="attempt-work"),
    path("answers/<int:pk>/", results.result, name="answer-result"),
    path("answers/<int:pk>/self-mark/", results.self_mark, name="answer-self-mark"),
    path("answers/<int:pk>/review/", results.request_review, name="answer-review"),
    path("courses/<int:pk>/marking/<int:answer>/", marking.mark, name="answer-mark"),
    path("courses/<int:pk>/marking/sure/", marking.accept_sure, name="marking-sure"),
    path("courses/<int:pk>/marking/", marking.queue, name="marking-queue"),
]
