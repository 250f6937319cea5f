# The table for the demo provider under src/it/demo. Its creates overwrite, so each object that can be
# replaced has an identity, and nothing deletes first.
version: 1
resources:
  demo_secret:
    reason: Create overwrites the secret of the same name, so the trailing delete would erase it.
    identity: [secret_name]

  demo_collaborator:
    reason: A new permission is granted to the same user, so the trailing delete would remove the user.
    identity: [repository, username]

  demo_organization_secret:
    reason: The server refuses to update the repositories, and create overwrites the secret of the same name.
    forceNew: [selected_repository_ids]
    identity: [secret_name]

  demo_variable:
    reason: Readers see a new value only in a new variable, and create overwrites the one of the same name.
    replaceOnChanges: [value]
    identity: [variable_name]

  demo_schedule:
    reason: The server assigns a team, colors and a label, and upstream does not mark them as computed.
    ignoreWhenUnset: [teams, layer.color, shift.color, labels.origin]

  demo_firewall:
    reason: Ports, peers and the environment are fixed when the firewall is made. Notes and other tags are not.
    forceNew: [rule.port, peer.address, tags.env]
    identity: [name]

  demo_repository:
    holdsData: true

  demo_webhook:
    reason: A webhook cannot move to another repository.
    forceNew: [repository]

  # Plugin Framework resources.
  demo_token:
    reason: Create overwrites the token of the same name, so the trailing delete would erase it.
    identity: [token_name]

  demo_runner_group:
    reason: The server assigns an owner.
    ignoreWhenUnset: [owners]

  # These exist on both frameworks.
  "demo_*zone":
    reason: The server writes names in small letters with no final dot, and sorts the hosts and the policy's keys.
    compare:
      domain: [ignoreCase, ignoreTrailingDot]
      hosts: [unordered, ignoreCase, ignoreTrailingDot]
      policy: json
      record.host: [ignoreCase, ignoreTrailingDot]
    identity: [zone_name]

  "demo_*machine":
    reason: The server resolves aliases of builds, and uses the script and the seed only once.
    ignoreDrift: [image, "setting[key=kernel].value"]
    createOnly: [boot_script, "setting[key=seed].value"]
    identity: [machine_name]
