"""The daily game under /api/v1/."""
