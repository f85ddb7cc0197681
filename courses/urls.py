from django.urls import path

from courses.views import course, joining, passwords, people, sections

urlpatterns = [
    path("courses/new/", course.create, name="course-new"),
    path("courses/<int:pk>/settings/", course.edit, name="course-settings"),
    path("courses/<int:pk>/archive/", course.archive, name="course-archive"),
    path("courses/<int:pk>/people/", people.people, name="course-people"),
    path("courses/<int:pk>/people/code/", people.join_code, name="course-code"),
    path("courses/<int:pk>/people/confirm/", people.confirm, name="course-confirm"),
    path("courses/<int:pk>/people/links.csv", people.download_links, name="course-links"),
    path("courses/<int:pk>/sections/new/", sections.create, name="course-section-new"),
    path("sections/<int:pk>/", sections.edit, name="course-section"),
    path("members/<int:pk>/", people.member, name="member"),
    path("invitations/<int:pk>/", people.change_invitation, name="invitation-change"),
    path("invited/<slug:token>/", joining.invitation, name="invitation"),
    path("join/", joining.enter_code, name="enter-code"),
    path("join/<slug:code>/", joining.join, name="join"),
    path("accounts/<int:pk>/password-link/", passwords.make_link, name="password-link-make"),
    path("accounts/password/link/<str:key>/", passwords.use_link, name="password-link"),
]
