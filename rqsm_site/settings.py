"""Every setting comes from the environment; docs/operating.md lists them."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from csp.constants import NONCE, NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from rqsm_site import environment as env

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates and static files inside this package; a checkout has them beside it.
IN_CHECKOUT = not (PACKAGE_DIR / "templates").is_dir()
BASE_DIR = PACKAGE_DIR.parent if IN_CHECKOUT else PACKAGE_DIR
DEFAULT_DATA_DIR = BASE_DIR / "data" if IN_CHECKOUT else Path.home() / ".local/share/rqsm"
DATA_DIR = Path(env.text("RQSM_DATA_DIR", str(DEFAULT_DATA_DIR))).expanduser().resolve()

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
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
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
    "rqsm_site",
    "classroom",
    "dialogue",
    "syllabus",
    "roles",
    "documents",
    "courses",
    "accounts",
    "inference",
    "allauth",
    "allauth.account",
    "channels",
    "csp",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "rqsm_site.urls"
ASGI_APPLICATION = "rqsm_site.asgi.application"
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

LANGUAGE_CODE = env.text("RQSM_LANGUAGE", "en")
LOCALE_PATHS = [DATA_DIR / "locale"]
TIME_ZONE = env.text("RQSM_TIME_ZONE", "UTC")

LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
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
RQSM_REGISTRATION = env.choice("RQSM_REGISTRATION", "link", ["invitation", "link", "open"])
RQSM_TEACHERS = env.choice("RQSM_TEACHERS", "approved", ["approved", "anyone"])
RQSM_PRIVATE_READINGS = env.flag("RQSM_PRIVATE_READINGS", False)
# Django's default would try a mail server on localhost, which nobody configured.
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"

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
    _database = environ.Env.db_url_config(DATABASE_URL)
    _database["CONN_HEALTH_CHECKS"] = True
    _pool = {"min_size": 1, "max_size": env.count("RQSM_DATABASE_POOL", 20), "timeout": 10}
    _database.setdefault("OPTIONS", {})["pool"] = _pool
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
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
    }
    CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}}
else:
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 1000}}
    }

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS = {"visibility_timeout": 4 * 3600} if REDIS_URL else {"polling_interval": 0.1}
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_ACKS_LATE = CELERY_TASK_REJECT_ON_WORKER_LOST = CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# Work that a student is waiting for names the "live" queue, so that a textbook does not hold it up.
CELERY_TASK_DEFAULT_QUEUE = "bulk"

# Readings

RQSM_ENCODER = env.text("RQSM_ENCODER", "sentence-transformers/all-MiniLM-L6-v2")
RQSM_MULTILINGUAL_ENCODER = env.text("RQSM_MULTILINGUAL_ENCODER")
RQSM_ENTAILMENT_MODEL = env.text("RQSM_ENTAILMENT_MODEL", "cross-encoder/nli-deberta-v3-xsmall")
RQSM_UNIT_MIN_WORDS = env.count("RQSM_UNIT_MIN_WORDS", 50)
RQSM_UNIT_MAX_WORDS = env.count("RQSM_UNIT_MAX_WORDS", 500)
RQSM_SIMILARITY_THRESHOLD = env.number("RQSM_SIMILARITY_THRESHOLD", 0.75)
RQSM_PRIVATE_READINGS = env.flag("RQSM_PRIVATE_READINGS", False)

# Sessions

RQSM_WORDS_PER_SECOND = env.number("RQSM_WORDS_PER_SECOND", 60)

# The language model, if there is one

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
