from django.urls import path

from dialogue.oversight import views as oversight
from dialogue.pages import discussing, seminar, start, study

urlpatterns = [
    path("readings/<int:pk>/study/", start.study_reading, name="study-reading"),
    path("readings/<int:pk>/rehearse/", start.rehearse, name="rehearse"),
    path("assignments/<int:pk>/study/", start.study_assigned, name="study-assigned"),
    path("sessions/<int:pk>/", study.study, name="study"),
    path("sessions/<int:pk>/beside/", study.study_beside, name="study-beside"),
    path("sessions/<int:pk>/widen/", discussing.widen, name="study-widen"),
    path("answers/<int:pk>/discuss/", discussing.discuss, name="discuss-answer"),
    path("attempts/<int:pk>/tutor/", discussing.tutor, name="tutor"),
    path("sessions/<int:pk>/text/<int:position>/", study.text, name="study-text"),
    path("sessions/<int:pk>/outline/", study.outline, name="study-outline"),
    path("sessions/<int:pk>/why/<int:cue>/", study.why, name="study-why"),
    path("sessions/<int:pk>/voice/", study.voice, name="study-voice"),
    path("sessions/<int:pk>/consent/", study.consent, name="study-consent"),
    path("sessions/<int:pk>/options/", seminar.options, name="study-options"),
    path("sessions/<int:pk>/notebook/", seminar.notes, name="study-notebook"),
    path("sessions/<int:pk>/tracks/", seminar.side_tracks, name="study-tracks"),
    path("sessions/<int:pk>/tracks/<int:track>/conclusion/", seminar.conclusion, name="track-conclusion"),
    path("sessions/<int:pk>/tracks/<int:track>/close/", seminar.close_track, name="track-close"),
    path("readings/<int:pk>/turns/", oversight.prepared_turns, name="prepared-turns"),
    path("courses/<int:pk>/flags/", oversight.flags, name="course-flags"),
]
