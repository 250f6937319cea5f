package dev.overbridge.finding;

/**
 * A place in an input.
 *
 * @param file the input's name as the user gave it, or empty for {@link #NONE}
 * @param line counted from 1, or 0 for the file as a whole
 * @param column in characters, counted from 1, or 0 for the line as a whole
 */
public record Location(String file, int line, int column) {
  /** No place in particular. */
  public static final Location NONE = new Location("", 0, 0);

  /** Rejects negative positions. */
  public Location {
    if (line < 0 || column < 0) {
      throw new IllegalArgumentException("negative position " + line + ":" + column);
    }
  }

  /** Returns the location of a whole file. */
  public static Location of(String file) {
    return new Location(file, 0, 0);
  }

  /** Returns whether this names a file. */
  public boolean isKnown() {
    return !file.isEmpty();
  }

  /** Returns {@code file:line:column}, less the parts that are not known. */
  @Override
  public String toString() {
    if (line == 0) {
      return file;
    }
    return column == 0 ? file + ":" + line : file + ":" + line + ":" + column;
  }
}
