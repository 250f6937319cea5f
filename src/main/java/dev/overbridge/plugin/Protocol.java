package dev.overbridge.plugin;

/** The versions of the plugin protocol, and the names that differ between them. */
enum Protocol {
  V5("tfplugin5.Provider/", "GetSchema", "ValidateResourceTypeConfig", "Configure"),
  V6("tfplugin6.Provider/", "GetProviderSchema", "ValidateResourceConfig", "ConfigureProvider");

  final String getSchema;
  final String validate;
  final String upgrade;
  final String plan;
  final String configure;
  final String getIdentities;

  Protocol(String service, String getSchema, String validate, String configure) {
    this.getSchema = service + getSchema;
    this.validate = service + validate;
    this.upgrade = service + "UpgradeResourceState";
    this.plan = service + "PlanResourceChange";
    this.configure = service + configure;
    this.getIdentities = service + "GetResourceIdentitySchemas";
  }
}
