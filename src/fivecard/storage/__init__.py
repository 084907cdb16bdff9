"""The record of games, save files and settings. It stores, and decides and words nothing. Private."""
