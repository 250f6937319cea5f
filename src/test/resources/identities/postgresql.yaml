# IdentityCheck.java and IdentityExamples.java say what the keys mean.
server: postgresql
atOnce: 1 # The server refuses to copy a database, or to change a catalog, from two sessions at once.
settings: {host: 127.0.0.1, port: <port>, username: postgres, sslmode: disable}
parents:
  database: {type: postgresql_database, inputs: {name: <database>}}
  group: {type: postgresql_role, inputs: {name: <group>}}
  user: {type: postgresql_role, inputs: {name: <user>}}
  wrapper: {type: postgresql_extension, inputs: {name: postgres_fdw}}
  server: {type: postgresql_server, inputs: {server_name: <server>, fdw_name: <wrapper.name>}}
types:
  postgresql_database:
    inputs: {name: <name>}
    other: {encoding: SQL_ASCII, lc_collate: POSIX, lc_ctype: POSIX, template: template0}
  postgresql_schema:
    inputs: {name: <name>}
    other: {database: <database.name>, drop_cascade: true}
  postgresql_role:
    inputs: {name: <name>}
    other: {login: true}
  postgresql_extension:
    inputs: {name: citext}
    other: {name: hstore, database: <database.name>, drop_cascade: true}
  postgresql_grant_role:
    inputs: {role: <user.name>, grant_role: <group.name>}
    other: {with_admin_option: true}
  postgresql_publication:
    inputs: {name: <name>}
    other: {database: <database.name>, all_tables: true}
  postgresql_physical_replication_slot:
    inputs: {name: <name>}
  postgresql_user_mapping:
    inputs: {server_name: <server.server_name>, user_name: <user.name>}
    other: {options: {user: ann}}
