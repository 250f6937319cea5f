# The crashed run's create overwrites the secret, and the revert's Diff does not show that.
family: vault
steps:
  - program:
      - {name: b, kind: versioned-secret, choices: {type: vault_kv_secret_v2, name: a, text: two, deleteAllVersions: false}}
  - fault: CRASH
    after: 3
    program:
      - {name: c, kind: versioned-secret, choices: {type: vault_kv_secret_v2, name: a, text: one, deleteAllVersions: true}}
  - program:
      - {name: b, kind: versioned-secret, choices: {type: vault_kv_secret_v2, name: a, text: two, deleteAllVersions: false}}
