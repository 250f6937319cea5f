# For pulumi-postgresql. The facts here are built into Overbridge: see docs/run.md.
# Each grant's outcome was seen on a PostgreSQL server, by PostgresqlIT.
#
# The three kinds of grant need no more than this: the guard gives back what a revoke takes from another.
# Two grants of privileges can overlap in part, so an identity could leave a privilege that the program removed.
# Deleting first would end all access if the new grant then failed, and would drop whatever takes its
# database or schema from the grant.
#
# Database, Function, Publication, ReplicationSlot and Subscription collide too under one name. No row
# changes that: the bridge gives them a fresh name or, if the program sets one, deletes first. Either
# way the old database's data is gone, so programs should protect it.
version: 1
x-checks:
  - &server The identity was checked with terraform-provider-postgresql 1.26.0 on a PostgreSQL server.
  - &docs Model-labelled, from the schema of terraform-provider-postgresql 1.26.0 and what the object is.

resources:
  postgresql_database: {identity: [name], holdsData: true, reason: *server}
  postgresql_schema: {identity: [database, name], holdsData: true, reason: *server}
  postgresql_extension: {identity: [database, name], reason: *server}
  postgresql_publication: {identity: [database, name], reason: *server}
  postgresql_role: {identity: [name], reason: *server}
  postgresql_grant_role: {identity: [grant_role, role], holdsData: false, reason: *server}
  postgresql_user_mapping: {identity: [server_name, user_name], holdsData: false, reason: *server}

  # A slot keeps the changes that its reader has not taken yet.
  postgresql_physical_replication_slot: {identity: [name], holdsData: true, reason: *server}
  postgresql_replication_slot: {holdsData: true, reason: *docs}

  postgresql_default_privileges: {holdsData: false, reason: *docs}
  postgresql_function: {holdsData: false, reason: *docs}
  postgresql_grant: {holdsData: false, reason: *docs}
  postgresql_security_label: {holdsData: false, reason: *docs}

x-built-in:
  optional: [database]
  overwrites: [postgresql_extension, postgresql_grant_role, postgresql_schema]

accept:
  - rule: silent-loss
    resource: postgresql_{grant,default_privileges,grant_role}
    reason: The guard mends a grant, and no row is safe for one.
  - rule: duplicate-create
    resource: postgresql_server
    reason: The create is refused, which is harmless. Deleting first can drop its user mappings and foreign tables.
  - rule: duplicate-create
    resource: postgresql_security_label
    reason: The label provider and the object's type are parts of the id, so a replacement labels something else.
