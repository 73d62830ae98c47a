"""Word lists as a site keeps them: read from files, stored, and never changed."""
