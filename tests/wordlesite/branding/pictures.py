"""Logos to upload, and the admin's form that takes them."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image, ImageDraw

RED, BLUE, BLACK, WHITE = (200, 30, 30), (30, 60, 200), (0, 0, 0), (255, 255, 255)


def flag(size=(120, 60)):
    """Red on the left, and blue on the right."""
    picture = Image.new("RGB", size, RED)
    picture.paste(BLUE, (size[0] // 2, 0, *size))
    return picture


def oval(colour, size=(200, 200)):
    """On a transparent ground, with a margin."""
    picture = Image.new("RGBA", (size[0] + 100, size[1] + 100))
    ImageDraw.Draw(picture).ellipse((50, 50, size[0] + 49, size[1] + 49), colour)
    return picture


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def upload(content):
    return SimpleUploadedFile("logo.png", content)


def send(client, **fields):
    form = client.get(reverse("admin:branding_branding_changelist")).url
    return client.post(form, fields)
