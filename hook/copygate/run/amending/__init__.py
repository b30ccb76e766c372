"""Changes the rules for an owner who writes no YAML. The commands and `serve` take the same steps:

1. `excuse` or `ban` works out the entry that is needed. `false_alarm` finds what is to be excused.
2. `amendment` adds it to the text of the top rules file, and loads the rules from that text. Nothing is written yet.
3. `effect` checks the pages again, and says which findings come and go.
4. `Amendment.save` writes the file, unless someone has changed it meanwhile.
"""
