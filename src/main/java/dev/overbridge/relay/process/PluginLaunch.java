package dev.overbridge.relay.process;

import java.nio.file.Path;

/**
 * A provider or a language host that has started for a deployment.
 *
 * @param binary does not exist if the plugin runs from source
 * @param engine the engine's address, which is new for each deployment
 * @param environment a checksum of the plugin's environment
 */
public record PluginLaunch(
    PulumiProcess pulumi,
    boolean isLanguage,
    String name,
    Path binary,
    String engine,
    String environment) {}
