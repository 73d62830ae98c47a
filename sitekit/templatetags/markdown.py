"""`{{ text|markdown }}`, inside an element of the class `markdown`."""

from django import template

from sitekit.markdown import render_markdown

register = template.Library()
register.filter("markdown", render_markdown)
