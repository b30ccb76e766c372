"""What every layer shares: plain values, messages, limits, decoding and YAML."""
