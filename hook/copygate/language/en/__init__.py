"""English grammar and cue words."""
