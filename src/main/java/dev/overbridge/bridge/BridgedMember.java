package dev.overbridge.bridge;

import dev.overbridge.terraform.Block;
import java.util.List;

/**
 * A Terraform resource as a Pulumi resource, or a data source as a function.
 *
 * @param aliases the tokens it had before
 * @param fields in the order of their Terraform names
 */
public record BridgedMember(
    String terraformName,
    String token,
    List<String> aliases,
    Block block,
    List<BridgedField> fields) {

  /** The token's last part. */
  String name() {
    return token.substring(token.lastIndexOf(':') + 1);
  }

  /** The token less its name, such as {@code aws:s3/bucket}. */
  String file() {
    return token.substring(0, token.lastIndexOf(':'));
  }

  /** The module where its types belong, such as {@code aws:s3}. */
  String module() {
    String file = file();
    return file.contains("/") ? file.substring(0, file.lastIndexOf('/')) : file;
  }
}
