"""Scripts that run inside a site, with the code of a release or of today."""
