# Copy this to .github/workflows/overbridge.yml in the provider's repository.
name: overbridge

on: pull_request

permissions:
  contents: read

jobs:
  overbridge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      # OWNER is where you get Overbridge from. Pin the release that you run make tfgen with.
      - uses: OWNER/overbridge@REF
        with:
          fail-on: warning
