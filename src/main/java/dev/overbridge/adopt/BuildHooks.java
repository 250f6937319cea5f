package dev.overbridge.adopt;

import dev.overbridge.files.Content;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What Overbridge adds to a provider's generated Makefile, and what it needs of it. */
public final class BuildHooks {
  /** From the repository's root. */
  public static final String INCLUDE = ".mk/overbridge.mk";

  private static final Pattern BRIDGE_VERSION =
      Pattern.compile("(?m)^(?:require)?\\s*\\S*/pulumi-terraform-bridge/v3 v3\\.(\\d{1,6})\\.");

  /** The minor version from which SDKs are generated from schema.json. */
  private static final int SDKS_FROM_SCHEMA = 115;

  /** The minor version from which every function that the Go file calls is where it looks. */
  private static final int GO_FILE_FITS = 93;

  private BuildHooks() {}

  /** Returns the text of {@link #INCLUDE}, given the table's path from the repository's root. */
  public static String include(String table) {
    return """
        # Ties Overbridge into the generated Makefile. overbridge init wrote this; it is yours to edit.

        # A changed table makes the schema again, and go generate then applies the table to it.
        .make/schema: TABLE $(wildcard provider/probed.json) .make/overbridge

        # The SDKs are generated from the patched schema, so it comes first.
        $(addprefix .make/generate_,dotnet go java nodejs python): .make/schema

        # Stops before tfgen replaces the patched schema with one that nothing could patch. Then probes again
        # if upstream has changed. Should that fail, the build goes on, and apply warns of the stale probe.
        .make/overbridge: TABLE $(wildcard provider/*.go provider/go.*) $(addprefix bin/,$(CODEGEN))
        \t@command -v overbridge >/dev/null || { echo "overbridge is not on PATH, and the schema needs it to apply TABLE." >&2; exit 1; }
        \t-overbridge probe --if-stale
        \t@touch $@
        """
        .replace("TABLE", table);
  }

  /**
   * Says what the build lacks.
   *
   * @param root the repository's path from {@code directory}
   */
  public static List<Finding> check(Path directory, Path root) {
    List<Finding> findings = new ArrayList<>();
    Path makefile = root.resolve("Makefile");
    String make = code(directory, makefile);
    if (!make.contains("go generate")) {
      findings.add(
          lacks(
              makefile,
              "Nothing here runs go generate, so the table is not applied to a new schema.",
              "Run overbridge apply after tfgen writes the schema, and before it is embedded."));
    } else if (!make.contains(".make/schema")) {
      findings.add(
          lacks(
              makefile,
              "There is no target .make/schema, so " + INCLUDE + " has no effect.",
              "Make the schema again after each change to the table, and before the SDKs."));
    } else if (!make.contains(".mk/*.mk") && !make.contains(INCLUDE)) {
      findings.add(
          lacks(
              makefile,
              INCLUDE + " is not included, so make does not notice a changed table.",
              "Run make ci-mgmt, or add this last line: include $(wildcard .mk/*.mk)"));
    }
    Path module = root.resolve("provider").resolve("go.mod");
    Matcher bridge = BRIDGE_VERSION.matcher(code(directory, module));
    int minor = bridge.find() ? Integer.parseInt(bridge.group(1)) : Integer.MAX_VALUE;
    if (minor < SDKS_FROM_SCHEMA) {
      findings.add(
          lacks(
              module,
              "This bridge generates SDKs without reading schema.json, so they do not show the table's rows."
                  + (minor < GO_FILE_FITS ? " The Go file may not compile with it." : ""),
              "Upgrade pulumi-terraform-bridge to v3." + SDKS_FROM_SCHEMA + ".0 or later."));
    }
    return findings;
  }

  /** Returns a file less its lines of {@code #} comments, or nothing if it is not there. */
  private static String code(Path directory, Path file) {
    if (!Files.isRegularFile(directory.resolve(file))) {
      return "";
    }
    byte[] bytes = Content.read(file.toString(), directory.resolve(file)).bytes();
    // make takes any encoding, and the words that matter here are ASCII.
    return new String(bytes, StandardCharsets.ISO_8859_1).replaceAll("(?m)^[ \t]*#.*", "");
  }

  private static Finding lacks(Path file, String message, String remedy) {
    return AdoptRules.BUILD_NOT_HOOKED
        .finding(message)
        .withRemedy(remedy)
        .at(Location.of(file.toString()));
  }
}
