name: copygate
description: Checks marketing copy against written rules and the price list, and annotates the pull request.

inputs:
  rules:
    description: A rules file or a pack. By default, copygate.yaml or pravidla.yaml.
    default: ""
  working-directory:
    description: The folder that holds the rules file.
    default: "."
  base:
    description: The commit that the change starts from. By default, the pull request's base.
    default: ""

runs:
  using: composite
  steps:
    # -I keeps a yaml.py or pip.py in the checkout from being imported.
    - name: Install copygate
      shell: bash
      run: |
        python3 -I -m venv "$RUNNER_TEMP/copygate"
        "$RUNNER_TEMP/copygate/bin/python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"

    - name: Check the rules and every page
      shell: bash
      env:
        COPYGATE_RULES: ${{ inputs.rules }}
        COPYGATE_FOLDER: ${{ inputs.working-directory }}
        COPYGATE_BASE: ${{ inputs.base }}
      run: bash "$GITHUB_ACTION_PATH/.github/check.sh"
