"""The course for someone who has never played: its lessons, how they are played, and the progress."""
