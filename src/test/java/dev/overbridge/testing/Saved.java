package dev.overbridge.testing;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

/** The ways in which editors and shells save a text. */
public enum Saved {
  UNIX,
  NOTEPAD,
  POWERSHELL,
  BIG_ENDIAN;

  public byte[] bytes(String text) {
    String windows = "\ufeff" + text.replace("\n", "\r\n");
    return switch (this) {
      case UNIX -> text.getBytes(UTF_8);
      case NOTEPAD -> windows.strip().getBytes(UTF_8);
      case POWERSHELL -> windows.getBytes(UTF_16LE);
      case BIG_ENDIAN -> windows.getBytes(UTF_16BE);
    };
  }
}
