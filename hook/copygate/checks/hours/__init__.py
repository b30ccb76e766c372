"""The `hours` fact.

1. `days` and `times` find the parts of opening hours in a line of text, and `statements` pairs them.
2. `week` reads the known hours in that way.
3. `lines` cuts a page into the lines that can state hours.
4. `topics` tells the opening hours from those of an event, a courier or a holiday.
5. `check` compares them with the known ones.
"""
