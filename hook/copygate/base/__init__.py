"""What every layer shares: plain values, messages, limits and decoding."""
