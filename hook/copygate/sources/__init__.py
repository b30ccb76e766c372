"""One reader for each of CSV, JSON, TOML, XML, YAML and code. They keep positions, for pages and price lists alike."""
