"""Which language a request is answered in, and the catalogues of translations."""
