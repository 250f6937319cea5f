# The two providers differ in a setting, and reach one server. No create brings back the key or the client's secret.
family: vault
steps:
  - program:
      - {name: t1, kind: transit-key, choices: {name: a, period: 86400, algorithm: ed25519}}
      - {name: c1, kind: oidc-client, choices: {name: a, ttl: 600}}
  - program:
      - {name: t2, kind: transit-key, choices: {name: a, period: 86400, algorithm: ed25519}, provider: 2}
      - {name: c2, kind: oidc-client, choices: {name: a, ttl: 600}, provider: 2}
