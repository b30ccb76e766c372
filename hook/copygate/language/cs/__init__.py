"""Czech grammar and cue words."""
