package dev.overbridge.behaviour;

/** What a Terraform resource is written with. */
public enum Framework {
  /** Its ForceNew shows in a schema, and the bridge deletes first when a program sets its name. */
  SDK_V2,
  /** It leaves no mark, and reports every computed attribute as changed beside any real change. */
  PLUGIN_FRAMEWORK,
  UNKNOWN
}
