"""The template's side of sitekit/wording.py."""

from django import template

from sitekit import wording

register = template.Library()
register.filter("dated", wording.dated, expects_localtime=True)
register.filter("isolate", wording.isolate, is_safe=True)
register.filter("spelled_length", wording.spelled_length)
