name: Overbridge
description: >-
  Checks a bridged Pulumi provider against its table and its base branch, or previews a Pulumi stack
  and fails if deploying it would lose something.
branding:
  icon: shield
  color: purple

inputs:
  directory:
    description: The folder that holds provider/, or for plan Pulumi.yaml, from the workspace.
    default: .
  checks:
    description: For a provider, which of apply, audit and diff to run. For a stack, plan. With none, the action only puts overbridge on PATH.
    default: apply audit diff
  base:
    description: The branch, tag or commit that audit and diff compare with. With none, audit reports old findings too, and diff is left out.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
  fail-on:
    description: The least level at which apply, audit and plan fail the job. One of error, warning, note or never.
    default: error
  diff-fail-on:
    description: The same for diff. With never, it only reports.
    default: error
  stack:
    description: The stack that plan previews. With none, the one that is selected.
    default: ""
  allow:
    description: For plan, the URNs or globs whose data may be destroyed, one to a line.
    default: ""
  pulumi-flags:
    description: For plan, more flags for pulumi preview, one word to a line.
    default: ""

outputs:
  summary:
    description: The file that has the report of plan in Markdown, for a comment on the pull request.
    value: ${{ steps.check.outputs.summary }}
  bump:
    description: The least version step that diff finds. One of none, patch, minor or major, or empty.
    value: ${{ steps.check.outputs.bump }}

runs:
  using: composite
  steps:
    - name: Put overbridge on PATH
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/install"
    - name: Run the checks
      id: check
      shell: bash
      env:
        INPUT_DIRECTORY: ${{ inputs.directory }}
        INPUT_CHECKS: ${{ inputs.checks }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_DIFF_FAIL_ON: ${{ inputs.diff-fail-on }}
        INPUT_STACK: ${{ inputs.stack }}
        INPUT_ALLOW: ${{ inputs.allow }}
        INPUT_PULUMI_FLAGS: ${{ inputs.pulumi-flags }}
      run: bash "$GITHUB_ACTION_PATH/action/check"
