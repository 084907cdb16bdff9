"""Poker: the solitaire."""
