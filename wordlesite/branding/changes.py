"""Setting and removing the logo."""

import hashlib

from django.db import transaction

from wordlesite.branding.logos import Logo
from wordlesite.branding.models import Backing, Branding, Picture


@transaction.atomic
def set_logo(logo: Logo) -> None:
    version = hashlib.sha256(b"".join(logo.pictures.values())).hexdigest()[:16]
    _describe_logo(version, logo.size, logo.backing)
    Picture.objects.all().delete()
    Picture.objects.bulk_create(Picture(name, content) for name, content in logo.pictures.items())


@transaction.atomic
def remove_logo() -> None:
    _describe_logo("", (0, 0), Backing.NONE)
    Picture.objects.all().delete()


def _describe_logo(version: str, size: tuple[int, int], backing: Backing) -> None:
    """This comes first, since its lock on the row makes two uploads take turns."""
    fields = {
        "logo_version": version,
        "logo_width": size[0],
        "logo_height": size[1],
        "logo_backing": backing,
    }
    Branding.objects.update_or_create(pk=1, defaults=fields)
