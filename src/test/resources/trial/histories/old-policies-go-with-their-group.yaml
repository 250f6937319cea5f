# The policies move to another group, and the old group is deleted, so nothing is left in force.
family: vault
steps:
  - program:
      - {name: staff, kind: group, choices: {group: staff, team: one}}
      - {name: admins, kind: group, choices: {group: admins, team: one}}
      - {name: p, kind: group-policies, choices: {group: staff, policies: [read]}}
  - program:
      - {name: admins, kind: group, choices: {group: admins, team: one}}
      - {name: p, kind: group-policies, choices: {group: admins, policies: [read]}}
