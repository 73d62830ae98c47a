"""What each release stored and promised, and the tests that hold today's code to it."""
