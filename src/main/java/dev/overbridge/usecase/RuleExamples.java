package dev.overbridge.usecase;

import dev.overbridge.finding.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Properties;

/** An example of each rule. They are in a resource, which no run loads but to explain a rule. */
public final class RuleExamples {
  private static final String FILE = "rule-examples.properties";

  private final Properties examples = new Properties();

  public RuleExamples() {
    try (InputStream in = Objects.requireNonNull(RuleExamples.class.getResourceAsStream(FILE))) {
      examples.load(new InputStreamReader(in, StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a sentence or two, with code in backticks. */
  public String of(Rule rule) {
    return examples.getProperty(rule.id(), "");
  }
}
