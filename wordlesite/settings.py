"""One settings file, driven by the environment. docs/operating.md lists the variables."""

import os
import re
from operator import attrgetter
from typing import Any
from urllib.parse import quote

import django_stubs_ext

from arena import default_limits as default_limits
from wordlesite import environment, stores
from wordlesite.environment import ASSETS_DIR, env, names, number, switch, text
from wordlesite.redis_options import RedisOptions

# Lets annotations such as ModelAdmin[Game] run as well as type-check.
django_stubs_ext.monkeypatch()

# The site

DATA_DIR = environment.data_dir()
SITE_NAME = text("SITE_NAME", "Wordlesite")
CHAT_HOSTS = names("CHAT_HOSTS", "hooks.slack.com,discord.com,discordapp.com")
URL_PREFIX = environment.url_prefix()
METRICS_TOKEN = text("METRICS_TOKEN")
SIGNUPS_OPEN = switch("SIGNUPS_OPEN", True)
TIME_ZONE = environment.time_zone()
DEBUG = switch("DEBUG", False)

# Languages

USE_I18N = True
LOCALE_PATHS = [ASSETS_DIR / "locale"]
LANGUAGES = environment.languages(LOCALE_PATHS[0])
# Django uses this one outside a request, and commands, workers and logs stay in English. So the
# variable of the same name sets only the pages' default.
LANGUAGE_CODE = "en"
PAGES_LANGUAGE = environment.pages_language(LANGUAGES)
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
# For languages, such as Hebrew, whose formats in Django do not say.
NUMBER_GROUPING = 3

ROOT_URLCONF = "wordlesite.urls"
WSGI_APPLICATION = "wordlesite.wsgi.application"

INSTALLED_APPS = [
    "wordlesite",
    "wordlesite.accounts",
    "wordlesite.branding",
    "wordlesite.languages",
    "games",
    "arena",
    "wordlists",
    "sitekit",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    # Installed even without a provider, so that every site's backup has the same tables.
    "allauth.socialaccount",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "wordlesite.metrics.middleware.MetricsMiddleware",
    "wordlesite.prefixed_cookies.PrefixedCookiesMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "wordlesite.languages.middleware.LanguageMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "wordlesite.accounts.members_only.MembersOnlyMiddleware",
    "games.daily.visitors.VisitorCookieMiddleware",
    "sitekit.middleware.RefusalMiddleware",
    "wordlesite.request_sizes.UploadSizeMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "loaders": [
                (
                    # Django's cached loader, which also knows the names in earlier releases.
                    "wordlesite.old_names.template_loader.Loader",
                    [
                        "django.template.loaders.filesystem.Loader",
                        "django.template.loaders.app_directories.Loader",
                    ],
                )
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "wordlesite.accounts.sign_ups.template_context",
                "wordlesite.accounts.ways_in.template_context",
            ],
        },
    }
]

STATIC_URL = f"{URL_PREFIX}/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "sitekit.static_files.CollectedWhenServed"},
}
WHITENOISE_USE_FINDERS = True
# Source maps are large, and only a debugger asks for them.
WHITENOISE_SKIP_COMPRESS_EXTENSIONS = ("map", "png")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # Refused guesses and missing pages are ordinary traffic.
    "loggers": {"django": {"handlers": []}, "django.request": {"level": "ERROR"}},
}

os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "compiled"))

# Store, cache and queue

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, dict[str, Any]] = {
    "default": {**stores.database(DATA_DIR), "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
}

REDIS_URL = stores.redis_url()
_redis = RedisOptions(REDIS_URL)
CACHES = {
    "default": {
        "BACKEND": "sitekit.caches.FailSoftRedisCache",
        "LOCATION": _redis.bare_url,
        "TIMEOUT": 3600,
        "OPTIONS": _redis.for_cache(),
    }
    if REDIS_URL
    else {
        "BACKEND": "sitekit.caches.FailSoftSQLiteCache",
        "LOCATION": DATA_DIR / "cache" / "cache.sqlite3",
        "TIMEOUT": 3600,
    },
    # For {% cache %}. Each process keeps its own, so an upgrade never serves the old markup.
    "template_fragments": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"},
}

# The arena

ARENA = switch("ARENA", True)
ARENA_SANDBOX = switch("ARENA_SANDBOX", True)
ARENA_CPU_SECONDS = number("ARENA_CPU_SECONDS", default_limits.CPU_SECONDS)
ARENA_WALL_SECONDS = number("ARENA_WALL_SECONDS", default_limits.WALL_SECONDS)
ARENA_MEMORY_BYTES = number("ARENA_MEMORY_BYTES", default_limits.MEMORY_BYTES)
ARENA_MAX_PROGRAM_BYTES = number("ARENA_MAX_PROGRAM_BYTES", default_limits.MAX_PROGRAM_BYTES)
ARENA_MAX_TREE_BYTES = number("ARENA_MAX_TREE_BYTES", default_limits.MAX_TREE_BYTES)
ARENA_MAX_MODULE_BYTES = number("ARENA_MAX_MODULE_BYTES", default_limits.MAX_MODULE_BYTES)
ARENA_MAX_FUEL = number("ARENA_MAX_FUEL", default_limits.MAX_FUEL)
ARENA_MAX_TREE_LEVELS = number("ARENA_MAX_TREE_LEVELS", default_limits.MAX_TREE_LEVELS)
ARENA_MAX_GUESSES = number("ARENA_MAX_GUESSES", default_limits.MAX_GUESSES)
ARENA_MAX_LOG_BYTES = number("ARENA_MAX_LOG_BYTES", default_limits.MAX_LOG_BYTES)
ARENA_UPLOADS_PER_HOUR = number("ARENA_UPLOADS_PER_HOUR", 20)
ARENA_MAX_WAITING = number("ARENA_MAX_WAITING", 2)
ARENA_MAX_OPEN_CONTESTS = number("ARENA_MAX_OPEN_CONTESTS", 10)
ARENA_SEARCH_CPU_SECONDS = number("ARENA_SEARCH_CPU_SECONDS", 600)
ARENA_COACH_CPU_SECONDS = number("ARENA_COACH_CPU_SECONDS", 300)
ARENA_JOB_MEMORY_BYTES = number("ARENA_JOB_MEMORY_BYTES", ARENA_MEMORY_BYTES)
ARENA_LEASE_SECONDS = number("ARENA_LEASE_SECONDS", 30)
FORM_AROUND_FILES_BYTES = 64 * 1024
# The largest upload, a tree or a module with its source, and the form around it. It is held in
# memory, never in a temporary file.
ARENA_MAX_REQUEST_BYTES = (
    max(ARENA_MAX_TREE_BYTES, ARENA_MAX_MODULE_BYTES + ARENA_MAX_PROGRAM_BYTES)
    + FORM_AROUND_FILES_BYTES
)
FILE_UPLOAD_MAX_MEMORY_SIZE = ARENA_MAX_REQUEST_BYTES

# Processes and the queue

WEB_PROCESSES = number("WEB_PROCESSES", 2)
WEB_THREADS = number("WEB_THREADS", 4)
WORKERS = number("WORKERS", 1)

EMBEDDED_BROKER = DATA_DIR / "broker.sqlite3"
CELERY_BROKER_URL = _redis.bare_url or f"sqla+sqlite:///{quote(str(EMBEDDED_BROKER))}"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {"max_retries": 0}
if REDIS_URL:
    CELERY_BROKER_TRANSPORT_OPTIONS |= {
        **_redis.for_broker(),
        # Redis redelivers an unacknowledged message after this long. It covers a judging's two
        # runs, with time to spare.
        "visibility_timeout": 2 * ARENA_WALL_SECONDS + 600,
    }
CELERY_BROKER_USE_SSL = _redis.for_brokers_tls()
# An upload does not wait for a dead broker: the sweep sends its message later. A worker does wait.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_IGNORE_RESULT = True
# A busy worker holds no message that an idle one could take.
CELERY_TASK_ACKS_LATE = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_POOL = "solo"
CELERY_WORKER_CONCURRENCY = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False

# Security

SECRET_KEY = text("SECRET_KEY") or environment.stored_secret_key(DATA_DIR)
ALLOWED_HOSTS = names("ALLOWED_HOSTS", "localhost,127.0.0.1,[::1]")

HTTPS = switch("HTTPS", False)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
# Monitors ask each machine directly, past the proxy.
SECURE_REDIRECT_EXEMPT = [
    "^" + re.escape(f"{URL_PREFIX}/{route}".lstrip("/")) for route in ("health/", "metrics")
]
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# Forwarding headers are believed only when the operator says that a proxy writes them.
ALLAUTH_TRUSTED_PROXY_COUNT = number("TRUSTED_PROXIES", int(HTTPS), least=0)
if ALLAUTH_TRUSTED_PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

# Requests an hour from one address, set above what a large office needs.
HOURLY_LIMITS = {
    "new_games": number("NEW_GAMES_PER_HOUR", 3000),
    "practice": number("PRACTICE_GAMES_PER_HOUR", 600),
    "explorer": number("EXPLORER_PER_HOUR", 3000),
}
ACCOUNT_LIMIT_WINDOW_SECONDS = _WINDOW = 300
ACCOUNT_RATE_LIMITS = {
    "login": f"300/{_WINDOW}s/ip",
    # It guesses no password, and a whole school may arrive at once from one address.
    "single_sign_on": f"3000/{_WINDOW}s/ip",
    "login_failed": f"100/{_WINDOW}s/ip,10/{_WINDOW}s/key",
    "signup": f"{number('SIGN_UPS_PER_5_MINUTES', 120)}/{_WINDOW}s/ip",
}
CSRF_FAILURE_VIEW = "wordlesite.error_pages.csrf_failed"

# Accounts

AUTHENTICATION_BACKENDS = [
    "wordlesite.accounts.backend.AnySpellingBackend",
    # A session names the backend that began it, and ends if that one is no longer listed.
    "allauth.account.auth_backends.AuthenticationBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = ACCOUNT_LOGOUT_REDIRECT_URL = f"{URL_PREFIX}/"
SESSION_COOKIE_AGE = 365 * 24 * 3600
ACCOUNT_ADAPTER = "wordlesite.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "wordlesite.accounts.forms.SignInForm",
    "signup": "wordlesite.accounts.forms.SignUpForm",
}
ACCOUNT_USERNAME_BLACKLIST = ["anonymous", "house"]
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"[{SITE_NAME}] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False

MEMBERS_ONLY = switch("MEMBERS_ONLY", False)
PASSWORDS = switch("PASSWORDS", True)
OIDC_URL = text("OIDC_URL")
OIDC_CLIENT_ID = text("OIDC_CLIENT_ID")
OIDC_CLIENT_SECRET = text("OIDC_CLIENT_SECRET")
UNNAMED_PROVIDER = "single sign-on"
OIDC_NAME = text("OIDC_NAME", UNNAMED_PROVIDER)
SOCIALACCOUNT_REQUESTS_TIMEOUT = 5
# By default a connection goes by its owner's name, which would then stay in the admin's log.
SOCIALACCOUNT_SOCIALACCOUNT_STR = attrgetter("provider")

EMAIL_URL = text("EMAIL_URL")
globals().update(env.email_url_config(EMAIL_URL or "dummymail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = text("DEFAULT_FROM_EMAIL", "wordlesite@localhost")

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "wordlesite.accounts.tokens.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "sitekit.api.reply_with_refusal",
}
SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": f"{SITE_NAME} API",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    # JavaScript, so that it can name the function in static/js/api-reference.js.
    "SWAGGER_UI_SETTINGS": "{plugins: [referenceLayout], layout: 'Layout'}",
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "ENUM_NAME_OVERRIDES": {
        "CoachingStatus": "arena.coach.advice.Stage",
        "ContestStatus": "arena.models.contests.Stage",
        "GameStatus": "games.models.Status",
        "RulebookEnum": "arena.models.RULEBOOK_CHOICES",
        "RuntimeEnum": "arena.models.RUNTIME_CHOICES",
        "SubmissionStatus": "arena.models.Status",
    },
}
