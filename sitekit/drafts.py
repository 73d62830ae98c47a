"""The server's half of static/js/drafts.js: telling the browser that a draft has been accepted.

A form takes part by holding `{% draft "name" %}`, and its view by `@keeps_draft`.
"""

import re
from functools import wraps

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.cache import add_never_cache_headers

from sitekit.repeats import Arguments, View

_KEY = re.compile(r"[\w.-]{1,100}", re.ASCII)


def keeps_draft(view: View[Arguments]) -> View[Arguments]:
    """Tells the browser to drop its draft when the view redirects, which means success.

    Put it below `login_required`, whose redirect does not mean that.
    """

    @wraps(view)
    def keeping(
        request: HttpRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponse:
        response = view(request, *args, **kwargs)
        # Back would otherwise show this account's page, and so its draft, to the next one.
        add_never_cache_headers(response)
        key = request.POST.get("draft", "")
        if isinstance(response, HttpResponseRedirect) and _KEY.fullmatch(key):
            response.set_cookie("accepted_draft", key, secure=request.is_secure(), samesite="Lax")
        return response

    return keeping
