"""The coach for Heads-Up. It works from the user's view, so it cannot see a hidden card."""
