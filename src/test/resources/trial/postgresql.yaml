# Family.java and Kind.java say what the keys mean. A request is SQL.
providers:
  postgresql:
    config: {host: 127.0.0.1, port: "${port}", username: postgres, sslmode: disable, superuser: true}
    harmlessChange: {connectTimeout: 30}
scaffold:
  - CREATE ROLE ${p}ann; CREATE ROLE ${p}bob; CREATE ROLE ${p}staff; CREATE ROLE ${p}admins; CREATE SCHEMA ${p}app
  - CREATE FOREIGN DATA WRAPPER ${p}wrapper
  # Each role has tables of its own, as PostgreSQL refuses two grants at once on one table.
  - CREATE SCHEMA ${p}ann; CREATE TABLE ${p}ann.t1 (a int); CREATE TABLE ${p}ann.t2 (a int); CREATE SEQUENCE ${p}ann.s
  - CREATE SCHEMA ${p}bob; CREATE TABLE ${p}bob.t1 (a int); CREATE TABLE ${p}bob.t2 (a int); CREATE SEQUENCE ${p}bob.s
  - CREATE TABLE ${p}app.ann (a int, b int); CREATE TABLE ${p}app.bob (a int, b int)
refused: {type: postgresql_grant_role, inputs: {role: nobody, grantRole: nothing}}
kinds:
  role:
    type: postgresql_role
    refusesTwin: true
    identity: {login: [web, batch, report]}
    values: {limit: [5, 10]}
    inputs: {name: "${p}${login}", connectionLimit: "${limit}"}
    look: SELECT rolconnlimit FROM pg_roles WHERE rolname = '${p}${login}'
    holds: SELECT oid FROM pg_roles WHERE rolname = '${p}${login}'
    holdsOnlyItsId: true
  database:
    type: postgresql_database
    refusesTwin: true
    identity: {database: [shop, blog]}
    values: {limit: [5, 10]}
    inputs: {name: "${p}${database}", connectionLimit: "${limit}"}
    look: SELECT datconnlimit FROM pg_database WHERE datname = '${p}${database}'
    holds: SELECT oid FROM pg_database WHERE datname = '${p}${database}'
  schema:
    type: postgresql_schema
    renamesInPlace: true
    identity: {schema: [sales, stock, audit]}
    # The provider's Read echoes ifNotExists.
    values: {owner: [staff, admins], ifNotExists: [true, false]}
    inputs: {name: "${p}${schema}", owner: "${p}${owner}", dropCascade: true, ifNotExists: "${ifNotExists}"}
    look: SELECT nspowner::regrole FROM pg_namespace WHERE nspname = '${p}${schema}'
    plant: CREATE TABLE IF NOT EXISTS ${p}${schema}.orders AS SELECT random() AS total
    holds: >-
      SELECT md5(query_to_xml('TABLE ' || oid::regclass, false, true, '')::text) FROM pg_class
      WHERE oid = to_regclass('${p}${schema}.orders')
  schema-grant:
    type: postgresql_grant
    needs: schema
    identity: {schema: [sales, stock, audit]}
    values: {privileges: [[USAGE], [CREATE], [USAGE, CREATE]]}
    inputs: {database: postgres, role: "${p}ann", schema: "${p}${schema}", objectType: schema, privileges: "${privileges}"}
    look: >-
      SELECT privilege_type FROM pg_namespace, aclexplode(nspacl)
      WHERE nspname = '${p}${schema}' AND grantee = '${p}ann'::regrole
  database-grant:
    type: postgresql_grant
    needs: database
    identity: {database: [shop, blog]}
    values: {privileges: [[CONNECT], [CREATE], [CONNECT, CREATE]]}
    inputs: {database: "${p}${database}", role: "${p}ann", objectType: database, privileges: "${privileges}"}
    look: >-
      SELECT privilege_type FROM pg_database, aclexplode(datacl)
      WHERE datname = '${p}${database}' AND grantee = '${p}ann'::regrole
  table-grant:
    type: postgresql_grant
    weight: 3
    identity: {role: [ann, bob]}
    forms: {tables: [[t1], [t2], [t1, t2], []]}
    values: {privileges: [[SELECT], [INSERT], [SELECT, INSERT]], grantable: [false, true]}
    inputs:
      database: postgres
      role: ${p}${role}
      schema: ${p}${role}
      objectType: table
      objects: ${tables}
      privileges: ${privileges}
      withGrantOption: ${grantable}
    look: >-
      SELECT concat_ws(' ', relname, privilege_type, is_grantable) FROM pg_class, aclexplode(relacl)
      WHERE oid IN ('${p}${role}.t1'::regclass, '${p}${role}.t2'::regclass) AND grantee = '${p}${role}'::regrole
  column-grant:
    type: postgresql_grant
    identity: {role: [ann, bob]}
    forms: {columns: [[a], [b], [a, b]]}
    values: {privileges: [[SELECT], [UPDATE]]}
    inputs:
      database: postgres
      role: ${p}${role}
      schema: ${p}app
      objectType: column
      objects: ["${role}"]
      columns: ${columns}
      privileges: ${privileges}
    look: >-
      SELECT concat_ws(' ', attname, privilege_type) FROM pg_attribute, aclexplode(attacl)
      WHERE attrelid = '${p}app.${role}'::regclass
  sequence-grant:
    type: postgresql_grant
    identity: {role: [ann, bob]}
    forms: {sequences: [[s], []]}
    values: {privileges: [[USAGE], [SELECT], [USAGE, SELECT]]}
    inputs:
      database: postgres
      role: ${p}${role}
      schema: ${p}${role}
      objectType: sequence
      objects: ${sequences}
      privileges: ${privileges}
    look: >-
      SELECT privilege_type FROM pg_class, aclexplode(relacl)
      WHERE oid = '${p}${role}.s'::regclass AND grantee = '${p}${role}'::regrole
  default-privileges:
    type: postgresql_default_privileges
    identity: {owner: [ann, bob], objectType: [table, sequence]}
    values: {privileges: [[SELECT], [UPDATE], [SELECT, UPDATE]], grantable: [false, true]}
    inputs:
      database: postgres
      role: ${p}staff
      owner: ${p}${owner}
      schema: ${p}app
      objectType: ${objectType}
      privileges: ${privileges}
      withGrantOption: ${grantable}
    look: >-
      SELECT concat_ws(' ', privilege_type, is_grantable) FROM pg_default_acl, aclexplode(defaclacl)
      WHERE defaclrole = '${p}${owner}'::regrole AND (defaclobjtype = 'r') = ('${objectType}' = 'table')
  membership:
    type: postgresql_grant_role
    weight: 2
    identity: {member: [ann, bob], group: [staff, admins]}
    values: {admin: [false, true]}
    inputs: {role: "${p}${member}", grantRole: "${p}${group}", withAdminOption: "${admin}"}
    look: >-
      SELECT admin_option FROM pg_auth_members
      WHERE member = '${p}${member}'::regrole AND roleid = '${p}${group}'::regrole
  function:
    type: postgresql_function
    needs: schema
    refusesTwin: true
    identity: {schema: [sales, stock, audit], function: [total, tax]}
    values: {answer: [1, 2]}
    inputs: {name: "${function}", schema: "${p}${schema}", returns: integer, language: sql, body: "SELECT ${answer}"}
    look: SELECT trim(prosrc) FROM pg_proc WHERE oid = to_regprocedure('${p}${schema}.${function}()')
  publication:
    type: postgresql_publication
    refusesTwin: true
    identity: {publication: [feed, mirror]}
    values: {owner: [staff, admins]}
    inputs: {name: "${p}${publication}", owner: "${p}${owner}"}
    look: SELECT pubowner::regrole FROM pg_publication WHERE pubname = '${p}${publication}'
  server:
    type: postgresql_server
    refusesTwin: true
    identity: {server: [east, west]}
    values: {version: ["1", "2"]}
    inputs: {serverName: "${p}${server}", fdwName: "${p}wrapper", serverVersion: "${version}"}
    look: SELECT srvversion FROM pg_foreign_server WHERE srvname = '${p}${server}'
  user-mapping:
    type: postgresql_user_mapping
    needs: server
    refusesTwin: true
    identity: {server: [east, west], user: [ann, bob]}
    values: {remote: [reader, writer]}
    inputs: {serverName: "${p}${server}", userName: "${p}${user}", options: {user: "${remote}"}}
    look: SELECT umoptions FROM pg_user_mappings WHERE srvname = '${p}${server}' AND usename = '${p}${user}'
