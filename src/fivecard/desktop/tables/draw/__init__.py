"""The Five-Card Draw table."""
