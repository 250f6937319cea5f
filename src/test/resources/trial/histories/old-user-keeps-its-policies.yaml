# The provider updates in place for a new name, so the run has to say that the old user is still there.
family: vault
steps:
  - program: [{name: u, kind: ldap-user, choices: {name: a, policies: [read]}}]
  - program: [{name: u, kind: ldap-user, choices: {name: b, policies: [read]}}]
