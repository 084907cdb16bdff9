"""The learned player of Poker Squares."""
