# Made-up changes that go wrong, one for each way. ReportedCases turns them into schemas and previews.
#
# A schema has its properties in MadeUpSchema's signs. A step's old and new are inputs, stored is what the
# server made of the old ones, oldState and newState are further members, and blames is the input that differs.
# names has the keys of a diff that gives no detail.
# A replacement creates first unless its op is delete-first. unlisted counts unchanged resources that are left out.
#
# GateCasesTest runs the gate on each case that has findings, which are the right ones, model-labelled. The report
# must have the text under says, and the rows that it advises must be those under rows. guarded has the findings
# under --guarded.
database-forced:
  guarded: [error create-first-same-object, error destroys-data]
  findings: [error create-first-same-object, error destroys-data]
  says: "the built-in row for postgresql_database"
  type: postgresql:index/database:Database
  steps: [{op: replace, id: shop, old: &db {name: shop, encoding: UTF8}, new: *db, reasons: [id]}]
database-encoding:
  guarded: [error destroys-data]
  findings: [error destroys-data]
  says: "Undo the change to encoding"
  type: postgresql:index/database:Database
  steps: [{op: delete-first, id: shop, old: *db, new: {name: shop, encoding: LATIN1}, blames: encoding}]
schema-renamed:
  guarded: [note rename-same-object]
  findings: [error rename-same-object, error destroys-data]
  says: "erases it"
  type: postgresql:index/schema:Schema
  steps:
    - {op: create, name: later, new: &sales {database: shop, name: sales, ifNotExists: true, dropCascade: true}}
    - {op: delete, name: earlier, id: shop.sales, old: *sales}
rename-by-import:
  findings: [error deletes-live-object]
  says: "in place of import"
  type: Setting
  steps:
    - {op: import, name: later, new: &motd {settingName: motd, value: hello}, newState: {importID: motd}}
    - {op: delete, name: earlier, id: motd, old: *motd}
name-reused:
  findings: [error deletes-live-object]
  says: "that c creates"
  type: Secret
  steps:
    - {op: replace, id: key, old: &key {secretName: key, text: "[secret]"}, new: {secretName: spare, text: "[secret]"}, blames: secretName}
    - {op: create, name: c, new: *key}
pending-delete:
  findings: [error deletes-live-object, error plan-cannot-tell]
  says: "An earlier run left"
  type: Secret
  unlisted: 1
  steps: [{op: delete-replaced, id: key, old: *key, oldState: {delete: true}}]
failed:
  findings: [error preview-failed]
  says: "the plan is incomplete"
  type: Secret
  diagnostics: [{message: "\e[31mError\e[0m: unable to find resource type \"acme:Secrit\"\n", severity: "info#err"}]
  steps: []
replacement-trigger:
  findings: [error create-first-same-object]
  says: "replacementTrigger changes"
  type: Secret
  steps: [{op: replace, id: key, old: *key, new: *key, oldState: {replacementTrigger: may}, newState: {replacementTrigger: june}}]
deleted-with:
  findings: []
  says: "deletedWith names r"
  type: Secret
  steps:
    - {op: replace, type: Hook, name: r, id: 9QX2M7KD4TLW8ZB3, old: &hook {url: there}, new: *hook, reasons: [id]}
    - {op: replace, id: key, old: *key, new: *key, reasons: [deletedWith],
       oldState: &with {deletedWith: "urn:pulumi:s::p::acme:index/hook:Hook::r"}, newState: *with}
import-id-changed:
  findings: []
  says: "import names another id"
  type: Setting
  steps: [{op: replace, id: motd, old: *motd, new: {settingName: banner, value: hello}, newState: {id: banner, importID: banner}}]

attachment-one-end:
  findings: [warning create-first-same-object]
  says: "exclusive: [diskId]"
  type: DiskAttachment
  schema: {properties: "diskId!* serverId!* slot!*", importedBy: ["by `slot:disk_id:server_id`.", "two:d7:s7"]}
  steps: [{op: replace, old: {diskId: d7, serverId: s7, slot: two}, new: {diskId: d7, serverId: s8, slot: two}, blames: serverId}]
held-address:
  findings: [warning create-first-same-object]
  says: "exclusive: [addressId]"
  type: Router
  schema: {properties: "addressId* subnetId!*", importedBy: &issued [with the id that the server issued., 5be01d77]}
  steps: [{op: replace, old: {addressId: ip7, subnetId: east}, new: {addressId: ip7, subnetId: west}, blames: subnetId}]
held-volume:
  guarded: [warning create-first-same-object]
  findings: [warning create-first-same-object]
  says: "exclusive: [volumeIds]"
  type: Server
  schema: {properties: "name*~ userData* volumeIds[]", importedBy: *issued, describe: {volumeIds: The volumes to attach.}}
  steps:
    - {op: replace, blames: userData, old: {__defaults: [name], name: it-0c41f2a, userData: first, volumeIds: [v7]},
       new: {__defaults: [name], name: it-77d09be, userData: second, volumeIds: [v7]}}
rule-list-overlap:
  findings: [warning create-first-same-object]
  says: "cidrBlocks]]"
  type: IngressRule
  schema: {properties: "groupId!* protocol!* fromPort!* toPort!* cidrBlocks*[] description"}
  steps:
    - {op: replace, blames: cidrBlocks, old: &rule {groupId: g7, protocol: udp, fromPort: "53", toPort: "53", cidrBlocks: [192.0.2.0/24]},
       new: {<<: *rule, cidrBlocks: [192.0.2.0/24, 198.51.100.0/24]}}
create-only-drifts:
  findings: [error create-first-same-object, warning unrequested-change]
  says: "createOnly"
  type: LoginProfile
  schema: {properties: "user!* mustReset*?", importedBy: ["with the `user`.", kim]}
  steps: [{op: replace, old: &login {user: kim, mustReset: true}, stored: {mustReset: false}, new: *login, blames: mustReset}]
equal-case:
  findings: [error create-first-same-object, warning unrequested-change, error destroys-data]
  says: "{domain: ignoreCase}"
  type: Zone
  schema: {properties: "accountId!* domain*", importedBy: ["with `account_id/domain`.", n7/example.com]}
  steps: [{op: replace, old: &zone {accountId: n7, domain: Example.COM}, stored: {domain: example.com}, new: *zone, blames: domain}]
equal-json:
  findings: [note unrequested-change]
  says: "{body: json}"
  type: Template
  schema: {properties: "folderId!* body", importedBy: *issued}
  steps: [{op: update, old: &json {folderId: f7, body: '{ "b": true, "a": [] }'}, stored: {body: '{"a":[],"b":true}'}, new: *json, blames: body}]
resolved-by-server:
  findings: [warning unrequested-change]
  says: "ignoreDrift: [image]"
  type: Server
  schema: {properties: "region!* image*", importedBy: *issued}
  steps: [{op: replace, old: &image {region: north, image: latest}, stored: {image: img-20931}, new: *image, blames: image}]
new-output-updates:
  findings: [warning unrequested-change]
  says: "have no update"
  type: Peering
  schema: {properties: "name*~ network!* mtu>~", importedBy: *issued}
  steps: [{op: update, old: &peering {name: p7, network: n7}, new: *peering, blames: mtu, kind: add}]
refused-or-erased:
  findings: [error rename-same-object]
  says: "either the create is refused, or"
  type: Profile
  schema: {properties: "name*~ text!", importedBy: ["with its `name`.", guests]}
  steps:
    - {op: create, name: later, new: &profile {name: guests, text: hello}}
    - {op: delete, name: earlier, id: guests, old: *profile}
shifted-list:
  findings: [error deletes-live-object]
  says: "that link-0 creates"
  type: GroupMembership
  schema: &membership {properties: "group!* userId!*", importedBy: ["with `group/user_id`.", ops/u1]}
  steps:
    - {op: replace, name: link-0, id: ops/u1, old: &u1 {group: ops, userId: u1}, new: &u2 {group: ops, userId: u2}, blames: userId}
    - {op: replace, name: link-1, id: ops/u2, old: *u2, new: {group: ops, userId: u3}, blames: userId}
token-changed:
  guarded: [error rename-same-object]
  findings: [error rename-same-object]
  says: "aliases: [{type:"
  type: acme:queues/topicPolicy:TopicPolicy
  steps:
    - {op: create, type: QueuesTopicPolicy, new: &policy {topic: orders, policy: "[]"}}
    - {op: delete, id: orders, old: *policy}
twin-deleted:
  guarded: [note deletes-live-object]
  findings: [error deletes-live-object]
  says: "that one still declares"
  type: GroupMembership
  schema: *membership
  steps:
    - {op: same, name: one, id: ops/u1, old: *u1, new: *u1}
    - {op: delete, name: two, id: ops/u1, old: *u1}

one-per-account:
  type: AccountAlias
  schema: {properties: "accountAlias!*", description: "There can be only a single alias per account.", importedBy: ["with the `account_alias`.", ours]}
optional-key:
  type: LogFilter
  schema: {properties: "logGroupName!* name*~ destination!* pattern!", importedBy: ["using `log_group_name` and `name` separated by a bar.", "web|errors"]}
all-identity:
  type: RolePolicyAttachment
  schema: {properties: "role!* policyArn!*", importedBy: ["using the role name and policy arn separated by `/`.", ops/arn:acme:policy/read]}
role-in-the-id:
  type: TopicIamMember
  schema:
    properties: "topic!* role!* member!* condition*"
    description: |
      Grants one member a role on a topic.

      ## Import

      A member is imported with the topic, the role and the member, with spaces between them:
      ```sh
      $ terraform import acme_topic_iam_member.it "topics/{{topic}} roles/reader user:kim@example.com"
      ```

      A policy is imported with the topic alone:
      ```sh
      $ pulumi import acme:index/topicIamMember:TopicIamMember it topics/{{topic}}
      ```

append-only:
  type: Index
  schema: {properties: "region* fields[]", pairs: fields}
  steps: [{op: update, old: {fields: [&title {name: title, value: string}]}, new: {fields: [*title, {name: year, value: int}]}}]
bag-one-key:
  type: Environment
  schema: {properties: "region* options[]", pairs: options}
  steps:
    - {op: update, old: {options: [{name: size, value: small}, &network {name: network, value: east}]},
       new: {options: [{name: size, value: large}, *network]}}
set-after-import:
  type: Code
  schema: {properties: "prefix!* alphabet*"}
  steps: [{op: replace, old: {prefix: c}, new: {prefix: c, alphabet: "0123"}}]
renamed-record:
  findings: [error rename-same-object]
  guarded: [note rename-same-object]
  rows: ['"acme:index/record:Record": {identity: [name, type, zoneId]}']
  type: Record
  steps:
    - {op: create, name: later, new: &record {zoneId: Z1, name: www.example.org, type: A, targets: [{host: lb}]}}
    - {op: delete, name: earlier, id: Z1_www.example.org_A, old: *record}
renamed-grant:
  findings: [error rename-same-object]
  says: whose guard
  rows: []
  type: Grant
  steps:
    - {op: create, name: later, new: &grant {database: shop, role: app, objectType: database, privileges: [CONNECT]}}
    - {op: delete, name: earlier, id: app_shop_database, old: *grant}
overlapping-grant-removed:
  guarded: [note deletes-live-object]
  findings: [error deletes-live-object]
  says: The delete has to run
  rows: []
  type: Grant
  steps:
    - {op: same, name: reader, id: app_shop_database, old: *grant, new: *grant}
    - {op: delete, name: writer, id: app_shop_database, old: {database: shop, role: app, objectType: database, privileges: [CONNECT, CREATE]}}
rotated-secret:
  guarded: [note create-first-same-object]
  findings: [error create-first-same-object]
  rows: ['"acme:index/secret:Secret": {identity: [secretName]}']
  type: Secret
  steps: [{op: replace, id: key, old: {secretName: key, value: key}, new: {secretName: key, value: other}, blames: value}]
parent-not-in-the-id:
  findings: [error create-first-same-object]
  rows: []
  type: Secret
  steps: [{op: replace, id: key, old: {repository: web, secretName: key, value: a}, new: {repository: web, secretName: key, value: b}, blames: value}]
key-type-changed:
  findings: [error create-first-same-object]
  rows: ['"acme:index/backendKey:BackendKey": {identity: [backend, name, namespace]}']
  type: BackendKey
  schema: {properties: "backend!* name!* namespace* type* exportable?"}
  steps: [{op: replace, id: transit/keys/app, old: {backend: transit, name: app, type: aes}, new: {backend: transit, name: app, type: rsa}, blames: type}]
twin-left-out:
  guarded: [error plan-cannot-tell]
  findings: [error plan-cannot-tell]
  says: --show-sames
  type: Secret
  unlisted: 1
  steps: [{op: delete, id: key, old: *key}]
retained-beside-left-out:
  findings: []
  type: Secret
  unlisted: 1
  steps: [{op: delete, id: key, old: *key, oldState: {retainOnDelete: true}}]
one-name-two-regions:
  findings: [error deletes-live-object, error destroys-data]
  guarded: [warning deletes-live-object, error destroys-data]
  type: Table
  steps:
    - {op: same, name: west, id: orders, old: &west {name: orders, region: west}, new: *west}
    - {op: delete, name: east, id: orders, old: {name: orders, region: east}}
read-and-then-declared:
  findings: [error creates-existing-object]
  guarded: [error creates-existing-object]
  says: "Creates an object, and deletes none"
  type: Zone
  steps:
    - {op: replace, id: blog, old: {}, new: &blog {zoneName: blog, domain: example.net}, oldState: {external: true},
       stored: &found {zoneName: blog, zoneId: blog, domain: example.net, note: kept}}
read-and-declared-under-another-name:
  findings: [error creates-existing-object]
  says: "set the resource option import"
  type: Zone
  steps:
    - {op: create, name: own, new: *blog}
    - {op: discard, name: looked-up, id: blog, old: {}, stored: *found, oldState: {external: true}}
read-one-and-declared-another:
  findings: []
  type: Zone
  steps: [{op: replace, id: blog, old: {}, new: {zoneName: wiki, domain: example.net}, stored: *found, oldState: {external: true}}]
one-id-two-values:
  findings: [error object-declared-twice]
  guarded: [error object-declared-twice]
  says: "Merge the two"
  rows: []
  type: WarehouseGrant
  steps:
    - {op: same, name: first, id: "ETL|MONITOR", old: &etl {warehouse: ETL, privilege: MONITOR, roles: [OPS]}, new: *etl}
    - {op: update, name: second, id: "ETL|MONITOR", old: &dev {warehouse: ETL, privilege: MONITOR, roles: [DEV]}, new: *dev,
       stored: {roles: [DEV, OPS]}, blames: roles}
one-id-in-two-regions-updated:
  findings: []
  type: Alarm
  steps:
    - {op: same, name: west, id: load, old: &load {name: load, region: west, limit: 5}, new: *load}
    - {op: update, name: east, id: load, old: {name: load, region: east, limit: 5}, new: {name: load, region: east, limit: 9}, blames: limit}
deleted-with-and-left-as-it-is:
  findings: [error deletes-live-object]
  guarded: [error deletes-live-object]
  says: "erases it too, going by the option deletedWith"
  type: Secret
  steps:
    - {op: replace, type: Hook, name: r, id: 9QX2M7KD4TLW8ZB3, old: *hook, new: *hook, reasons: [id]}
    - {op: same, id: key, old: *key, new: *key, oldState: *with, newState: *with}
deleted-with-one-that-is-retained:
  findings: []
  type: Secret
  steps:
    - {op: replace, type: Hook, name: r, id: 9QX2M7KD4TLW8ZB3, old: *hook, new: *hook, reasons: [id], oldState: {retainOnDelete: true}}
    - {op: same, id: key, old: *key, new: *key, oldState: *with, newState: *with}
nested-json-with-no-detail:
  findings: [note unrequested-change]
  says: '{compare: {"panels[*].filter.terms": json}}'
  type: Board
  steps:
    - {op: update, old: &board {title: a, panels: [{filter: {terms: ['{"y": 1, "x": 2}']}}]}, new: *board,
       stored: &compact {panels: [{filter: {terms: ['{"x":2,"y":1}']}}], changedAt: monday}, names: [id, panels, changedAt]}
nested-json-beside-an-edit:
  findings: [note unrequested-change]
  says: "Beside the program's edit, the provider changes panels"
  type: Board
  steps:
    - {op: update, old: *board, new: {title: b, panels: [{filter: {terms: ['{"y": 1, "x": 2}']}}]}, stored: *compact, names: [panels, title]}
json-respelled-by-a-refresh:
  findings: [note unrequested-change]
  says: "{compare: {policy: json}}"
  type: Board
  steps: [{op: update, old: {policy: '{"x":2,"y":1}'}, new: {policy: '{"y": 1, "x": 2}'}, names: [policy]}]
records-of-two-types:
  findings: []
  guarded: []
  type: Record
  steps:
    - {op: create, name: text, new: {zoneId: Z77, name: www.example.net, type: TXT, ttl: 60}}
    - {op: delete, name: address, id: Z77_www.example.net_A, old: {zoneId: Z77, name: www.example.net, type: A, ttl: 60}}
record-gets-another-type:
  findings: []
  type: Record
  steps:
    - {op: replace, id: Z77_www.example.net_A, old: {zoneId: Z77, name: www.example.net, type: A},
       new: {zoneId: Z77, name: www.example.net, type: TXT}, blames: type}
component-renamed:
  findings: [error rename-same-object]
  guarded: [note rename-same-object]
  says: 'Give the component the resource option aliases: ["urn:pulumi:s::p::app:index:Site::web"]'
  type: Secret
  steps:
    - {op: create, type: "app:index:Site", name: site, new: {}, newState: {custom: false}}
    - {op: create, name: site-a, new: *key, newState: &site {parent: "urn:pulumi:s::p::app:index:Site::site"}}
    - {op: create, name: site-b, new: &other {secretName: other}, newState: *site}
    - {op: delete, name: web-a, id: key, old: *key, oldState: &web {parent: "urn:pulumi:s::p::app:index:Site::web"}}
    - {op: delete, name: web-b, id: other, old: *other, oldState: *web}
    - {op: delete, type: "app:index:Site", name: web, old: {}, oldState: {custom: false}}
renamed-under-equal-providers:
  findings: [error rename-same-object]
  guarded: [note rename-same-object]
  type: Secret
  steps:
    - &one {op: same, type: "pulumi:providers:acme", name: one, old: {host: a}, new: {host: a}}
    - {op: create, type: "pulumi:providers:acme", name: two, new: {host: a}}
    - &moved {op: create, name: later, new: *other, newState: {provider: "urn:pulumi:s::p::pulumi:providers:acme::two::2"}}
    - &left {op: delete, name: earlier, id: other, old: *other, oldState: {provider: "urn:pulumi:s::p::pulumi:providers:acme::one::1"}}
renamed-under-another-timeout:
  findings: [error rename-same-object]
  guarded: [error rename-same-object]
  type: Secret
  steps: [*one, {op: create, type: "pulumi:providers:acme", name: two, new: {host: a, timeout: 5}}, *moved, *left]
renamed-under-another-host:
  findings: [error rename-same-object]
  guarded: [warning rename-same-object]
  type: Secret
  steps: [*one, {op: create, type: "pulumi:providers:acme", name: two, new: {host: b}}, *moved, *left]
file-gets-new-content:
  findings: [error create-first-same-object]
  guarded: [note create-first-same-object]
  type: local:index/file:File
  steps: [{op: replace, id: 0a4d55a8d778e5022fab701977c5d840bbc486d0, old: {filename: motd, content: a}, new: {filename: motd, content: b}, blames: content}]
vault-policy-renamed:
  findings: [error rename-same-object]
  guarded: [note rename-same-object]
  type: vault:index/policy:Policy
  steps:
    - {op: create, name: later, new: &policy {name: readers, policy: "# None."}}
    - {op: delete, name: earlier, id: readers, old: *policy}
vault-secret-renamed:
  findings: [error rename-same-object, error destroys-data]
  guarded: [note rename-same-object]
  type: vault:kv/secretV2:SecretV2
  steps:
    - {op: create, name: later, new: &versioned {mount: kv, name: db, dataJson: "[secret]"}}
    - {op: delete, name: earlier, id: kv/data/db, old: *versioned}
transit-key-removed:
  findings: [error destroys-data]
  guarded: [error destroys-data]
  type: vault:transit/secretBackendKey:SecretBackendKey
  steps: [{op: delete, id: transit/keys/orders, old: {backend: transit, name: orders}}]
role-renamed-and-refused:
  findings: [error rename-same-object]
  guarded: [error rename-same-object]
  type: postgresql:index/role:Role
  steps:
    - {op: create, name: later, new: &role {name: web}}
    - {op: delete, name: earlier, id: web, old: *role}
kept-for-one-of-two-survivors:
  findings: [error deletes-live-object]
  guarded: [note deletes-live-object]
  type: Secret
  steps:
    - *one
    - {op: same, type: "pulumi:providers:acme", name: two, old: &slow {host: a, timeout: 5}, new: *slow}
    - {op: same, name: far, id: other, old: *other, new: *other, oldState: &far {provider: "urn:pulumi:s::p::pulumi:providers:acme::two::2"}, newState: *far}
    - {op: same, type: "pulumi:providers:acme", name: three, old: {host: a}, new: {host: a}}
    - {op: same, name: near, id: other, old: *other, new: *other, oldState: &near {provider: "urn:pulumi:s::p::pulumi:providers:acme::three::3"}, newState: *near}
    - *left
