package dev.overbridge.probe;

import dev.overbridge.plugin.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The forms that providers demand of strings, each with the words that give it away in a name or an
 * error, and two examples. Hosts and addresses are those reserved for documentation.
 */
enum TextShape {
  PEM(
      "pem",
      "-----BEGIN CERTIFICATE-----\ncHJvYmVh\n-----END CERTIFICATE-----\n",
      "-----BEGIN CERTIFICATE-----\ncHJvYmVi\n-----END CERTIFICATE-----\n"),
  ARN("arns?", "arn:aws:iam::123456789012:role/probea", "arn:aws:iam::123456789012:role/probeb"),
  UUID("[ug]uids?", "11111111-1111-4111-8111-111111111111", "22222222-2222-4222-8222-222222222222"),
  JSON("json|policy|document|definition", "{\"probe\":\"a\"}", "{\"probe\":\"b\"}"),
  TIME("rfc3339|timestamp|time|date|at|expiration", "2090-01-02T03:04:05Z", "2091-01-02T03:04:05Z"),
  DATE("date|yyyy", "2090-01-02", "2091-01-02"),
  CLOCK("hh|time", "03:00", "04:00"),
  DURATION("duration|timeouts?", "10m", "20m"),
  ISO_DURATION("iso ?8601|duration", "PT1H", "PT2H"),
  IPV6_CIDR("ipv6", "2001:db8:1::/56", "2001:db8:2::/56"),
  CIDR("cidrs?", "192.0.2.0/24", "198.51.100.0/24"),
  IPV4("ips?|ipv4", "192.0.2.1", "192.0.2.2"),
  IPV6("ipv6", "2001:db8::1", "2001:db8::2"),
  URL("ur[li]s?|https?|endpoint", "https://a.invalid/probe", "https://b.invalid/probe"),
  BUCKET_URL("s3", "s3://probe/a", "s3://probe/b"),
  EMAIL("e?mail", "probe@a.invalid", "probe@b.invalid"),
  HOST("domain|hostname|fqdn", "a.invalid", "b.invalid"),
  ACCOUNT("account|digits", "123456789012", "210987654321"),
  REGION("regions?", "us-east-1", "us-west-2"),
  BASE64("base64", "cHJvYmVh", "cHJvYmVi"),
  PATH("path|slash", "/probea/", "/probeb/"),
  INTEGER("integer|number|int", "1", "2"),
  BOOLEAN("bool|boolean", "true", "false"),
  VERSION("version", "1.0.0", "2.0.0"),
  UPPER_CASE("uppercase", "PROBEA", "PROBEB"),
  WORD("lowercase", "probea", "probebb");

  private static final Pattern SEPARATORS = Pattern.compile("[^a-z0-9]+");

  /** The shapes that a provider may look into, to decide on a replacement. */
  static final Set<TextShape> STRUCTURED = Set.of(PEM, ARN, UUID, JSON, CIDR, URL, VERSION);

  private final Pattern clue;
  private final String first;
  private final String second;

  TextShape(String clue, String first, String second) {
    this.clue = Pattern.compile(" (?:" + clue + ") ");
    this.first = first;
    this.second = second;
  }

  List<Value> examples() {
    return List.of(Value.of(first), Value.of(second));
  }

  /** The shapes that a name or a message hints at. */
  static List<TextShape> hintedBy(String text) {
    String words = " " + SEPARATORS.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(" ") + " ";
    return Arrays.stream(values()).filter(shape -> shape.clue.matcher(words).find()).toList();
  }

  /** The likeliest shape for an attribute, by the last word of its name. */
  static TextShape of(String name) {
    List<TextShape> hinted = hintedBy(name.substring(name.lastIndexOf('_') + 1));
    return hinted.isEmpty() ? WORD : hinted.get(0);
  }
}
