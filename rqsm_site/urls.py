from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from rqsm_site.monitoring.health import healthz
from rqsm_site.monitoring.metrics import metrics

# The admin signs people in through allauth, which throttles attempts.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

handler400 = "rqsm_site.serving.middleware.bad_request"
handler500 = "rqsm_site.serving.middleware.server_error"

urlpatterns = [
    path("", include("classroom.urls")),
    path("", include("lms.urls")),
    path("", include("progress.urls")),
    path("", include("margins.urls")),
    path("", include("dialogue.urls")),
    path("", include("assessment.urls")),
    path("", include("documents.urls")),
    path("", include("courses.urls")),
    path("api/", include("rqsm_site.api.urls")),
    path("accounts/sso/", include("rqsm_site.sso")),
    path("accounts/", include("accounts.urls")),
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics, name="metrics"),
    path("admin/", admin.site.urls),
]
