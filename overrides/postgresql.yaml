# For pulumi-postgresql. Each grant's outcome was seen on a PostgreSQL server: see docs/audit.md.
#
# The three kinds of grant need no row: the guard gives back what a revoke takes from another.
# Two grants can overlap in part, so an identity could leave a privilege that the program removed.
# Deleting first would end all access if the new grant then failed, and would drop whatever takes its
# database or schema from the grant.
#
# Database, Function, Publication, ReplicationSlot and Subscription collide too under one name. No row
# changes that: the bridge gives them a fresh name or, if the program sets one, deletes first. Either
# way the old database's data is gone, so programs should protect it.
version: 1
resources:
  postgresql_user_mapping:
    reason: A user has one mapping for each server.
    identity: [server_name, user_name]

  postgresql_database: {holdsData: true}
  postgresql_schema: {holdsData: true}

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
