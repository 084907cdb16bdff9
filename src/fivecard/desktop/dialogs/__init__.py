"""The windows that open over the table."""
