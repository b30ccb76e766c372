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
        # The workflow's own Python stays as it is. So LD_LIBRARY_PATH is not set either, and each step below sets it:
        # a self-hosted runner keeps Python in another folder than the one that it looks for libpython in.
        update-environment: false

    # -I keeps a yaml.py or pip.py in the checkout from being imported.
    - name: Install copygate
      shell: bash
      env:
        COPYGATE_PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        if [[ ${RUNNER_OS:-} == Linux ]]; then
          export LD_LIBRARY_PATH=${COPYGATE_PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
        fi
        python=${COPYGATE_PYTHON:-python3}
        "$python" -I -m venv --without-pip "$RUNNER_TEMP/copygate"
        "$python" -I -m pip --python "$RUNNER_TEMP/copygate" install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"

    - name: Check the rules and every page
      shell: bash
      env:
        COPYGATE_PYTHON: ${{ steps.python.outputs.python-path }}
        COPYGATE_RULES: ${{ inputs.rules }}
        COPYGATE_FOLDER: ${{ inputs.working-directory }}
        COPYGATE_BASE: ${{ inputs.base }}
      run: |
        if [[ ${RUNNER_OS:-} == Linux ]]; then
          export LD_LIBRARY_PATH=${COPYGATE_PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
        fi
        if [[ ${RUNNER_OS:-} == Windows ]]; then programs=Scripts; else programs=bin; fi
        "$RUNNER_TEMP/copygate/$programs/python" -I -m copygate.commands.action
