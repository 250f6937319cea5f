package dev.overbridge.adopt;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of the GitHub workflow that checks a provider's pull requests. */
final class Workflow {
  private static final String HEAD =
      """
      # overbridge init wrote this. It is yours to edit, and init leaves an edited one alone.
      # Keep the provider's name at the start of the file's name, or make ci-mgmt deletes the file.
      name: overbridge

      on: pull_request

      permissions:
        contents: read

      jobs:
        overbridge:
          runs-on: ubuntu-latest
          steps:
      """;

  /** It fails rather than name a made-up repository, which anyone could register. */
  static final String UNPINNED =
      HEAD
          + """
          - name: Say that the checks are not set up
            run: |
              echo "::error::Run overbridge init --from OWNER/REPO, with the repository that releases Overbridge."
              exit 1
          """
              .indent(6);

  private static final Pattern LAST_ACTION = Pattern.compile("(?s).*- uses: (\\S+@v[\\d.]+)\n");

  private Workflow() {}

  static String using(String action) {
    return HEAD
        + """
        - uses: actions/checkout@v7
        - uses: %s
          with:
            fail-on: warning
        """
            .formatted(action)
            .indent(6);
  }

  /** Tells whether this is what {@code init} writes, for any release or none. */
  static boolean isUnedited(String text) {
    String lines = text.replace("\r\n", "\n");
    Matcher action = LAST_ACTION.matcher(lines);
    return lines.equals(action.lookingAt() ? using(action.group(1)) : UNPINNED);
  }
}
