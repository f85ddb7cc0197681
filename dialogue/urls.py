from django.urls import path

from dialogue.views import discussing, oversight, start, study

urlpatterns = [
    path("readings/<int:pk>/study/", start.study_reading, name="study-reading"),
    path("readings/<int:pk>/rehearse/", start.rehearse, name="rehearse"),
    path("assignments/<int:pk>/study/", start.study_assigned, name="study-assigned"),
    path("sessions/<int:pk>/", study.study, name="study"),
    path("sessions/<int:pk>/beside/", study.study_beside, name="study-beside"),
    path("sessions/<int:pk>/widen/", discussing.widen, name="study-widen"),
    path("answers/<int:pk>/discuss/", discussing.discuss, name="discuss-answer"),
    path("attempts/<int:pk>/tutor/", discussing.tutor, name="tutor"),
    path("sessions/<int:pk>/why/<int:cue>/", study.why, name="study-why"),
    path("sessions/<int:pk>/consent/", study.consent, name="study-consent"),
    path("readings/<int:pk>/turns/", oversight.prepared_turns, name="prepared-turns"),
    path("courses/<int:pk>/flags/", oversight.flags, name="course-flags"),
]
