from django import template

register = template.Library()


@register.inclusion_tag("components/_draft.html", takes_context=True)
def draft(context: template.Context, *names: object) -> dict[str, str]:
    """Makes the enclosing form keep a draft, one for each account and each set of `names`."""
    parts = (context["user"].pk, *names)
    return {"key": ".".join(str(part) for part in parts if part)}
