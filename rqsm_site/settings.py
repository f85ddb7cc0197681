"""Every setting comes from the environment; docs/reference/settings.md lists them."""

import os
import socket
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from csp.constants import NONCE, NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from rqsm_site import environment as env
from rqsm_site.monitoring import logs
from rqsm_site.translation.locales import page_languages

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates and static files inside this package; a checkout has them beside it.
IN_CHECKOUT = not (PACKAGE_DIR / "templates").is_dir()
BASE_DIR = PACKAGE_DIR.parent if IN_CHECKOUT else PACKAGE_DIR
DEFAULT_DATA_DIR = BASE_DIR / "data" if IN_CHECKOUT else Path.home() / ".local/share/rqsm"
DATA_DIR = Path(env.text("RQSM_DATA_DIR", str(DEFAULT_DATA_DIR))).expanduser().resolve()

PROCESS_NAME = f"{os.getpid()}@{socket.gethostname()}"
DEBUG = env.flag("RQSM_DEBUG", False)
SECRET_KEY = env.text("RQSM_SECRET_KEY") or env.stored_secret(DATA_DIR / "secret_key")

# Address and security

RQSM_URL = env.text("RQSM_URL", "https://localhost").rstrip("/")
_address = urlsplit(RQSM_URL)
if _address.scheme not in ("http", "https") or not _address.hostname:
    raise ImproperlyConfigured(f"RQSM_URL must look like https://study.example.edu, not {RQSM_URL!r}.")
ALLOWED_HOSTS = [_address.hostname, "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [f"{_address.scheme}://{_address.netloc}"]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _address.scheme == "https"
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
SECURE_HSTS_SECONDS = env.count("RQSM_HSTS_SECONDS", 365 * 24 * 3600) if SECURE_SSL_REDIRECT else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = True
# Browsers' preload lists take whole domains, for good. That is for the domain's owner to ask.
SILENCED_SYSTEM_CHECKS = ["security.W021"]
RQSM_URL_IS_SET = bool(env.text("RQSM_URL"))
RQSM_TRUSTED_PROXIES = env.networks("RQSM_TRUSTED_PROXIES", "127.0.0.1,::1")
RQSM_MAX_UPLOAD_BYTES = env.count("RQSM_MAX_UPLOAD_MB", 500) * 1024 * 1024
RQSM_METRICS_TOKEN = env.text("RQSM_METRICS_TOKEN")
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "style-src": [SELF, NONCE],
        "object-src": [NONE],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}

# Django

INSTALLED_APPS = [
    # First, so that their admin pages exist by the time that ours replace them.
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "django.contrib.auth",
    "rqsm_site",
    "classroom",
    "lms",
    "progress",
    "margins",
    "dialogue",
    "assessment",
    "syllabus",
    "roles",
    "documents",
    "courses",
    "accounts",
    "inference",
    "channels",
    "csp",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "rqsm_site.serving.middleware.FrontDoor",
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "accounts.timezones.middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "rqsm_site.urls"
ASGI_APPLICATION = "rqsm_site.asgi.application"
# The role studio sends a whole panel as one form, with a cell for each pair of roles.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2000
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
SERVESTATIC_USE_FINDERS = True
# Uploads have no public URL: views serve them after an access check.
MEDIA_ROOT = DATA_DIR / "uploads"
STORAGES = {
    "default": {"BACKEND": "rqsm_site.serving.storage.WholeFiles"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

LANGUAGE_CODE = env.text("RQSM_LANGUAGE", "en")
LOCALE_PATHS = [DATA_DIR / "locale"]
LANGUAGES = page_languages(LOCALE_PATHS[0], LANGUAGE_CODE)
TIME_ZONE = env.text("RQSM_TIME_ZONE", "UTC")

RQSM_LOG_FORMAT = env.choice("RQSM_LOG_FORMAT", "plain", ["json", "plain"])
LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "rqsm_site.monitoring.logs.JsonFormatter"},
        "plain": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"},
    },
    "filters": {"news": {"()": "django.utils.log.CallbackFilter", "callback": logs.is_news}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": RQSM_LOG_FORMAT, "filters": ["news"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "rqsm_site": {"level": "INFO" if RQSM_LOG_FORMAT == "json" else "WARNING"},
    },
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {"signup": "accounts.forms.SignupForm"}
ACCOUNT_EMAIL_SUBJECT_PREFIX = "RQSM: "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# A lecture hall signs in at once from one network address. The limit on each account is allauth's own.
ACCOUNT_RATE_LIMITS = {
    "login": "600/m/ip",
    "login_failed": "60/m/ip,5/5m/key",
    "signup": "300/m/ip",
    "wrong_code": "60/5m/ip",
}
RQSM_REGISTRATION = env.choice("RQSM_REGISTRATION", "link", ["invitation", "link", "open"])
RQSM_TEACHERS = env.choice("RQSM_TEACHERS", "approved", ["approved", "anyone"])

# Single sign-on, if there is a provider

SOCIALACCOUNT_ADAPTER = "rqsm_site.sso.Adapter"
RQSM_OIDC_ISSUER = env.text("RQSM_OIDC_ISSUER")
RQSM_OIDC_CLIENT_ID = env.text("RQSM_OIDC_CLIENT_ID")
RQSM_OIDC_CLIENT_SECRET = env.text("RQSM_OIDC_CLIENT_SECRET")
RQSM_OIDC_NAME = env.text("RQSM_OIDC_NAME")
if not bool(RQSM_OIDC_ISSUER) == bool(RQSM_OIDC_CLIENT_ID) == bool(RQSM_OIDC_CLIENT_SECRET):
    raise ImproperlyConfigured(
        "Set RQSM_OIDC_ISSUER, RQSM_OIDC_CLIENT_ID and RQSM_OIDC_CLIENT_SECRET, or none of them."
    )
# allauth trusts an ID token because it came from the provider over TLS.
_issuer = urlsplit(RQSM_OIDC_ISSUER)
if RQSM_OIDC_ISSUER and _issuer.scheme != "https" and _issuer.hostname not in ("localhost", "127.0.0.1"):
    raise ImproperlyConfigured("RQSM_OIDC_ISSUER must start with https://.")

# The REST API. rqsm_site/api/base.py has its policies.

RQSM_API_REQUESTS_PER_MINUTE = env.count("RQSM_API_REQUESTS_PER_MINUTE", 600)
REST_FRAMEWORK = {"DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema", "URL_FORMAT_OVERRIDE": None}
SPECTACULAR_SETTINGS = {
    "TITLE": "RQSM",
    "VERSION": "1",
    "SORT_OPERATIONS": False,
    "COMPONENT_SPLIT_PATCH": False,
    # Choices stay with their fields, and are not made into components.
    "POSTPROCESSING_HOOKS": [],
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}

# Mail, if there is a server. Django's default would try one on localhost, which nobody configured.

RQSM_MAIL_URL = env.text("RQSM_MAIL_URL")
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if RQSM_MAIL_URL else 'dummy'}.EmailBackend"
if RQSM_MAIL_URL:
    _ports = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
    _mail, _port = (
        environ.Env.email_url_config(RQSM_MAIL_URL, EMAIL_BACKEND),
        _ports.get(urlsplit(RQSM_MAIL_URL).scheme),
    )
    if not (_port and _mail["EMAIL_HOST"]):
        raise ImproperlyConfigured(
            "RQSM_MAIL_URL must start with smtp://, smtp+tls:// or smtp+ssl:// and a host."
        )
    vars().update(_mail, EMAIL_PORT=_mail["EMAIL_PORT"] or _port)
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = env.text("RQSM_MAIL_FROM", f"rqsm@{_address.hostname}")

# Database, broker and channel layer: embedded unless REDIS_URL is set

DATABASE_URL = env.text("DATABASE_URL")
REDIS_URL = env.text("REDIS_URL")
if DATABASE_URL and urlsplit(DATABASE_URL).scheme not in ("postgres", "postgresql"):
    raise ImproperlyConfigured("DATABASE_URL must start with postgres://. Leave it unset to use SQLite.")
if REDIS_URL and not DATABASE_URL:
    raise ImproperlyConfigured(
        "REDIS_URL needs DATABASE_URL too: several processes cannot share SQLite. "
        "Set both, or unset REDIS_URL to run as one process."
    )

_database: dict[str, Any]
if DATABASE_URL:
    _database = environ.Env.db_url_config(DATABASE_URL) | {"CONN_HEALTH_CHECKS": True}
    _most = env.count("RQSM_DATABASE_POOL", 20)
    _pool = {"min_size": min(4, _most), "max_size": _most, "timeout": 10}
    # The pool would otherwise double its pauses for minutes, and stay away long after the database is back.
    _database.setdefault("OPTIONS", {})["pool"] = _pool | {"reconnect_timeout": 3}
    _database["OPTIONS"]["application_name"] = f"rqsm {PROCESS_NAME}"
else:
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "rqsm.sqlite3",
        "OPTIONS": {
            # Taking the write lock up front lets writers queue, where upgrading a read lock would fail.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }
DATABASES = {"default": _database}

if REDIS_URL:
    # The default Redis layer drops messages past its capacity without a word; pub/sub does not.
    # It ignores the database's number, so the prefix keeps two sites on one Redis apart.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL], "prefix": f"rqsm{urlsplit(REDIS_URL).path}"},
        }
    }
    CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}}
else:
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 1000}}
    }

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    # A request must not wait for a broker that is down: the sweep queues its job later.
    {"max_retries": 0, "socket_connect_timeout": 1} if REDIS_URL else {"polling_interval": 0.1}
)
if REDIS_URL.startswith("rediss:"):
    # Celery alone would accept any certificate.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_PUBLISH_RETRY_POLICY = {"max_retries": 1, "interval_start": 0}
RQSM_WARM_UP = env.flag("RQSM_WARM_UP", False)
# A task is acknowledged as it starts. If its worker dies, the sweep finds the job's row.
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_DISABLE_PREFETCH = bool(REDIS_URL)
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_TASK_DEFAULT_QUEUE = "bulk"
# Work that someone is waiting for has its own queue, so that a textbook does not hold it up.
LIVE_TASKS = [
    "assessment.tasks.mark_next",
    "dialogue.tasks.prepare_ahead",
    "margins.tasks.answer_thread",
    "progress.tasks.catch_up",
]
CELERY_TASK_ROUTES = {task: {"queue": "live"} for task in LIVE_TASKS}
CELERY_TASK_ROUTES["dialogue.tasks.write_turns"] = {"queue": "writing"}

# Readings

RQSM_ENCODER = env.text("RQSM_ENCODER", "sentence-transformers/all-MiniLM-L6-v2")
RQSM_MULTILINGUAL_ENCODER = env.text(
    "RQSM_MULTILINGUAL_ENCODER", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
)
if RQSM_MULTILINGUAL_ENCODER == "off":
    RQSM_MULTILINGUAL_ENCODER = ""
RQSM_ENTAILMENT_MODEL = env.text("RQSM_ENTAILMENT_MODEL", "cross-encoder/nli-deberta-v3-xsmall")
RQSM_UNIT_MIN_WORDS = env.count("RQSM_UNIT_MIN_WORDS", 50)
RQSM_UNIT_MAX_WORDS = env.count("RQSM_UNIT_MAX_WORDS", 500)
RQSM_SIMILARITY_THRESHOLD = env.number("RQSM_SIMILARITY_THRESHOLD", 0.75)
RQSM_PRIVATE_READINGS = env.flag("RQSM_PRIVATE_READINGS", False)

# Sessions

RQSM_TRANSCRIPT_DAYS = env.count("RQSM_TRANSCRIPT_DAYS", 0)
RQSM_WORDS_PER_SECOND = env.number("RQSM_WORDS_PER_SECOND", 60)

# Language models: the built-in one, and a provider if there is one

RQSM_LOCAL_MODEL = env.switch_or_path("RQSM_LOCAL_MODEL", "on")
RQSM_LLM_BASE_URL = env.text("RQSM_LLM_BASE_URL")
RQSM_LLM_MODEL = env.text("RQSM_LLM_MODEL")
RQSM_LLM_API_KEY = env.text("RQSM_LLM_API_KEY")
RQSM_LLM_TIMEOUT = env.number("RQSM_LLM_TIMEOUT", 30)
RQSM_LLM_CONTEXT_TOKENS = env.count("RQSM_LLM_CONTEXT_TOKENS", 4096)
RQSM_LLM_REASONING_EFFORT = env.text("RQSM_LLM_REASONING_EFFORT")
RQSM_LLM_MAX_CONCURRENT = env.count("RQSM_LLM_MAX_CONCURRENT", 8)
RQSM_COURSE_DAILY_TOKENS = env.count("RQSM_COURSE_DAILY_TOKENS", 5_000_000)
RQSM_STUDENT_DAILY_TOKENS = env.count("RQSM_STUDENT_DAILY_TOKENS", 200_000)
if bool(RQSM_LLM_BASE_URL) != bool(RQSM_LLM_MODEL):
    raise ImproperlyConfigured("Set both RQSM_LLM_BASE_URL and RQSM_LLM_MODEL, or neither.")
