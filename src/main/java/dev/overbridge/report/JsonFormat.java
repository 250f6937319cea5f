package dev.overbridge.report;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One object: the command's own keys, then {@code findings}. */
final class JsonFormat {
  private JsonFormat() {}

  static String render(Report report) {
    List<Object> findings = new ArrayList<>();
    for (Finding finding : report.findings()) {
      findings.add(toJson(finding));
    }
    Map<String, @Nullable Object> root = new LinkedHashMap<>(report.json);
    root.put("findings", findings);
    return JsonText.of(root, JsonStyle.PRETTY) + "\n";
  }

  private static Map<String, @Nullable Object> toJson(Finding finding) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("rule", finding.rule().id());
    json.put("level", finding.level().label());
    json.put("resource", finding.resource());
    json.put("path", finding.path());
    json.put("message", finding.message());
    json.put("remedy", finding.remedy());
    json.put("location", finding.location().isKnown() ? toJson(finding.location()) : null);
    json.putAll(finding.details());
    return json;
  }

  private static Map<String, @Nullable Object> toJson(Location location) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("file", location.file());
    json.put("line", location.line() == 0 ? null : location.line());
    json.put("column", location.column() == 0 ? null : location.column());
    return json;
  }
}
