"""The computer players of Poker Night."""
