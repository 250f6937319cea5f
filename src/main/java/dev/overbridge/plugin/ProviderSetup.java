package dev.overbridge.plugin;

import java.util.List;
import java.util.Map;

/**
 * What a provider is configured with, inside an {@link Enclosure}.
 *
 * @param settings the value of its provider block
 * @param environment variables that it gets besides the usual few
 * @param answers the stub's JSON for requests whose path holds the key
 * @param secrets texts that must not reach a message
 */
public record ProviderSetup(
    Value settings,
    Map<String, String> environment,
    Map<String, String> answers,
    List<String> secrets) {

  /** Where the stub listens, in every enclosure, on the usual ports of HTTP and HTTPS. */
  public static final String STUB_HOST = "127.0.0.1";

  public String conceal(String text) {
    String concealed = text;
    for (String secret : secrets) {
      concealed = concealed.replace(secret, "[secret]");
    }
    return concealed;
  }
}
