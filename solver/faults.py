"""A refusal as data, so that a site can word it in another language."""


class Fault(ValueError):
    """`code` tells programs the kind. `message` is `template`, in English, with `params` filled in.

    Several sentences may share a code, so the template is what a translation is looked up by.
    """

    def __init__(self, code: str, template: str, /, **params: object) -> None:
        self.code, self.template, self.params = code, template, params
        self.message = template.format(**params) if params else template
        super().__init__(self.message)
