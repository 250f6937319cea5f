package dev.overbridge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.ApplyResult;
import dev.overbridge.Overbridge;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** A made-up schema with the awkward cases: shared and recursive types, a legacy copy, keywords. */
public final class Acme {
  public static final String ORG_SECRET = "acme:index/orgSecret:OrgSecret";
  public static final String REPO_SECRET = "acme:index/repoSecret:RepoSecret";
  public static final String SITE = "acme:index/site:Site";
  public static final String PAGES = "acme:index/pages:Pages";

  private Acme() {}

  /** A patched schema, and what the run said. */
  public record Patched(String text, ApplyResult result) {
    public JsonNode tree() {
      return parse(text);
    }

    public JsonNode record(String token) {
      return tree().path("resources").path(token).path("language").path("overbridge");
    }

    public List<Finding> findings(String rule) {
      return result.findings().stream().filter(f -> f.rule().id().equals(rule)).toList();
    }
  }

  public static String schema() {
    try (InputStream in = Acme.class.getResourceAsStream("acme.json")) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Patched apply(String table) {
    return apply(schema(), table, false);
  }

  public static Patched apply(String schema, String table, boolean marksOnly) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ApplyResult result =
        Overbridge.apply()
            .schema(Source.of("schema.json", schema))
            .table(Source.of("table.yaml", table))
            .marksOnly(marksOnly)
            .out(out)
            .run();
    return new Patched(out.toString(UTF_8), result);
  }

  public static JsonNode parse(String json) {
    try {
      return new ObjectMapper().readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
