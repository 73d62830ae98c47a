"""Takes the choice that is made in Settings, and gives the scripts their translations."""

from http import HTTPStatus

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe
from django.views.i18n import JavaScriptCatalog

from sitekit.languages import offered_languages
from sitekit.refusals import Refusal
from wordlesite.languages.choices import keep_in_browser, keep_with_account

# Naming a package leaves out the messages of Django's admin. LOCALE_PATHS is read regardless.
_catalogue = JavaScriptCatalog.as_view(packages=["wordlesite"])


@login_not_required
@require_http_methods(["GET", "POST"])
@ensure_csrf_cookie
@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    """For static/js/choose-language.js. A GET only gives the CSRF cookie that the POST needs."""
    response = HttpResponse(status=HTTPStatus.NO_CONTENT)
    if request.method == "GET":
        return response
    code = request.POST.get("language", "")
    if code and code not in offered_languages():
        raise Refusal("language_not_offered", _("This site does not offer that language."))
    if request.user.is_authenticated:
        keep_with_account(request.user, code)
    keep_in_browser(response, code)
    return response


@login_not_required
@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def script_messages(request: HttpRequest, language: str) -> HttpResponse:
    """Its address has a hash of the translations, so a browser fetches it only once."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return _catalogue(request)  # type: ignore[return-value]
