"""From a page's text to its prose, with an exact map back to the source."""
