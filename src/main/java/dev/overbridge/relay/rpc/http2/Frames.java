package dev.overbridge.relay.rpc.http2;

import java.nio.charset.StandardCharsets;

/** The protocol's numbers, under the names that RFC 9113 gives them. */
final class Frames {
  static final byte[] PREFACE =
      "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n".getBytes(StandardCharsets.US_ASCII);

  static final int HEADER_SIZE = 9;

  /** The defaults. Every peer takes frames of this size, so no larger ones are sent or allowed. */
  static final int LARGEST_PAYLOAD = 16_384;

  static final int DEFAULT_WINDOW = 65_535;
  static final int DEFAULT_HEADER_TABLE = 4096;

  // Types of frame.
  static final int DATA = 0;
  static final int HEADERS = 1;
  static final int RST_STREAM = 3;
  static final int SETTINGS = 4;
  static final int PING = 6;
  static final int GOAWAY = 7;
  static final int WINDOW_UPDATE = 8;
  static final int CONTINUATION = 9;

  // Flags.
  static final int END_STREAM = 1;
  static final int ACK = 1;
  static final int END_HEADERS = 4;
  static final int PADDED = 8;
  static final int PRIORITY = 32;

  // Settings.
  static final int ENABLE_PUSH = 2;
  static final int MAX_CONCURRENT_STREAMS = 3;
  static final int INITIAL_WINDOW_SIZE = 4;

  // Error codes.
  static final int NO_ERROR = 0;
  static final int REFUSED_STREAM = 7;
  static final int CANCEL = 8;

  private Frames() {}
}
