"""The price list, and which of its items an amount is about."""
