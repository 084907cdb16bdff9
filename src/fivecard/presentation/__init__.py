"""What one seat is shown and may ask for, as plain data. The front ends lay it out."""
