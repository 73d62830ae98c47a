"""A refusal as data, so that a site can word it in another language.

`gettext_noop` and `ngettext` translate nothing. They have the names that xgettext looks for, and
mark the templates that a player may read.
"""


class Fault(ValueError):
    """`code` tells programs the kind. `message` is `template`, in English, with `params` filled in.

    Several sentences may share a code, so the template is what a translation is looked up by. A
    parameter may be another fault, which stands for its message.
    """

    def __init__(self, code: str, template: str, /, **params: object) -> None:
        self.code, self.template, self.params = code, template, params
        self.message = template.format(**params) if params else template
        super().__init__(self.message)

    @property
    def whole(self) -> "Fault":
        """A fault whose template covers all of `message`, to which a subclass may have added."""
        return self


class PluralTemplate(str):
    """The English form for a count. It keeps both forms, as other languages choose differently."""

    one: str
    many: str
    amount: int


def gettext_noop(template: str) -> str:
    return template


def ngettext(one: str, many: str, amount: int) -> str:
    template = PluralTemplate(one if amount == 1 else many)
    template.one, template.many, template.amount = one, many, amount
    return template
