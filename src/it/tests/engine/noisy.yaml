# Rows that must not replace, or delete first, too often: on inputs that the Plugin Framework reports as
# changed at any update, on a name that is made up, and on an input that may be unset.
version: 1
resources:
  demo_gateway:
    reason: The listeners and the region are fixed when the gateway is made, and create overwrites the gateway.
    forceNew: [listener]
    replaceOnChanges: [region]
    deleteBeforeReplace: true

  demo_firewall:
    forceNew: [rule.port]
    identity: [name]
    deleteBeforeReplace: {when: clash}

  "demo_*machine":
    exclusive: [[boot_script, description]]
    deleteBeforeReplace: {when: clash}
