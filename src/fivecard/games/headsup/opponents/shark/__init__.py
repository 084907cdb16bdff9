"""The Shark, who finds the other player's habits and punishes them."""
