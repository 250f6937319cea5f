package dev.overbridge.report;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.finding.Rule;
import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonText;
import java.io.File;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** SARIF 2.1.0. */
final class SarifFormat {
  private SarifFormat() {}

  static String render(Report report) {
    Map<String, Object> rules = new TreeMap<>();
    List<Object> results = new ArrayList<>();
    Location fallback = fallback(report);
    for (Finding finding : report.findings()) {
      rules.put(finding.rule().id(), rule(finding.rule()));
      results.add(result(finding, finding.location().isKnown() ? finding.location() : fallback));
    }
    Map<String, Object> driver = new LinkedHashMap<>();
    driver.put("name", "Overbridge");
    driver.put("rules", rules.values());
    Map<String, Object> run = new LinkedHashMap<>();
    run.put("tool", Map.of("driver", driver));
    run.put("automationDetails", Map.of("id", "overbridge/" + report.command + "/"));
    run.put("columnKind", "unicodeCodePoints");
    run.put("results", results);
    Map<String, Object> log = new LinkedHashMap<>();
    log.put("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    log.put("version", "2.1.0");
    log.put("runs", List.of(run));
    return JsonText.of(log, JsonStyle.PRETTY) + "\n";
  }

  /** GitHub refuses a whole log for one result with no file. The last resort is the folder. */
  private static Location fallback(Report report) {
    if (report.input.isKnown()) {
      return report.input;
    }
    for (Finding finding : report.findings()) {
      if (finding.location().isKnown()) {
        return Location.of(finding.location().file());
      }
    }
    return Location.of(".");
  }

  private static Object rule(Rule rule) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("id", rule.id());
    json.put("shortDescription", Map.of("text", rule.purpose()));
    json.put("help", Map.of("text", rule.remedy()));
    json.put("defaultConfiguration", Map.of("level", rule.level().label()));
    return json;
  }

  private static Object result(Finding finding, Location location) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("ruleId", finding.rule().id());
    json.put("level", finding.level().label());
    // In a SARIF message, "[text](target)" is a link.
    String message = ControlCharacters.spelled(Report.fullMessage(finding)).replace("](", "\\](");
    json.put("message", Map.of("text", message));
    Map<String, Object> place = new LinkedHashMap<>();
    place.put("physicalLocation", physical(location));
    String subject = ControlCharacters.spelled(Report.subject(finding));
    if (!subject.isEmpty()) {
      place.put("logicalLocations", List.of(Map.of("fullyQualifiedName", subject)));
    }
    json.put("locations", List.of(place));
    if (!finding.details().isEmpty()) {
      json.put("properties", finding.details());
    }
    return json;
  }

  private static Object physical(Location location) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("artifactLocation", Map.of("uri", uri(location.file())));
    Map<String, Object> region = new LinkedHashMap<>();
    region.put("startLine", Math.max(1, location.line()));
    region.put("startColumn", Math.max(1, location.column()));
    json.put("region", region);
    return json;
  }

  private static String uri(String file) {
    String encoded =
        URLEncoder.encode(file.replace(File.separatorChar, '/'), StandardCharsets.UTF_8);
    return (file.startsWith("/") ? "file://" : "")
        + encoded.replace("+", "%20").replace("%2F", "/");
  }
}
