# For pulumi-postgresql. Each grant's outcome was seen on a PostgreSQL server: see docs/audit.md.
#
# Deleting first destroys the old object and whatever it holds. The three kinds of grant hold nothing
# but their inputs, and creating first loses them anyway. They have no identity on purpose: two grants
# can overlap in part, and a skipped revoke would leave a privilege that the program removed.
#
# Database, Function, Publication, ReplicationSlot and Subscription collide too under one name. No row
# changes that: the bridge gives them a fresh name or, if the program sets one, deletes first. Either
# way the old database's data is gone, so programs should protect it.
version: 1
resources:
  postgresql_grant:
    reason: Old and new grants can cover the same objects, so the trailing revoke would strip the new one.
    exclusive: [[database, role]]
    deleteBeforeReplace: {when: clash}

  postgresql_default_privileges:
    reason: The delete revokes all of the role's default privileges, those of the replacement included.
    exclusive: [[database, role, owner]]
    deleteBeforeReplace: {when: clash}

  postgresql_grant_role:
    reason: A new admin option is granted on the same membership, which the trailing revoke would end.
    exclusive: [[role, grant_role]]
    deleteBeforeReplace: {when: clash}

  postgresql_user_mapping:
    reason: A user has one mapping for each server.
    identity: [server_name, user_name]

  postgresql_database: {holdsData: true}
  postgresql_schema: {holdsData: true}

accept:
  - rule: duplicate-create
    resource: postgresql_server
    reason: The create is refused, which is harmless. Deleting first can drop its user mappings and foreign tables.
  - rule: duplicate-create
    resource: postgresql_security_label
    reason: The label provider and the object's type are parts of the id, so a replacement labels something else.
