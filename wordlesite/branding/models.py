from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db import models
from django.urls import reverse

MAX_ANNOUNCEMENT_LENGTH = 500
MAX_TITLE_LENGTH = 60
MAX_PAGE_LENGTH = 100_000


class Backing(models.TextChoices):
    """What a logo needs behind it, in the theme whose page is too much like it."""

    NONE = ""
    LIGHT = "light"
    DARK = "dark"


class Branding(models.Model):
    """It has one row at most, and none means the site's own look."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    accent = models.CharField("accent colour", max_length=7, blank=True)
    announcement = models.TextField(
        max_length=MAX_ANNOUNCEMENT_LENGTH,
        blank=True,
        help_text="Shown at the top of every page until you clear it. Markdown makes links.",
    )
    logo_version = models.CharField(max_length=16, blank=True, editable=False)
    # As the header shows it, in CSS pixels.
    logo_width = models.PositiveSmallIntegerField(default=0, editable=False)
    logo_height = models.PositiveSmallIntegerField(default=0, editable=False)
    logo_backing = models.CharField(max_length=5, choices=Backing, blank=True, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = "logo, colour and announcement"
        constraints = [
            models.CheckConstraint(condition=models.Q(id=1), name="one_branding"),
            models.CheckConstraint(
                condition=models.Q(accent__regex="^(#[0-9a-f]{6})?$"), name="accent_is_a_hex_code"
            ),
        ]

    def __str__(self) -> str:
        return "Logo, colour and announcement"


class Picture(models.Model):
    """The logo or one of its icons: a PNG that the site drew, never the uploaded bytes."""

    name = models.SlugField(primary_key=True)
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.name


class Page(models.Model):
    title = models.CharField(
        max_length=MAX_TITLE_LENGTH, help_text="Also the text of the links to it."
    )
    slug = models.SlugField(
        "name in its address", unique=True, help_text="“privacy” puts it at pages/privacy/."
    )
    text = models.TextField(max_length=MAX_PAGE_LENGTH, help_text="Markdown. HTML stays text.")
    members_only = models.BooleanField(
        default=False,
        help_text="Hides the page and its link until sign-in. Leave it off for a legal notice.",
    )
    position = models.PositiveSmallIntegerField(default=0, help_text="Lower numbers come first.")

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("branding:page", args=[self.slug])

    def is_open_to(self, reader: AbstractBaseUser | AnonymousUser | None) -> bool:
        return not self.members_only or bool(reader and reader.is_authenticated)
