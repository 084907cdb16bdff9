"""Poker Night: Five-Card Draw for two to six, with real stacks."""
