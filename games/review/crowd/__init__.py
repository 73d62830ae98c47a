"""What everyone else played: each day's counted games as a tree, which the scheduler keeps up."""
