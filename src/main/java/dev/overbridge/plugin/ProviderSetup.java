package dev.overbridge.plugin;

import dev.overbridge.text.SecretTexts;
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

  private static final String MASK = "[secret]";
  private static final int TELLING_START = 8;

  /** Masks each secret in what a provider said, or all that it said if it has respelled one. */
  public String conceal(String text) {
    SecretTexts copies = new SecretTexts();
    String concealed = text;
    for (String secret : secrets) {
      // An excerpt may end in the middle of a secret.
      copies.add(
          text.endsWith("...")
              ? secret.substring(0, Math.min(secret.length(), TELLING_START))
              : secret);
      concealed = concealed.replace(secret, MASK);
    }
    return copies.areQuotedIn(concealed.replace(MASK, "*")) ? MASK : concealed;
  }
}
