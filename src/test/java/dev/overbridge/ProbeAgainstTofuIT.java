package dev.overbridge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.ProbeResult.Verdict;
import dev.overbridge.testing.RealProviders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * No released schema has marks for Plugin Framework resources. So OpenTofu really creates tls
 * resources, with real keys, and plans one edit of each: the probe must have said the same.
 */
class ProbeAgainstTofuIT {
  /** An attribute's value before and after, in HCL. */
  private record Edit(String before, String after) {}

  private static final Edit KEY = ofPair("tls_private_key", "private_key_pem");
  private static final Map<String, Edit> VALIDITY =
      Map.of(
          "allowed_uses", new Edit("[\"cert_signing\"]", "[\"crl_signing\"]"),
          "early_renewal_hours", new Edit("1", "2"),
          "is_ca_certificate", new Edit("true", "false"),
          "max_path_length", new Edit("1", "2"),
          "set_subject_key_id", new Edit("true", "false"),
          "validity_period_hours", new Edit("100", "200"));
  private static final Map<String, Edit> NAMES =
      Map.of(
          "dns_names", new Edit("[\"a.invalid\"]", "[\"b.invalid\"]"),
          "ip_addresses", new Edit("[\"192.0.2.1\"]", "[\"192.0.2.2\"]"),
          "private_key_pem", KEY,
          "uris", new Edit("[\"urn:a\"]", "[\"urn:b\"]"));
  private static final Map<String, Map<String, Edit>> EDITS =
      Map.of(
          "tls_private_key",
          Map.of(
              "algorithm", new Edit("\"ECDSA\"", "\"ED25519\""),
              "ecdsa_curve", new Edit("\"P256\"", "\"P384\""),
              "rsa_bits", new Edit("2048", "4096")),
          "tls_cert_request",
          NAMES,
          "tls_self_signed_cert",
          both(VALIDITY, NAMES),
          "tls_locally_signed_cert",
          both(
              VALIDITY,
              Map.of(
                  "ca_cert_pem", ofPair("tls_self_signed_cert", "cert_pem"),
                  "ca_private_key_pem", KEY,
                  "cert_request_pem", ofPair("tls_cert_request", "cert_request_pem"))));

  private static final String PAIRS =
      """
      resource "tls_private_key" "pair" {
        count     = 2
        algorithm = "ED25519"
      }
      resource "tls_cert_request" "pair" {
        count           = 2
        private_key_pem = tls_private_key.pair[count.index].private_key_pem
        subject {
          common_name = "leaf"
        }
      }
      resource "tls_self_signed_cert" "pair" {
        count                 = 2
        private_key_pem       = tls_private_key.pair[count.index].private_key_pem
        allowed_uses          = ["cert_signing"]
        is_ca_certificate     = true
        validity_period_hours = 100
        subject {
          common_name = "ca"
        }
      }
      """;

  @TempDir Path folder;

  private static Edit ofPair(String type, String attribute) {
    return new Edit(type + ".pair[0]." + attribute, type + ".pair[1]." + attribute);
  }

  private static Map<String, Edit> both(Map<String, Edit> one, Map<String, Edit> other) {
    Map<String, Edit> all = new TreeMap<>(one);
    all.putAll(other);
    return all;
  }

  @Test
  void theProbeSaysWhatOpenTofuDoes() throws Exception {
    Files.writeString(
        folder.resolve(".tofurc"),
        "provider_installation {\n dev_overrides {\n \"hashicorp/tls\" = \"%s\"\n }\n}\n"
            .formatted(RealProviders.binary("tls").getParent()));
    writeProgram(Edit::before);
    tofu("apply", "-auto-approve");
    writeProgram(Edit::after);
    tofu("plan", "-out=plan");
    JsonNode plan = new ObjectMapper().readTree(tofu("show", "-json", "plan"));

    ProbeResult probed = Overbridge.probe(RealProviders.offline("tls", folder)).run();

    List<Verdict> compared = new ArrayList<>();
    for (JsonNode change : plan.get("resource_changes")) {
      String attribute = change.get("name").asText();
      if (!attribute.equals("pair")) {
        String actions = change.at("/change/actions").toString();
        assertThat(actions).isIn("[\"update\"]", "[\"delete\",\"create\"]");
        Verdict real = actions.contains("update") ? Verdict.UPDATE : Verdict.REPLACE;
        assertThat(probed.verdicts(change.get("type").asText())).containsEntry(attribute, real);
        compared.add(real);
      }
    }
    assertThat(compared).hasSize(26).contains(Verdict.UPDATE, Verdict.REPLACE);
    assertThat(probed.findings()).as("unknown attributes").isEmpty();
  }

  /** One resource for each attribute, named after it, in which only that attribute varies. */
  private void writeProgram(Function<Edit, String> side) throws IOException {
    StringBuilder program = new StringBuilder(PAIRS);
    EDITS.forEach(
        (type, edits) -> {
          for (String varying : edits.keySet()) {
            program.append("resource \"%s\" \"%s\" {\n".formatted(type, varying));
            edits.forEach(
                (name, edit) -> {
                  String value = name.equals(varying) ? side.apply(edit) : edit.before();
                  program.append("  %s = %s\n".formatted(name, value));
                });
            if (edits.containsKey("dns_names")) {
              program.append("  subject {\n    common_name = \"leaf\"\n  }\n");
            }
            program.append("}\n");
          }
        });
    Files.writeString(folder.resolve("main.tf"), program);
  }

  private String tofu(String... arguments) throws Exception {
    ProcessBuilder builder = new ProcessBuilder("unshare", "-rn", RealProviders.tofu().toString());
    builder.command().addAll(List.of(arguments));
    builder.environment().put("TF_CLI_ARGS", "-no-color");
    builder.environment().put("TF_CLI_CONFIG_FILE", folder.resolve(".tofurc").toString());
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    builder.directory(folder.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
    int status = builder.start().waitFor();
    assertThat(status).as(Files.readString(err)).isZero();
    return Files.readString(out);
  }
}
