"""Each module's `walk` shows `visit` every page and state of one part of the site.

Every word of a name or text that a walk invents starts with `zz`, which tells it from the site's.
"""
