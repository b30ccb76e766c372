- id: copygate
  name: copygate
  description: Checks marketing copy against written rules and the price list.
  entry: copygate hook
  language: python
  pass_filenames: true
  require_serial: true
  # A commit that only deletes the price list passes no file name.
  always_run: true
  # Shows the notes and the summary of a run that passes.
  verbose: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: "3.2.0"
