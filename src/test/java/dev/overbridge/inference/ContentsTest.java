package dev.overbridge.inference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentsTest {
  @ParameterizedTest
  @CsvSource({
    "Database, name, DATA",
    "FileSystemV2, name, DATA",
    "Branch, repository branch, DATA",
    "Table, datasetId tableId, DATA",
    "Instance, name deletionProtection, DATA",
    "Instance, name skipFinalSnapshot, DATA",
    "Container, name forceDestroy, DATA",
    "StorageConfig, projectId forceDelete, DATA",
    "Secret, name value recoveryWindowInDays, DATA",
    "Secret, name value, ONLY_INPUTS",
    "Grant, role database privileges, ONLY_INPUTS",
    "BucketAcl, bucket acl, ONLY_INPUTS",
    "VolumeAttachment, volumeId serverId, ONLY_INPUTS",
    "ProjectSettings, projectId, ONLY_INPUTS",
    "BucketMetadataConfiguration, bucket, UNKNOWN",
    "DeploymentSetting, clusterId machineIds, UNKNOWN",
    "AclToken, description, UNKNOWN",
    "Secret, name, UNKNOWN",
    "RouterInterface, routerId portId forceDestroy, UNKNOWN",
    "User, username accessLevel, UNKNOWN",
    "UserWithGrants, login, UNKNOWN",
    "TeamProject, teamId projectId, UNKNOWN",
    "BranchProtection, pattern allowsDeletions, UNKNOWN",
    "Widget, name, UNKNOWN"
  })
  void aTokenAndItsValuesSayWhatItHolds(String name, String inputs, Holds expected) {
    ObjectNode values = JsonNodeFactory.instance.objectNode();
    for (String input : inputs.split(" ", -1)) {
      values.put(input, "x");
    }

    assertThat(Inference.of("acme:index/it:" + name, List.of(values)).contents().holds())
        .isEqualTo(expected);
  }
}
