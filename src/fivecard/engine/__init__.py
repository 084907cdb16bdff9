"""What all games share: the contracts for rules, agents and coaches, the move log, and replay. Private."""
