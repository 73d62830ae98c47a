"""The daily game's pages."""
