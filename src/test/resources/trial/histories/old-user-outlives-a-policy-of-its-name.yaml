# The deleted policy's id is the old user's name. That does not remove the user.
family: vault
steps:
  - program:
      - {name: u, kind: ldap-user, choices: {name: a, policies: [read]}}
      - {name: p, kind: policy, choices: {name: a, capability: read}}
  - program: [{name: u, kind: ldap-user, choices: {name: b, policies: [read]}}]
