# Rows on inputs that the Plugin Framework reports as changed at any update, and on a name that is made up.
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
