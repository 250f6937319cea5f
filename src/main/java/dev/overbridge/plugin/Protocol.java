package dev.overbridge.plugin;

/** The versions of the plugin protocol, and the names that differ between them. */
enum Protocol {
  V5("tfplugin5.Provider/", "GetSchema", "ValidateResourceTypeConfig"),
  V6("tfplugin6.Provider/", "GetProviderSchema", "ValidateResourceConfig");

  final String getSchema;
  final String validate;
  final String upgrade;
  final String plan;

  Protocol(String service, String getSchema, String validate) {
    this.getSchema = service + getSchema;
    this.validate = service + validate;
    this.upgrade = service + "UpgradeResourceState";
    this.plan = service + "PlanResourceChange";
  }
}
