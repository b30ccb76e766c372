"""Which of a repository's files hold the site's copy. `init` includes them, and a run says if it leaves any unread.

`layout.py` goes by the files' names, and `contents.py` by what is in them. `patterns.py` writes the result as page
patterns, and `unread.py` as a note.
"""
