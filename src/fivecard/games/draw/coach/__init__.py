"""The coach for Five-Card Draw. It works from the user's view, so it cannot see a hidden card."""
