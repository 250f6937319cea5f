version: 1
resources:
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

accept:
  - {rule: duplicate-create, resource: demo_firewall, reason: Its name is generated.}
