"""`copygate serve`: the rule owner's page. Its HTML is made on the server, from the parts of the HTML report.

1. `server` listens on loopback, and `guard` turns away whatever lacks this run's address.
2. `app` gives each request to a view, as a `Visit` in the reader's language.
3. The views are `draft`, `browsing`, `price_list`, `excusing`, `banning` and `changes`. `layout` frames them.
4. `site` keeps the rules and the last check of the pages, until a file changes.
"""
