package dev.overbridge.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Overbridge;
import dev.overbridge.files.Leftovers;
import dev.overbridge.report.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Runs the usual commands on the demo, so that the launcher learns which classes to share. */
public final class Warmup {
  private static final List<String> RUNS =
      List.of(
          "apply --schema demo.schema.json --table demo.yaml --out new.json --go",
          "apply --schema new.json --table demo.yaml --go",
          "apply --schema demo.schema.json --table demo.yaml --check --format github",
          "apply --schema demo.schema.json --table demo.yaml --out new.json --marks-only",
          "apply --schema demo.schema.json --table overrides.yaml --out overridden.json",
          "diff demo.schema.json new.json --format json",
          "diff new.json demo.schema.json",
          "diff demo.schema.json renamed.json --fail-on never",
          "audit --schema demo.schema.json",
          "audit --schema kinds.json --fail-on never",
          "audit --schema demo.schema.json --format json",
          "audit --schema demo.schema.json --table demo.yaml --suggest",
          "plan --schema new.json --resource demo_secret --old before.json --new after.json",
          "plan --schema demo.schema.json --preview preview.json",
          "plan --preview preview.json --format markdown",
          "explain silent-loss",
          "--help");

  private static final String OVERRIDES =
      """
      resources:
        demo_machine:
          secret: [image]
          default: {setting.value: a}
          aliases: ["demo:index/host:Host"]
          deprecated: {image: Old.}
          csharpName: {setting.value: Text}
        demo_gateway: {replaceOnChanges: [region], identity: [gateway_name], default: {listener.port: 80}}
      """;
  private static final String BEFORE = "{\"secretName\": \"a\", \"plaintextValue\": \"b\"}";
  private static final String AFTER = "{\"secretName\": \"a\", \"plaintextValue\": \"c\"}";
  private static final String PREVIEW =
      """
      {"steps": [{"op": "replace", "urn": "urn:pulumi:a::b::demo:index/secret:Secret::c",
        "replaceReasons": ["plaintextValue"],
        "oldState": {"custom": true, "delete": true, "id": "a", "inputs": %s},
        "newState": {"custom": true, "inputs": %s}}]}
      """
          .formatted(BEFORE, AFTER);

  /** Names that lead inference into each of its rules, whose lambdas are then shared too. */
  private static final String KINDS =
      "AccountAlias AppSecret AppSettings Container TeamProject DiskAttachment DnsRecord FloatingIp"
          + " ForwardingRule Listener Machine PoolMember Queue Route RouteTableAssociation SshKey"
          + " Subnet TableGrant TeamMembership User VpcPeering";

  private static final List<String> INPUTS =
      List.of(
          "groupId forceDestroy",
          "groupId userId permission note",
          "name zone type key value username",
          "diskId machineId vpcId subnetId poolId cidr ip port protocol note");
  private static final List<String> IMPORTED_BY =
      List.of(
          "",
          "the `id` or `name`",
          "the `group_id`",
          "the `name` and a code",
          "the `id`.\n$ pulumi import a:b c a/1234/b/c\n",
          "the name of the group and `group_id:user_id`");

  private static final String PROJECT = "name: demo\nruntime: yaml\n";
  private static final String TABLE =
      "version: 1\nresources:\n  demo_secret: {deleteBeforeReplace: true, identity: [name]}\n";

  private static final String SILENT_PROVIDER = "#!/bin/sh\necho \"1|5|unix|$HOME/none|grpc|\"\n";

  private Warmup() {}

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    loadOwnClasses();
    Path folder = Files.createTempDirectory("overbridge");
    try {
      run(folder);
    } finally {
      Leftovers.delete(folder);
    }
    // Last, as it exits. One lambda that is not shared makes every run start Java's class writer.
    Main.main(new String[] {"--version"});
  }

  /** The first class that is not shared makes Java index the whole jar, which takes 10 ms. */
  private static void loadOwnClasses() throws IOException, ClassNotFoundException {
    try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String file = entry.getName();
        if (file.startsWith("dev/overbridge/") && file.endsWith(".class")) {
          String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
          Class.forName(name, false, Warmup.class.getClassLoader());
        }
      }
    }
  }

  /** Returns the worst exit status of the runs on the demo. */
  static int run(Path folder) throws IOException {
    for (String name : List.of("demo.schema.json", "demo.yaml")) {
      try (InputStream demo = Objects.requireNonNull(Warmup.class.getResourceAsStream(name))) {
        Files.copy(demo, folder.resolve(name));
      }
    }
    Files.writeString(folder.resolve("overrides.yaml"), OVERRIDES);
    Files.writeString(folder.resolve("before.json"), BEFORE);
    Files.writeString(folder.resolve("after.json"), AFTER);
    Files.writeString(folder.resolve("preview.json"), PREVIEW);
    Files.writeString(folder.resolve("kinds.json"), schemaOfEveryKind());
    // A release in which names, types and descriptions change.
    String schema = Files.readString(folder.resolve("demo.schema.json"));
    Files.writeString(
        folder.resolve("renamed.json"),
        schema
            .replace("Webhook", "Hook")
            .replace("\"note\"", "\"notes\"")
            .replace("\"boolean\"", "\"string\"")
            .replace("\"description\": \"", "\"description\": \"Defaults to `1`. "));
    OutputStream nowhere = OutputStream.nullOutputStream();
    Console console =
        new Console(
            Console.ofProcess().in(), nowhere, nowhere, folder, Terminal.PLAIN, Terminal.PLAIN);
    int worst = Subcommand.OK;
    for (String line : RUNS) {
      worst = Math.max(worst, Main.run(console, line.split(" ", -1)));
    }
    Terminal screen = new Terminal(true, 80, true);
    Console terminal = new Console(console.in(), nowhere, nowhere, folder, screen, screen);
    worst = Math.max(worst, Main.run(terminal, "audit", "--schema", "demo.schema.json"));
    Files.writeString(folder.resolve("Pulumi.yaml"), PROJECT);
    Files.writeString(folder.resolve("overrides.yaml"), TABLE);
    Files.createDirectories(folder.resolve("home/plugins/resource-demo-v1.0.0"));
    Files.writeString(folder.resolve("pulumi"), "#!/bin/sh\n").toFile().setExecutable(true);
    // A run rehearses a deployment, though this Pulumi makes none.
    Overbridge.run(List.of("./pulumi", "preview"))
        .directory(folder)
        .environment("PATH", "/bin:/usr/bin")
        .environment("PULUMI_HOME", "home")
        .environment("OVERBRIDGE_CACHE", "cache")
        .passSignals(true)
        .run();
    // This stops at the table, before it has touched the user's own Pulumi.
    Main.run(console, "run", "--table", "absent.yaml", "--", "pulumi");
    // Nothing listens where this script says, but by then gRPC has loaded.
    Path provider = Files.writeString(folder.resolve("provider"), SILENT_PROVIDER);
    if (provider.toFile().setExecutable(true)) {
      Main.run(console, "probe", "provider", "--timeout=0.2");
    }
    return worst;
  }

  /** Every input but a note is required, and replaces. */
  private static String schemaOfEveryKind() {
    ObjectNode schema = JsonNodeFactory.instance.objectNode().put("name", "demo");
    ObjectNode resources = schema.putObject("resources");
    for (String kind : KINDS.split(" ", -1)) {
      for (String inputs : INPUTS) {
        for (String id : IMPORTED_BY) {
          ObjectNode resource = resources.putObject("demo:m" + resources.size() + ":" + kind);
          resource.put("description", id.isEmpty() ? "" : "## Import\n\nImport it using " + id);
          for (String name : inputs.split(" ", -1)) {
            ObjectNode input = resource.withObjectProperty("inputProperties").putObject(name);
            input.put("type", "string").put("description", name.equals("key") ? "Unique." : "");
            if (!name.equals("note")) {
              input.put("willReplaceOnChanges", true);
              resource.withArrayProperty("requiredInputs").add(name);
            }
          }
        }
      }
    }
    return schema.toString();
  }
}
