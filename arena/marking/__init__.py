"""What an organiser marks from: the final sources, and which of them look alike."""
