"""Reading files of hands."""
