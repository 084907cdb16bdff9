"""What a seat or a watcher is shown of a Poker Night, with all its wording."""
