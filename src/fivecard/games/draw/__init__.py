"""Five-Card Draw: heads-up, fixed limit."""
