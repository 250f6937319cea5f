# Family.java and Kind.java say what the keys mean. A request is a path to read, or {post: PATH, body: JSON}.
providers:
  vault:
    config: {address: "http://127.0.0.1:${port}", token: trial, skipChildToken: true}
    harmlessChange: {maxRetries: 1}
setup:
  - {post: sys/mounts/kv, body: {type: kv}}
  - {post: sys/mounts/pki, body: {type: pki}}
  - {post: sys/mounts/ssh, body: {type: ssh}}
  - {post: sys/mounts/transit, body: {type: transit}}
  - {post: transit/keys/stacks, body: {}}
  - {post: sys/auth/ldap, body: {type: ldap}}
  - {post: sys/auth/github, body: {type: github}}
  - {post: sys/auth/kubernetes, body: {type: kubernetes}}
  - {post: sys/auth/userpass, body: {type: userpass}}
refused: {type: vault_policy, inputs: {name: root, policy: "# Vault lets nobody write this."}}
kinds:
  policy:
    type: vault_policy
    identity: &names {name: [a, b, c]}
    values: {capability: [read, list]}
    inputs: {name: "${p}${name}", policy: 'path "kv/*" { capabilities = ["${capability}"] }'}
    look: sys/policies/acl/${p}${name}
  password-policy:
    type: vault_password_policy
    identity: *names
    values: {length: [12, 20]}
    inputs: {name: "${p}${name}", policy: "length = ${length}\nrule \"charset\" { charset = \"abcde\" }"}
    look: sys/policies/password/${p}${name}
  secret:
    type: ${type}
    weight: 2
    identity: *names
    values: {text: [one, two], type: [vault_generic_secret, vault_kv_secret]}
    inputs: {path: "kv/${p}${name}", dataJson: '{"key":"${text}"}'}
    look: kv/${p}${name}
  unread-secret:
    type: vault_generic_secret
    identity: *names
    values: {text: [one, two]}
    inputs: {path: "kv/unread/${p}${name}", dataJson: '{"key":"${text}"}', disableRead: true}
    look: kv/unread/${p}${name}
  versioned-secret:
    type: ${type}
    weight: 2
    identity: *names
    values: {text: [one, two], deleteAllVersions: [false, true], type: [vault_kv_secret_v2]}
    inputs: {mount: secret, name: "${p}${name}", dataJson: '{"key":"${text}"}', deleteAllVersions: "${deleteAllVersions}"}
    inputsOf: {vault_generic_secret: {path: "secret/${p}${name}", dataJson: '{"key":"${text}"}'}}
    look: secret/data/${p}${name}
    holds: secret/metadata/${p}${name}
    compared: ^/data/
    held: ^/created_time
  mount:
    type: vault_mount
    refusesTwin: true
    identity: {mount: [red, blue]}
    values: {description: [one, two]}
    inputs: {path: "${p}${mount}", type: kv, description: "${description}"}
    look: sys/mounts/${p}${mount}/tune
    plant: {post: "${p}${mount}/planted", body: {key: planted}}
    holds: ${p}${mount}/planted
  mounted-secret:
    type: vault_kv_secret
    needs: mount
    identity: {mount: [red, blue], name: [a, b]}
    values: {text: [one, two]}
    inputs: {path: "${p}${mount}/${name}", dataJson: '{"key":"${text}"}'}
    look: ${p}${mount}/${name}
  auth-backend:
    type: vault_auth_backend
    refusesTwin: true
    identity: {backend: [apps, jobs]}
    values: {description: [one, two]}
    inputs: {path: "${p}${backend}", type: approle, description: "${description}"}
    look: sys/auth/${p}${backend}/tune
  approle:
    type: vault_approle_auth_backend_role
    needs: auth-backend
    refusesTwin: true
    identity: {backend: [apps, jobs], name: [a, b]}
    values: &policies {policies: [[read], [write], [read, write]]}
    inputs: {backend: "${p}${backend}", roleName: "${name}", tokenPolicies: "${policies}"}
    look: auth/${p}${backend}/role/${name}
    plant: {post: "auth/${p}${backend}/role/${name}/secret-id", body: {}}
    holds: auth/${p}${backend}/role/${name}/secret-id?list=true
  token-role:
    type: vault_token_auth_backend_role
    identity: *names
    values: *policies
    inputs: {roleName: "${p}${name}", allowedPolicies: "${policies}"}
    look: auth/token/roles/${p}${name}
  ldap-user:
    type: vault_ldap_auth_backend_user
    identity: *names
    values: *policies
    inputs: {username: "${p}${name}", policies: "${policies}"}
    look: auth/ldap/users/${p}${name}
  ldap-group:
    type: vault_ldap_auth_backend_group
    identity: *names
    values: *policies
    inputs: {groupname: "${p}${name}", policies: "${policies}"}
    look: auth/ldap/groups/${p}${name}
  github-team:
    type: vault_github_team
    identity: *names
    values: {policies: [[read], [write]]}
    inputs: {team: "${p}${name}", policies: "${policies}"}
    look: auth/github/map/teams/${p}${name}
  kubernetes-role:
    type: vault_kubernetes_auth_backend_role
    identity: *names
    values: *policies
    inputs:
      roleName: ${p}${name}
      boundServiceAccountNames: [web]
      boundServiceAccountNamespaces: [apps]
      tokenPolicies: ${policies}
    look: auth/kubernetes/role/${p}${name}
  user:
    type: vault_generic_endpoint
    identity: *names
    values: {uses: [5, 10]}
    inputs:
      path: auth/userpass/users/${p}${name}
      dataJson: '{"password":"trial","token_num_uses":${uses}}'
      ignoreAbsentFields: true
    look: auth/userpass/users/${p}${name}
  oidc-key:
    type: vault_identity_oidc_key
    identity: {key: [a, b, c]}
    values: {period: [86400, 172800]}
    inputs: {name: "${p}${key}", algorithm: ES256, rotationPeriod: "${period}"}
    look: identity/oidc/key/${p}${key}
  oidc-role:
    type: vault_identity_oidc_role
    identity: *names
    values: {ttl: [600, 1200]}
    inputs: {name: "${p}${name}", key: default, ttl: "${ttl}"}
    look: identity/oidc/role/${p}${name}
    compared: ^/ttl
  oidc-scope:
    type: vault_identity_oidc_scope
    identity: *names
    values: {description: [one, two]}
    inputs: {name: "${p}${name}", description: "${description}"}
    look: identity/oidc/scope/${p}${name}
  oidc-client:
    type: vault_identity_oidc_client
    identity: *names
    values: {ttl: [600, 1200]}
    inputs: {name: "${p}${name}", idTokenTtl: "${ttl}"}
    look: identity/oidc/client/${p}${name}
    holds: identity/oidc/client/${p}${name}
    compared: ttl
    held: ^/client_(id|secret)
  pki-role:
    type: vault_pki_secret_backend_role
    identity: *names
    values: {domain: [one.test, two.test]}
    inputs: {backend: pki, name: "${p}${name}", allowedDomains: ["${domain}"]}
    look: pki/roles/${p}${name}
    compared: ^/allowed_domains
  ssh-role:
    type: vault_ssh_secret_backend_role
    identity: *names
    values: {user: [ann, bob]}
    inputs: {backend: ssh, name: "${p}${name}", keyType: otp, defaultUser: "${user}", cidrList: 192.0.2.0/24}
    look: ssh/roles/${p}${name}
  transit-key:
    type: vault_transit_secret_backend_key
    identity: *names
    values: {period: [86400, 172800], algorithm: [ed25519]}
    inputs: {backend: transit, name: "${p}${name}", type: "${algorithm}", deletionAllowed: true, autoRotatePeriod: "${period}"}
    look: transit/keys/${p}${name}
    holds: transit/keys/${p}${name}
    compared: ^/(auto_rotate_period|deletion_allowed)
    held: public_key
  audit-header:
    type: vault_audit_request_header
    identity: *names
    values: {hmac: [false, true]}
    inputs: {name: "x-${p}${name}", hmac: "${hmac}"}
    look: sys/config/auditing/request-headers/x-${p}${name}
  entity:
    type: vault_identity_entity
    refusesTwin: true
    identity: {entity: [ann, bob]}
    values: {team: [one, two]}
    inputs: {name: "${p}${entity}", externalPolicies: true, metadata: {team: "${team}"}}
    look: identity/entity/name/${p}${entity}
    compared: ^/metadata
  entity-policy:
    type: vault_identity_entity_policies
    needs: entity
    identity: {entity: [ann, bob], policy: [read, write, list]}
    inputs: {entityId: "@id", exclusive: false, policies: ["${policy}"]}
    look: identity/entity/name/${p}${entity}
    compared: ^/policies.*${policy}
  group:
    type: vault_identity_group
    refusesTwin: true
    identity: {group: [staff, admins]}
    values: {team: [one, two]}
    inputs: {name: "${p}${group}", externalPolicies: true, metadata: {team: "${team}"}}
    look: identity/group/name/${p}${group}
    compared: ^/metadata
  group-policies:
    type: vault_identity_group_policies
    needs: group
    identity: {group: [staff, admins]}
    values: *policies
    inputs: {groupId: "@id", exclusive: true, policies: "${policies}"}
    look: identity/group/name/${p}${group}
    compared: ^/policies
