"""What the server refuses. The manual states each limit."""

from starlette.exceptions import HTTPException

BODY_BYTES = 16 * 1024
NEW_PLAYERS_AN_HOUR = 300
"""From one address, which a whole class may share."""
OPEN_TABLES = 50
WAITS = 20
WAIT_SECONDS = 25.0
NAME_LENGTH = 24


def too_many(sentence: str, seconds: float) -> HTTPException:
    return HTTPException(429, sentence, {"Retry-After": str(max(1, round(seconds)))})
