version: 1
resources:
  demo_bucket:
    holdsData: true

  demo_secret:
    reason: Create overwrites the secret of the same name, so the trailing delete would erase it.
    deleteBeforeReplace: true

  demo_collaborator:
    reason: A new permission is granted to the same user, so the trailing delete would remove the user.
    deleteBeforeReplace: true

  demo_organization_secret:
    reason: The server refuses to update the repositories, and create overwrites the secret of the same name.
    forceNew: [selected_repository_ids]
    deleteBeforeReplace: true

  demo_variable:
    reason: Readers see a new value only in a new variable, and create overwrites the one of the same name.
    replaceOnChanges: [value]
    deleteBeforeReplace: true

  demo_schedule:
    reason: The server assigns a team, colors and a label, and upstream does not mark them as computed.
    ignoreWhenUnset: [teams, layer.color, shift.color, labels.origin]

  demo_firewall:
    reason: Ports, peers and the environment are fixed when the firewall is made. Notes and other tags are not.
    forceNew: [rule.port, peer.address, tags.env]

  demo_repository:
    reason: The branch of a site is fixed, and two repositories cannot publish one site.
    replaceOnChanges: [pages.source.branch]
    deleteBeforeReplace: [pages]

  demo_webhook:
    reason: A webhook cannot move to another repository.
    forceNew: [repository]

  # Plugin Framework resources.
  demo_token:
    reason: Create overwrites the token of the same name, so the trailing delete would erase it.
    deleteBeforeReplace: true

  demo_runner_group:
    reason: The server refuses to update the repositories, and assigns an owner. Create overwrites the group.
    forceNew: [repository_ids]
    deleteBeforeReplace: true
    ignoreWhenUnset: [owners]

  demo_gateway:
    reason: Ports and the region are fixed when the gateway is made, and create overwrites the gateway.
    forceNew: [listener.port, region]
    deleteBeforeReplace: true

  # These exist on both frameworks.
  "demo_*zone":
    reason: The server writes names in small letters with no final dot, and sorts the hosts and the policy's keys.
    compare:
      domain: [ignoreCase, ignoreTrailingDot]
      hosts: [unordered, ignoreCase, ignoreTrailingDot]
      policy: json
      record.host: [ignoreCase, ignoreTrailingDot]
    identity: [zone_name]
    deleteBeforeReplace: {when: clash}

  "demo_*machine":
    reason: >-
      The server resolves aliases of builds, and uses the script and the seed only once. A machine cannot change
      its network or leave a group. Create overwrites the machine of the same name, and a volume fits only one.
    ignoreDrift: [image, "setting[key=kernel].value"]
    createOnly: [boot_script, "setting[key=seed].value"]
    forceNew:
      - "setting[key=network].value"
      - {path: groups, when: removed}
    identity: [machine_name]
    exclusive: [volume_ids]
    deleteBeforeReplace: {when: clash}

accept:
  - rule: duplicate-create
    resource: demo_firewall
    reason: A firewall is left to be auto-named, so its replacement can come first and leave no gap in service.
  - {rule: destroys-data, urn: "*::scratch", reason: Refilled every night.}

rules:
  newly-deprecated: off
