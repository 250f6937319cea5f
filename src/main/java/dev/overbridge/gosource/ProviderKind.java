package dev.overbridge.gosource;

/** Which of the bridge's {@code Main} functions a provider calls. */
public enum ProviderKind {
  SDK_V2("sdkv2"),
  PLUGIN_FRAMEWORK("pf"),
  MUXED("muxed"),
  UNKNOWN("unknown");

  private final String id;

  ProviderKind(String id) {
    this.id = id;
  }

  /** Returns the name in the Go file's header. */
  public String id() {
    return id;
  }
}
