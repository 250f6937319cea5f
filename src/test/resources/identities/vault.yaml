# IdentityCheck.java and IdentityExamples.java say what the keys mean.
server: vault
atOnce: 4
settings: {address: "http://127.0.0.1:<port>", token: trial, skip_child_token: true}
unchecked: [namespace] # It needs Vault Enterprise.
parents:
  kv: {type: vault_mount, inputs: {path: <kv>, type: kv}}
  versioned: {type: vault_mount, inputs: {path: <versioned>, type: kv, options: {version: "2"}}}
  transit: {type: vault_mount, inputs: {path: <transit>, type: transit}}
  pki: {type: vault_mount, inputs: {path: <pki>, type: pki}}
  ssh: {type: vault_mount, inputs: {path: <ssh>, type: ssh}}
  awsKeys: {type: vault_mount, inputs: {path: <awsKeys>, type: aws}}
  consul: {type: vault_mount, inputs: {path: <consul>, type: consul}}
  nomad: {type: vault_mount, inputs: {path: <nomad>, type: nomad}}
  database: {type: vault_mount, inputs: {path: <database>, type: database}}
  cluster: {type: vault_mount, inputs: {path: <cluster>, type: kubernetes}}
  rabbitmq: {type: vault_mount, inputs: {path: <rabbitmq>, type: rabbitmq}}
  approle: {type: vault_auth_backend, inputs: {path: <approle>, type: approle}}
  aws: {type: vault_auth_backend, inputs: {path: <aws>, type: aws}}
  gcp: {type: vault_auth_backend, inputs: {path: <gcp>, type: gcp}}
  github: {type: vault_auth_backend, inputs: {path: <github>, type: github}}
  jwt: {type: vault_auth_backend, inputs: {path: <jwt>, type: jwt}}
  kubernetes: {type: vault_auth_backend, inputs: {path: <kubernetes>, type: kubernetes}}
  ldap: {type: vault_auth_backend, inputs: {path: <ldap>, type: ldap}}
  okta: {type: vault_auth_backend, inputs: {path: <okta>, type: okta}}
  userpass: {type: vault_auth_backend, inputs: {path: <userpass>, type: userpass}}
  entity: {type: vault_identity_entity, inputs: {name: <entity>, external_policies: true}}
  group: {type: vault_identity_group, inputs: {name: <group>, external_policies: true}}
  key: {type: vault_identity_oidc_key, inputs: {name: <key>, algorithm: ES256}}
types:
  vault_generic_secret: &secret
    inputs: {path: <kv.path>/secret, data_json: '{"key":"one"}'}
    other: {path: <kv.path>/second, data_json: '{"key":"two"}'}
  vault_kv_secret: *secret
  vault_generic_endpoint:
    inputs: {path: auth/<userpass.path>/users/ann, data_json: '{"password":"one"}', ignore_absent_fields: true}
    other: {data_json: '{"password":"two"}'}
  vault_kv_secret_v2:
    inputs: {mount: <versioned.path>, name: <name>, data_json: '{"key":"one"}', delete_all_versions: true}
    other: {data_json: '{"key":"two"}'}
  vault_transit_secret_backend_key:
    inputs: {backend: <transit.path>, name: <name>, deletion_allowed: true}
    other: {type: chacha20-poly1305, derived: true, convergent_encryption: true, context: dHdv}
    unchecked: [managed_key_id, managed_key_name] # They need Vault Enterprise.
  vault_identity_oidc_key:
    inputs: {name: <name>, algorithm: ES256}
    other: {rotation_period: 43200}
  vault_mount:
    inputs: {path: <name>, type: kv}
    other: {type: transit, local: true, seal_wrap: true, external_entropy_access: false}
  vault_auth_backend:
    inputs: {path: <name>, type: approle}
    other: {type: userpass, local: true}
  vault_approle_auth_backend_role:
    inputs: {backend: <approle.path>, role_name: <name>}
    other: {token_policies: [read]}
  vault_identity_oidc_client:
    inputs: {name: <name>}
    other: {id_token_ttl: 600}
    unchecked: [key] # Vault refuses to change it in a client of that name.
  vault_policy:
    inputs: {name: <name>, policy: 'path "a" { capabilities = ["read"] }'}
    other: {policy: 'path "b" { capabilities = ["read"] }'}
  vault_password_policy:
    inputs: {name: <name>, policy: "length = 12\nrule \"charset\" { charset = \"abc\" }"}
    other: {policy: "length = 20\nrule \"charset\" { charset = \"abc\" }"}
  vault_audit_request_header:
    inputs: {name: <name>}
    other: {hmac: true}
  vault_identity_oidc_assignment:
    inputs: {name: <name>}
    other: {entity_ids: [<entity.id>]}
  vault_identity_oidc_provider:
    inputs: {name: <name>}
    other: {allowed_client_ids: ["*"]}
  vault_identity_oidc_role:
    inputs: {name: <name>, key: default}
    other: {key: <key.name>, ttl: 600}
  vault_identity_oidc_scope:
    inputs: {name: <name>}
    other: {description: two}
  vault_token_auth_backend_role:
    inputs: {role_name: <name>}
    other: {allowed_policies: [read]}
  vault_aws_secret_backend_role:
    inputs: {backend: <awsKeys.path>, name: <name>, credential_type: iam_user, iam_groups: [one]}
    other: {iam_groups: [two]}
  vault_consul_secret_backend_role:
    inputs: {backend: <consul.path>, name: <name>, consul_policies: [one]}
    other: {consul_policies: [two]}
  vault_database_secret_backend_role:
    inputs: {backend: <database.path>, name: <name>, db_name: one, creation_statements: [SELECT 1]}
    other: {db_name: two}
  vault_kubernetes_secret_backend_role:
    inputs: {backend: <cluster.path>, name: <name>, allowed_kubernetes_namespaces: [one], service_account_name: web}
    other: {allowed_kubernetes_namespaces: [two]}
  vault_pki_secret_backend_role:
    inputs: {backend: <pki.path>, name: <name>}
    other: {allowed_domains: [two.test]}
  vault_rabbitmq_secret_backend_role:
    inputs: {backend: <rabbitmq.path>, name: <name>, tags: one}
    other: {tags: two}
  vault_ssh_secret_backend_role:
    inputs: {backend: <ssh.path>, name: <name>, key_type: otp, default_user: ann, cidr_list: 192.0.2.0/24}
    other: {default_user: bob}
  vault_aws_auth_backend_role:
    inputs: {backend: <aws.path>, role: <name>, auth_type: ec2, bound_account_ids: ["123456789012"]}
    other: {token_policies: [read], resolve_aws_unique_ids: false}
    unchecked: [auth_type] # Vault refuses to change it in a role of that name.
  vault_gcp_auth_backend_role:
    inputs: {backend: <gcp.path>, role: <name>, type: iam, bound_service_accounts: ["*"]}
    other: {token_policies: [read]}
    unchecked: [type] # Vault refuses to change it in a role of that name.
  vault_nomad_secret_role:
    inputs: {backend: <nomad.path>, role: <name>, policies: [one]}
    other: {policies: [two]}
  vault_jwt_auth_backend_role:
    inputs: {backend: <jwt.path>, role_name: <name>, role_type: jwt, user_claim: sub, bound_audiences: [one]}
    other: {role_type: oidc, allowed_redirect_uris: ["https://two.test"]}
  vault_kubernetes_auth_backend_role:
    inputs:
      {backend: <kubernetes.path>, role_name: <name>, bound_service_account_names: [web], bound_service_account_namespaces: [one]}
    other: {bound_service_account_namespaces: [two]}
  vault_aws_auth_backend_sts_role:
    inputs: {backend: <aws.path>, account_id: <account>, sts_role: one}
    other: {sts_role: two}
  vault_github_team:
    inputs: {backend: <github.path>, team: <name>, policies: [one]}
    other: {policies: [two]}
  vault_github_user:
    inputs: {backend: <github.path>, user: <name>, policies: [one]}
    other: {policies: [two]}
  vault_ldap_auth_backend_group:
    inputs: {backend: <ldap.path>, groupname: <name>, policies: [one]}
    other: {policies: [two]}
  vault_ldap_auth_backend_user:
    inputs: {backend: <ldap.path>, username: <name>, policies: [one]}
    other: {policies: [two]}
  vault_okta_auth_backend_group:
    inputs: {path: <okta.path>, group_name: <name>, policies: [one]}
    other: {policies: [two]}
  vault_okta_auth_backend_user:
    inputs: {path: <okta.path>, username: <name>, policies: [one]}
    other: {policies: [two]}
  vault_identity_oidc_key_allowed_client_id:
    inputs: {key_name: <key.name>, allowed_client_id: <client>}
  vault_identity_entity_policies:
    inputs: {entity_id: <entity.id>, policies: [one]}
  vault_identity_group_policies:
    inputs: {group_id: <group.id>, policies: [one]}
