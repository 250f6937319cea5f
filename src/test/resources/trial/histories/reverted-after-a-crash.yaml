# The crash leaves the first grant as a pending delete, which revokes what the revert has granted again.
family: postgresql
steps:
  - program: &first
      - {name: table-grant1, kind: table-grant, choices: {grantable: false, privileges: [SELECT], role: ann, tables: [t1]}}
  - fault: CRASH
    after: 1
    program:
      - {name: table-grant1, kind: table-grant, choices: {grantable: false, privileges: [INSERT], role: ann, tables: [t1, t2]}}
  - program: *first
