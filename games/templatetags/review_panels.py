from django import template

from games.review.averages import review_averages

register = template.Library()
register.simple_tag(review_averages)
