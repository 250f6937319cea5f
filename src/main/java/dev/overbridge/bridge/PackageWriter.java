package dev.overbridge.bridge;

import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonText;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** Writes a package's schema one member at a time, so that no tree of the whole is ever built. */
final class PackageWriter {

  private static final JsonStyle STYLE = JsonStyle.TFGEN;
  private static final String MARGIN = STYLE.indent();
  private static final String MEMBER_MARGIN = MARGIN + MARGIN;
  private static final int CHUNK_CHARS = 64 * 1024;

  private final BridgedProvider provider;
  private final StringBuilder text = new StringBuilder();
  private final List<byte[]> chunks = new ArrayList<>();

  PackageWriter(BridgedProvider provider) {
    this.provider = provider;
  }

  byte[] write(NestedTypes types) {
    MemberSpecs specs = new MemberSpecs(types);
    Map<String, Supplier<SchemaObject>> functions = new TreeMap<>();
    provider.functions().forEach((token, it) -> functions.put(token, () -> specs.function(it)));
    functions.put(MemberSpecs.terraformConfigToken(provider), MemberSpecs::terraformConfig);

    member("{", "name", provider.name(), MARGIN);
    part(
        "description", "Converted from the Terraform provider " + provider.upstream().name() + ".");
    part("meta", Map.of("moduleFormat", "(.*)(?:/[^/]*)"));
    part("language", languages());
    part("config", specs.config(provider.config()));
    section("types", types.declarations(), specs::type);
    part("provider", specs.provider(provider));
    section("resources", provider.resources(), specs::resource);
    section("functions", functions, Supplier::get);
    text.append("\n}");
    return bytes();
  }

  /** What makes the SDK generators treat a package as a bridged one. */
  private static SchemaObject languages() {
    return new SchemaObject()
        .with("csharp", bridged())
        .with("go", Map.of("generateExtraInputTypes", true))
        .with("nodejs", bridged().with("disableUnionOutputTypes", true))
        .with("python", bridged());
  }

  private static SchemaObject bridged() {
    return new SchemaObject().with("compatibility", "tfbridge20");
  }

  private void part(String key, Object value) {
    member(",", key, value, MARGIN);
  }

  private <T> void section(String key, Map<String, T> members, Function<T, SchemaObject> describe) {
    if (members.isEmpty()) {
      return;
    }
    text.append(",\n").append(MARGIN).append('"').append(key).append("\": ");
    String before = "{";
    for (Map.Entry<String, T> member : members.entrySet()) {
      member(before, member.getKey(), describe.apply(member.getValue()), MEMBER_MARGIN);
      before = ",";
    }
    text.append('\n').append(MARGIN).append('}');
  }

  private void member(String before, String key, Object value, String margin) {
    text.append(before).append('\n').append(margin);
    JsonText.append(text, Map.entry(key, value), STYLE, margin);
    if (text.length() >= CHUNK_CHARS) {
      flush();
    }
  }

  private void flush() {
    chunks.add(text.toString().getBytes(StandardCharsets.UTF_8));
    text.setLength(0);
  }

  private byte[] bytes() {
    flush();
    byte[] all = new byte[Math.toIntExact(chunks.stream().mapToLong(it -> it.length).sum())];
    int at = 0;
    for (byte[] chunk : chunks) {
      System.arraycopy(chunk, 0, all, at, chunk.length);
      at += chunk.length;
    }
    return all;
  }
}
