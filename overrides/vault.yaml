# For terraform-provider-vault. The facts here are built into Overbridge: see docs/run.md.
#
# Namespaces need Vault Enterprise, so namespace is the one input of these identities that no test varies.
# An entity, a group and an alias have none: their ids outlast a rename, and so say more than their names.
version: 1
x-checks:
  - &server The identity was checked with terraform-provider-vault 5.9.0 on a Vault 2.0.1 server.
  - &update The update was checked with terraform-provider-vault 5.9.0 on a Vault 2.0.1 server.
  - &docs Model-labelled, from the schema of terraform-provider-vault 5.9.0 and what the object is.

resources:
  # Secrets. Version 2 of the store keeps earlier values, which no program has.
  vault_generic_secret: {identity: [namespace, path], reason: *server} # With disable_read, its Read shows nothing.
  vault_generic_endpoint: {identity: [namespace, path], reason: *server}
  vault_kv_secret: {identity: [namespace, path], reason: *server}
  vault_kv_secret_v2: {identity: [namespace, mount, name], holdsData: true, reason: *server}

  # Keys that the server made up.
  vault_transit_secret_backend_key: {identity: [namespace, backend, name], holdsData: true, reason: *server}
  vault_identity_oidc_key: {identity: [namespace, name], reason: *server}
  vault_keymgmt_key: &data {holdsData: true, reason: *docs}
  vault_kmip_secret_ca_generated: *data
  vault_kmip_secret_scope: *data
  vault_pki_secret_backend_key: *data
  vault_pki_secret_backend_root_cert: *data
  vault_ssh_secret_backend_ca: *data
  vault_transform_transformation: *data

  # Deleting a mount deletes all that is stored under it, and revokes its leases or tokens.
  vault_mount: {identity: [namespace, path], holdsData: true, reason: *server}
  vault_auth_backend: {identity: [namespace, path], holdsData: true, reason: *server}
  vault_namespace: *data
  vault_ad_secret_backend: *data
  vault_aws_secret_backend: *data
  vault_azure_secret_backend: *data
  vault_consul_secret_backend: *data
  vault_database_secrets_mount: *data
  vault_gcp_auth_backend: *data
  vault_gcp_secret_backend: *data
  vault_github_auth_backend: *data
  vault_jwt_auth_backend: *data
  vault_kmip_secret_backend: *data
  vault_kubernetes_secret_backend: *data
  vault_ldap_auth_backend: *data
  vault_ldap_secret_backend: *data
  vault_nomad_secret_backend: *data
  vault_oci_auth_backend: *data
  vault_okta_auth_backend: *data
  vault_rabbitmq_secret_backend: *data
  vault_saml_auth_backend: *data
  vault_terraform_cloud_secret_backend: *data

  # The ids and secrets that were issued for these go with them.
  vault_approle_auth_backend_role: {identity: [namespace, backend, role_name], holdsData: true, reason: *server}
  vault_identity_oidc_client: {identity: [namespace, name], holdsData: true, reason: *server}

  # Policies and roles, which their inputs make again in full.
  vault_policy: {identity: [namespace, name], compare: {name: ignoreCase}, holdsData: false, reason: *server}
  vault_password_policy: &named {identity: [namespace, name], holdsData: false, reason: *server}
  vault_audit_request_header: *named
  vault_identity_oidc_assignment: *named
  vault_identity_oidc_provider: *named
  vault_identity_oidc_role: {identity: [namespace, name], reason: *server}
  vault_identity_oidc_scope: *named
  vault_token_auth_backend_role: {identity: [namespace, role_name], holdsData: false, reason: *server}
  vault_aws_secret_backend_role: &role {identity: [namespace, backend, name], holdsData: false, reason: *server}
  vault_consul_secret_backend_role: *role
  vault_database_secret_backend_role: *role
  vault_kubernetes_secret_backend_role: *role
  vault_pki_secret_backend_role: *role
  vault_rabbitmq_secret_backend_role: *role
  vault_ssh_secret_backend_role: *role
  vault_aws_auth_backend_role: &login {identity: [namespace, backend, role], holdsData: false, reason: *server}
  vault_gcp_auth_backend_role: *login
  vault_nomad_secret_role: *login
  vault_jwt_auth_backend_role: {identity: [namespace, backend, role_name], holdsData: false, reason: *server}
  vault_kubernetes_auth_backend_role: {identity: [namespace, backend, role_name], holdsData: false, reason: *server}
  vault_github_team: {identity: [namespace, backend, team], holdsData: false, reason: *server}
  vault_github_user: {identity: [namespace, backend, user], holdsData: false, reason: *server}
  vault_ldap_auth_backend_group: {identity: [namespace, backend, groupname], holdsData: false, reason: *server}
  vault_okta_auth_backend_group: {identity: [namespace, path, group_name], holdsData: false, reason: *server}
  vault_okta_auth_backend_user: {identity: [namespace, path, username], holdsData: false, reason: *server}
  vault_identity_oidc_key_allowed_client_id:
    {identity: [namespace, key_name, allowed_client_id], holdsData: false, reason: *server}

  # For these inputs the provider updates in place: it writes to the new object, and leaves the old one in force.
  vault_aws_auth_backend_sts_role:
    {identity: [namespace, backend, account_id], forceNew: [account_id], holdsData: false, reason: *server}
  vault_ldap_auth_backend_user:
    {identity: [namespace, backend, username], forceNew: [username], holdsData: false, reason: *server}
  # With exclusive: false, several of these share a group or an entity, so they have no identity.
  vault_identity_entity_policies: {forceNew: [entity_id], holdsData: false, reason: *update}
  vault_identity_group_policies: {forceNew: [group_id], holdsData: false, reason: *update}
  vault_identity_group_member_entity_ids: &nothing {holdsData: false, reason: *docs}
  vault_identity_group_member_group_ids: *nothing

  vault_pki_secret_backend_acme_eab:
    reason: With terraform-provider-vault 5.9.0 on a Vault 2.0.1 server, each Read minted a credential.
    readBack: false

x-built-in:
  optional: [namespace, backend]
  overwrites:
    - vault_audit_request_header
    - vault_aws_auth_backend_role
    - vault_aws_auth_backend_sts_role
    - vault_aws_secret_backend_role
    - vault_consul_secret_backend_role
    - vault_database_secret_backend_role
    - vault_gcp_auth_backend_role
    - vault_generic_endpoint
    - vault_generic_secret
    - vault_github_team
    - vault_github_user
    - vault_identity_oidc_assignment
    - vault_identity_oidc_client
    - vault_identity_oidc_key
    - vault_identity_oidc_key_allowed_client_id
    - vault_identity_oidc_provider
    - vault_identity_oidc_role
    - vault_identity_oidc_scope
    - vault_jwt_auth_backend_role
    - vault_kubernetes_auth_backend_role
    - vault_kubernetes_secret_backend_role
    - vault_kv_secret
    - vault_kv_secret_v2
    - vault_ldap_auth_backend_group
    - vault_ldap_auth_backend_user
    - vault_nomad_secret_role
    - vault_okta_auth_backend_group
    - vault_okta_auth_backend_user
    - vault_password_policy
    - vault_pki_secret_backend_role
    - vault_policy
    - vault_rabbitmq_secret_backend_role
    - vault_ssh_secret_backend_role
    - vault_token_auth_backend_role
    - vault_transit_secret_backend_key
  tokens:
    vault:azure/backend:Backend: vault_azure_secret_backend
    vault:pkiSecret/secretBackendKey:SecretBackendKey: vault_pki_secret_backend_key
    vault:pkiSecret/secretBackendRole:SecretBackendRole: vault_pki_secret_backend_role
    vault:pkiSecret/secretBackendRootCert:SecretBackendRootCert: vault_pki_secret_backend_root_cert
    vault:tokenauth/authBackendRole:AuthBackendRole: vault_token_auth_backend_role
