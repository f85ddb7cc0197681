from django.urls import include, path, re_path

from rqsm_site.api import assignments, base, margins, panels, people, readings, results, schema, sessions

ROUTES = [
    ("courses/", people.Courses, "courses"),
    ("courses/<int:pk>/", people.OneCourse, "course"),
    ("courses/<int:pk>/enrolments/", people.Enrolments, "enrolments"),
    ("enrolments/<int:pk>/", people.OneEnrolment, "enrolment"),
    ("courses/<int:pk>/invitations/", people.Invitations, "invitations"),
    ("invitations/<int:pk>/", people.OneInvitation, "invitation"),
    ("courses/<int:pk>/uploads/", readings.Uploads, "uploads"),
    ("uploads/<int:pk>/", readings.OneUpload, "upload"),
    ("courses/<int:pk>/readings/", readings.Readings, "readings"),
    ("readings/<int:pk>/", readings.OneReading, "reading"),
    ("readings/<int:pk>/units/", readings.Units, "units"),
    ("courses/<int:pk>/assigned-readings/", assignments.AssignedReadings, "assigned-readings"),
    ("assigned-readings/<int:pk>/", assignments.OneAssignedReading, "assigned-reading"),
    ("assigned-readings/<int:pk>/guiding-questions/", margins.GuidingQuestions, "guiding-questions"),
    ("assigned-readings/<int:pk>/guiding-answers/", margins.GuidingAnswers, "guiding-answers"),
    ("readings/<int:pk>/threads/", margins.Threads, "threads"),
    ("readings/<int:pk>/marks/", margins.Marks, "marks"),
    ("courses/<int:pk>/panels/", panels.Panels, "panels"),
    ("panels/<int:pk>/roles/", panels.Roles, "roles"),
    ("readings/<int:pk>/study/", sessions.StudyReading, "study-reading"),
    ("assigned-readings/<int:pk>/study/", sessions.StudyAssigned, "study-assigned"),
    ("courses/<int:pk>/sessions/", sessions.Sessions, "sessions"),
    ("sessions/<int:pk>/", sessions.OneSession, "session"),
    ("sessions/<int:pk>/transcript/", sessions.Transcript, "transcript"),
    ("courses/<int:pk>/attempts/", results.Attempts, "attempts"),
    ("attempts/<int:pk>/answers/", results.Answers, "answers"),
    ("courses/<int:pk>/progress/", results.Progress, "progress"),
    ("courses/<int:pk>/gradebook/", results.Gradebook, "gradebook"),
]
v1 = [path(route, view.as_view(), name=name) for route, view, name in ROUTES]
v1.append(re_path("", base.no_such_route, name="unknown"))

urlpatterns = [
    path("", schema.reference, name="api-reference"),
    path("schema/", schema.schema, name="api-schema"),
    path("v1/", include((v1, "v1"))),
]
