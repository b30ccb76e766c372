"""Which pages, the loop over them, and the accepted findings."""
