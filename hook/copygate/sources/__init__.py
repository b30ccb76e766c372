"""One reader for each of CSV, JSON, TOML, XML and YAML. They keep positions, and serve pages and price lists alike."""
