"""The steps of `copygate init`, one module each."""
