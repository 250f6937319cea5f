package dev.overbridge.json;

import dev.overbridge.finding.Location;

/** Turns byte offsets of UTF-8 text into lines and columns, reading no further than it must. */
final class LineIndex {
  private static final int BLOCK = 4096;

  private final String name;
  private final byte[] bytes;

  /** The line and column at the start of each block, so one look-up reads one block at most. */
  private final int[] blockLines;

  private final int[] blockColumns;
  private int blocksKnown = 1;
  private int line;
  private int column;

  LineIndex(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
    blockLines = new int[bytes.length / BLOCK + 1];
    blockColumns = new int[blockLines.length];
    blockLines[0] = 1;
    blockColumns[0] = 1;
  }

  Location locate(int offset) {
    int block = offset / BLOCK;
    for (; blocksKnown <= block; blocksKnown++) {
      advance(blocksKnown - 1, blocksKnown * BLOCK);
      blockLines[blocksKnown] = line;
      blockColumns[blocksKnown] = column;
    }
    advance(block, offset);
    return new Location(name, line, column);
  }

  private void advance(int block, int to) {
    int from = block * BLOCK;
    int breaks = 0;
    for (int at = from; at < to; at++) {
      breaks += bytes[at] == '\n' ? 1 : 0;
    }
    line = blockLines[block] + breaks;
    column = breaks == 0 ? blockColumns[block] : 1;
    for (int at = to - 1; at >= from && bytes[at] != '\n'; at--) {
      boolean continuesCharacter = (bytes[at] & 0xc0) == 0x80;
      column += continuesCharacter ? 0 : 1;
    }
  }
}
