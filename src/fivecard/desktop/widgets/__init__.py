"""Small parts that the tables and dialogs share."""
