package dev.overbridge.gosource;

import dev.overbridge.files.Content;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A go.mod: its own path, and what it requires and replaces. Whether it is valid is left to Go. */
record GoModule(
    Path folder, String path, List<Requirement> requirements, List<Replacement> replacements) {
  static final String FILE = "go.mod";

  private static final Pattern WORD = Pattern.compile("//.*|\"[^\"]*\"|`[^`]*`|=>|[()]|[^\\s()]+");

  record Requirement(String module, String version, boolean indirect) {}

  /**
   * One replace directive.
   *
   * @param onlyVersion the version that it is for, or null for all
   * @param version null if the target is a folder
   */
  record Replacement(
      String module, @Nullable String onlyVersion, String target, @Nullable String version) {}

  static GoModule read(Path folder) {
    List<Requirement> requirements = new ArrayList<>();
    List<Replacement> replacements = new ArrayList<>();
    Path file = folder.resolve(FILE);
    String path = "";
    String block = null;
    for (String line : Content.read(file.toString(), file).text().lines().toList()) {
      List<String> words = new ArrayList<>();
      boolean indirect = false;
      for (MatchResult word : WORD.matcher(line).results().toList()) {
        if (word.group().startsWith("//")) {
          indirect = word.group().matches("//\\s*indirect\\b.*");
        } else {
          words.add(word.group().replaceAll("^[\"`]|[\"`]$", ""));
        }
      }
      if (words.contains("(") || words.contains(")")) {
        block = words.contains(")") ? null : words.get(0);
      } else if (!words.isEmpty()) {
        String verb = block != null ? block : words.remove(0);
        int arrow = words.indexOf("=>");
        if (verb.equals("module") && words.size() == 1) {
          path = words.get(0);
        } else if (verb.equals("require") && words.size() == 2) {
          requirements.add(new Requirement(words.get(0), words.get(1), indirect));
        } else if (verb.equals("replace") && arrow > 0 && arrow + 1 < words.size()) {
          replacements.add(
              new Replacement(
                  words.get(0),
                  arrow > 1 ? words.get(1) : null,
                  words.get(arrow + 1),
                  arrow + 2 < words.size() ? words.get(arrow + 2) : null));
        }
      }
    }
    return new GoModule(folder, path, requirements, replacements);
  }

  /** A directive for the very version outranks one for all. */
  @Nullable Replacement replacementOf(Requirement required) {
    Replacement found = null;
    for (Replacement candidate : replacements) {
      if (candidate.module().equals(required.module())) {
        if (required.version().equals(candidate.onlyVersion())) {
          return candidate;
        }
        found = candidate.onlyVersion() == null ? candidate : found;
      }
    }
    return found;
  }

  /** Returns the folder that stands in for a module, if one does. */
  @Nullable Path folderOf(Requirement required) {
    Replacement replacement = replacementOf(required);
    return replacement == null || replacement.version() != null
        ? null
        : folder.resolve(replacement.target()).normalize();
  }
}
