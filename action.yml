name: leakcheck
description: Find data leakage and evaluation mistakes in Python scripts and notebooks.
branding:
  icon: droplet
  color: blue

inputs:
  paths:
    description: Files and folders to check, one to a line.
    default: "."
  args:
    description: Further options for `leakcheck check`, separated by spaces.
    default: ""
  sarif-file:
    description: Also write a SARIF report to this file, for code scanning.
    default: ""
  python-version:
    description: The Python that runs leakcheck, 3.11 or later. The job's own Python stays as it is.
    default: "3.13"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    # Inputs arrive through the environment, so that the shell never reads them as code.
    - shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PATHS: ${{ inputs.paths }}
        ARGS: ${{ inputs.args }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/leakcheck"
        bin="$RUNNER_TEMP/leakcheck/bin"
        [ -d "$bin" ] || bin="$RUNNER_TEMP/leakcheck/Scripts"
        "$bin/python" -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"

        export LEAKCHECK_CACHE_DIR="$RUNNER_TEMP/leakcheck-cache"
        read -r -a options <<< "${ARGS//$'\n'/ }"
        paths=()
        while IFS= read -r path; do
          [ -z "$path" ] || paths+=("$path")
        done <<< "$PATHS"

        if [ -n "$SARIF_FILE" ]; then
          # The run below decides the status, and repeats any error.
          "$bin/leakcheck" check "${options[@]}" --format sarif --output "$SARIF_FILE" \
            -- "${paths[@]}" 2> /dev/null || true
        fi
        "$bin/leakcheck" check --format github "${options[@]}" -- "${paths[@]}"
