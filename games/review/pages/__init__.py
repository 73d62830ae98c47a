"""The pages of reviews, and the explorer's."""
