"""The server, and the pages for browsers and phones."""
