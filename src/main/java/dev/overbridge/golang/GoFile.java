package dev.overbridge.golang;

import dev.overbridge.table.ResolvedTable;

/** Writes the Go file. */
public final class GoFile {
  private GoFile() {}

  public static String render(ResolvedTable table, String goPackage, ProviderKind kind) {
    throw new UnsupportedOperationException();
  }
}
