name: Overbridge
description: >-
  Checks a bridged Pulumi provider: that its schema and Go file agree with its table, that no
  replacement erases a resource, and what the change does to programs and live stacks.
branding:
  icon: shield
  color: purple

inputs:
  directory:
    description: The folder that holds provider/, from the workspace.
    default: .
  checks:
    description: Which of apply, audit and diff to run. With none, the action only puts overbridge on PATH.
    default: apply audit diff
  base:
    description: The branch, tag or commit that audit and diff compare with. With none, audit reports old findings too, and diff is left out.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
  fail-on:
    description: The least level at which apply and audit fail the job. One of error, warning, note or never.
    default: error
  diff-fail-on:
    description: The same for diff. With never, it only reports.
    default: error

outputs:
  bump:
    description: The least version step that diff finds. One of none, patch, minor or major, or empty.
    value: ${{ steps.check.outputs.bump }}

runs:
  using: composite
  steps:
    - name: Put overbridge on PATH
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/install"
    - name: Check the provider
      id: check
      shell: bash
      env:
        INPUT_DIRECTORY: ${{ inputs.directory }}
        INPUT_CHECKS: ${{ inputs.checks }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_DIFF_FAIL_ON: ${{ inputs.diff-fail-on }}
      run: bash "$GITHUB_ACTION_PATH/action/check"
