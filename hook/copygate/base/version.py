"""Written out, because pre-commit installs from a shallow clone with no tags. pyproject.toml reads it from here."""

VERSION = "1.0.0"
