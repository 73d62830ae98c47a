"""Backups that any supported database can read, so they also move a site to PostgreSQL.

Django's `dumpdata` would round times to milliseconds and read each table at a different moment,
and `loaddata` saves one row at a time.
"""
