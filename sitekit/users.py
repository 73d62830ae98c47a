from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest


def signed_in_user(request: HttpRequest) -> User:
    """For views that already require sign-in: the user, with the type that this implies."""
    if not request.user.is_authenticated:
        raise PermissionDenied
    return request.user
