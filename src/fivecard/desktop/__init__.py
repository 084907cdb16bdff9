"""The desktop app. Private."""
