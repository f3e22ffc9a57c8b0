from pathlib import Path
from typing import Any

import django_stubs_ext
import environ
from csp.constants import NONE, SELF

from cpc.api import settings as api
from cpc.data import data_dir, secret_key
from cpc.drivers import require_psycopg, require_sqlite

django_stubs_ext.monkeypatch()
env = environ.Env()

# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
PACKAGE = Path(__file__).resolve().parent
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = data_dir()
SQLITE_FILE, BACKUP_DIR = DATA_DIR / "cpc.sqlite3", DATA_DIR / "backups"
BACKUP_SECONDS = 60 * env.float("CPC_BACKUP_MINUTES", default=10)

DEBUG = False
DEMO = False
SECRET_KEY = secret_key(DATA_DIR)  # for a new database, which keeps it: see boot.py
ALLOWED_HOSTS: list[str] = ["localhost", "127.0.0.1", "[::1]", *env.list("CPC_ALLOWED_HOSTS", default=[])]
ROOT_URLCONF = "cpc.urls"
WSGI_APPLICATION = "cpc.wsgi.application"
WORKER_THREADS = 8
USE_I18N = False
TIME_ZONE = "UTC"

INSTALLED_APPS = [
    "cpc",  # first, so that its runserver is the one that is found
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    *api.API_APPS,
    "games",
    "tournaments",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "cpc.web.once.Once",
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": SQLITE_FILE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that finds another writer fails at once; an immediate one waits.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Without fullfsync, macOS leaves a commit in the drive's cache. Other systems ignore it.
            "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
}
if env.str("DATABASE_URL", default=""):
    require_psycopg()
    # Each connection is tried as it leaves the pool, so that none is dead after the database restarts.
    DATABASES["default"] = env.db_url() | {"CONN_HEALTH_CHECKS": True}
    POOL = {"min_size": 1, "max_size": WORKER_THREADS + 2, "timeout": 4, "reconnect_timeout": 2}
    # The threshold reaches only the queries of sql.cursor_for_repeats.
    DATABASES["default"].setdefault("OPTIONS", {}).update(pool=POOL, prepare_threshold=2)
else:
    require_sqlite()

# Behind a proxy that ends HTTPS. uvicorn takes its word for the scheme and the visitor's address.
if env.bool("CPC_HTTPS", default=False):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "environment": "cpc.web.jinja.environment",
            "context_processors": [
                "cpc.web.once.guard_inputs",
                "cpc.backups.rolling.for_templates",
                "tournaments.web.reach.for_templates",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "cpc.web.static_files.Storage"}}

LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "index"
SESSION_COOKIE_NAME = "cpc_session"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
SECURE_REFERRER_POLICY = "strict-origin"  # some addresses are keys; "no-referrer" would fail the CSRF check
CSRF_FAILURE_VIEW = "cpc.web.errors.csrf_failure"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# By name and address together, so that nobody can lock an official out from another phone.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = 5 / 60
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_CALLABLE = "cpc.web.errors.locked_out"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 2_000_000

REST_FRAMEWORK = api.REST_FRAMEWORK
SPECTACULAR_SETTINGS = api.SPECTACULAR_SETTINGS

# Errors alone: a warning for each 404 would write invitation links into the log.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "timed": {"class": "cpc.web.logs.WithoutSecrets", "format": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "level": "ERROR", "formatter": "timed"}},
    "root": {"handlers": ["stderr"], "level": "ERROR"},
    "loggers": {"django.security.DisallowedHost": {"level": "CRITICAL"}},
}
