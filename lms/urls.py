from django.urls import path

from lms.views import entering, framed, status

urlpatterns = [
    # Platforms are registered with these four addresses, so they never change.
    path("lti/login/", framed.login, name="lti-login"),
    path("lti/launch/", framed.launch, name="lti-launch"),
    path("lti/choose/", framed.choose, name="lti-choose"),
    path("lti/keys/", framed.key_set, name="lti-keys"),
    path("lti/enter/<slug:ticket>/", entering.enter, name="lti-enter"),
    path("lti/land/<int:pk>/", entering.land, name="lti-land"),
    path("courses/<int:pk>/lms/", status.status, name="course-lms"),
    path("lms-courses/<int:pk>/", status.change, name="lms-course-change"),
]
