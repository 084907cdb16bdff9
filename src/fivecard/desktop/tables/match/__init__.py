"""What the tables of the games with an opponent share."""
