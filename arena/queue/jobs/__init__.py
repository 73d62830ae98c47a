"""Slow work that nobody waits for. It runs behind submissions, under the same leases and tries.

A job's child process imports this package too, so this file imports nothing.
"""
