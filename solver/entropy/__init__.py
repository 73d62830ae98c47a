"""The entropy strategy: play the guess whose feedback tells most, on average.

`plain` is the definition. `position` is the fast way to the same guesses, and runs on `kernel`.
"""
