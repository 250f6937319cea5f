# A deleted version still reads as there. The move to another type is seen only after the delete.
family: vault
steps:
  - program:
      - &kept {name: a, kind: versioned-secret, choices: {type: vault_kv_secret_v2, name: a, text: one, deleteAllVersions: false}}
      - &generic {name: b, kind: versioned-secret, choices: {type: vault_generic_secret, name: b, text: one, deleteAllVersions: false}}
  - replace: [a]
    program: [*kept, *generic]
  - program:
      - *kept
      - {name: c, kind: versioned-secret, choices: {type: vault_kv_secret_v2, name: b, text: one, deleteAllVersions: false}}
