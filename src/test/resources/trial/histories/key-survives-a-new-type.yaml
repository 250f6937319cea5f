# Vault keeps the key that it has, whatever the create asks for.
family: vault
steps:
  - program: [{name: k, kind: transit-key, choices: {name: a, period: 86400, algorithm: ed25519}}]
  - program: [{name: k, kind: transit-key, choices: {name: a, period: 86400, algorithm: ecdsa-p256}}]
