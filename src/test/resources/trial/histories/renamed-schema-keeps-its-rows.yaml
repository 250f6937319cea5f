# Plain Pulumi drops the schema, with its table and the grant on it.
family: postgresql
steps:
  - program:
      - {name: schema1, kind: schema, choices: {ifNotExists: true, owner: staff, schema: sales}}
      - {name: schema-grant2, kind: schema-grant, choices: {privileges: [USAGE], schema: sales}}
  - program:
      - {name: schema3, kind: schema, choices: {ifNotExists: false, owner: staff, schema: sales}}
      - {name: schema-grant2, kind: schema-grant, choices: {privileges: [USAGE], schema: sales}}
