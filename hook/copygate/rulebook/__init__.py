"""A rules file to validated rules, each with the line that it came from."""
