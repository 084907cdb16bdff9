"""The numerical solver behind the Expert."""
