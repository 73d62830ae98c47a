"""A record that a player brings from another site. It shows on their own pages alone."""
