package dev.overbridge.golang;

/** Which of the bridge's {@code Main} functions a provider calls. */
public enum ProviderKind {
  SDK_V2,
  PLUGIN_FRAMEWORK,
  MUXED,
  UNKNOWN
}
