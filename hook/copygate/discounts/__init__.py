"""What a page announces as a discount, and the lowest price that it must be computed from."""
