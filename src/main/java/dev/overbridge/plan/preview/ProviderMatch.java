package dev.overbridge.plan.preview;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import java.util.regex.Pattern;

/** How the providers of two resources are related, going by their settings. */
enum ProviderMatch {
  /** The settings are equal, which the guard needs before it skips a delete. */
  EQUAL,
  /** They are equal but for secrets, which a preview masks. */
  EQUAL_BUT_FOR_SECRETS,
  /** They differ only in how the server is called, as in a timeout. */
  ONE_SERVER,
  UNKNOWN,
  /** They differ in something that may choose the account, such as a region. */
  APART;

  private static final Pattern HOW_TO_CALL =
      Pattern.compile(
          "(?i).*(timeout|retr(y|ies)|delay|backoff|maxConnections|parallel|rateLimit|logLevel|debug|userAgent|(default|ignore)(Tags|Labels)).*|skip.*");

  static ProviderMatch of(StackResource one, StackResource other) {
    ProviderMatch match = EQUAL;
    for (String key : Values.keys(one.inputs(), other.inputs())) {
      if (!StackResource.NO_SETTINGS.contains(key)) {
        ProviderMatch ofKey = of(key, one.inputs().path(key), other.inputs().path(key));
        match = ofKey.compareTo(match) > 0 ? ofKey : match;
      }
    }
    return match;
  }

  private static ProviderMatch of(String key, JsonNode one, JsonNode other) {
    if (Values.holds(one, Values::isOpaque) || Values.holds(other, Values::isOpaque)) {
      return Values.holds(one, Values::isSecret) && Values.holds(other, Values::isSecret)
          ? EQUAL_BUT_FOR_SECRETS
          : UNKNOWN;
    }
    if (Values.alike(one, other)) {
      return EQUAL;
    }
    return HOW_TO_CALL.matcher(key).matches() ? ONE_SERVER : APART;
  }
}
