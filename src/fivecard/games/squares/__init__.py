"""Poker Squares."""
