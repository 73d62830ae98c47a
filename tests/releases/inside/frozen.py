"""frozen.py CHECKOUT MOMENT SCRIPT...: runs a script on that code, with Django's clock stopped."""

import os
import runpy
import sys
from datetime import datetime

import django
from django.utils import timezone

if __name__ == "__main__":
    _, sys.path[0], moment, *sys.argv = sys.argv
    timezone.now = lambda: datetime.fromisoformat(moment)
    os.environ["TIME_ZONE"] = "UTC"
    os.environ["DJANGO_SETTINGS_MODULE"] = "wordlesite.settings"
    django.setup()
    runpy.run_path(sys.argv[0], run_name="__main__")
