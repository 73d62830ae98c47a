def on_one_line(response):
    """A page's HTML with every run of white space as one space, which is how a browser reads it."""
    return " ".join(response.text.split())
