"""Which item an amount is about, and the verdict on it. `judge.py` is the way in, and docs/prices.md the manual."""
