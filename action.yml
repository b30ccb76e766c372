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
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.13"
        update-environment: false

    # -I keeps a yaml.py or pip.py in the checkout from being imported.
    - name: Install copygate
      shell: bash
      env:
        COPYGATE_PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        python=${COPYGATE_PYTHON:-python3}
        "$python" -I -m venv --without-pip "$RUNNER_TEMP/copygate"
        "$python" -I -m pip --python "$RUNNER_TEMP/copygate" install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"

    - name: Check the rules and every page
      shell: bash
      env:
        COPYGATE_RULES: ${{ inputs.rules }}
        COPYGATE_FOLDER: ${{ inputs.working-directory }}
        COPYGATE_BASE: ${{ inputs.base }}
      run: |
        if [[ ${RUNNER_OS:-} == Windows ]]; then programs=Scripts; else programs=bin; fi
        "$RUNNER_TEMP/copygate/$programs/python" -I -m copygate.commands.action
