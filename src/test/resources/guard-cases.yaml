# What the guard does at one Delete. GuardCasesTest and the Go file's tests both read this. The cases are model-labelled.
#
# old is the resource to delete, and survivors are those that the deployment has made, made in part (partly) or kept,
# or has only refreshed or checked for a replacement. copies repeats one, with its number in place of each $.
# A resource's type is the case's, or Secret. Its state is its inputs unless it is given.
#
# The provider is scripted. A resource reads as before until the delete, then as after, and as mended once it has been
# written to. Each is a state, or gone, fail, hang or unimplemented, or a list of those whose last repeats. before and
# mended default to the state, and after to before. Diff compares a read-back with the inputs, and replaces for those
# under forceNew. Create gives the id under creates, or else the resource's own. fails lists the calls that fail.
#
# writes is every Create, Update and Delete that reaches the provider, and calls, if given, the most Reads and Diffs.

- name: a rename keeps the object
  old: {name: a, id: k, inputs: &one {name: k, value: hunter2}}
  survivors: [{name: b, how: made, id: k, inputs: *one}]
  writes: []
  findings: [note delete-skipped]
  calls: 2

- name: one of two that declare an object is removed
  old: {name: a, id: k, inputs: *one}
  survivors: [{name: b, how: kept, id: k, inputs: *one}]
  writes: []
  findings: [note delete-skipped]

- name: a create that failed halfway has made the object too
  old: {name: a, id: k, inputs: *one}
  survivors: [{name: a, how: partly, id: k, inputs: *one}]
  writes: []
  findings: [note delete-skipped]

- name: a refresh is no sign that the program has a resource
  old: {name: a, id: k, inputs: *one}
  survivors: [{name: a, how: refreshed, id: k, inputs: *one}, {name: b, how: refreshed, id: k, inputs: *one}]
  writes: [delete a]
  findings: []
  calls: 0

- name: a resource that the engine replaces in spite of Diff does not keep its old object
  old: {name: a, id: k, inputs: *one}
  survivors: [{name: a, how: checkedAgain, id: k, inputs: *one}]
  writes: [delete a]
  findings: []

- name: a new value overwrites the object
  forceNew: [value]
  old: {name: a, id: k, inputs: *one, before: &two {name: k, value: hunter3}}
  survivors: [{name: a, how: made, id: k, inputs: *two}]
  writes: []
  findings: [note delete-skipped]
  calls: 3

- name: null, empty and zero read alike, and so do a secret and its value
  old: {name: a, id: k, inputs: *one, before: {name: k, value: hunter2, tags: [], size: 0, __meta: x}}
  survivors:
    - name: b
      how: made
      id: k
      inputs: *one
      before: {name: k, tags: null, value: {4dabf18193072939515e22adb298388d: 1b47061264138c4ac30d75fd1eb44270, value: hunter2}}
  writes: []
  findings: [note delete-skipped]

- name: a value that Read only echoes, and an output that has moved to the new one's
  forceNew: [value]
  old: {name: a, id: k, inputs: *one, state: {name: k, value: hunter2, version: 1}, before: {name: k, value: hunter2, version: 2}}
  survivors: [{name: a, how: made, id: k, inputs: *two, state: {name: k, value: hunter3, version: 2}}]
  writes: []
  findings: [note delete-skipped]

- name: one name in two regions
  forceNew: [region]
  old: {name: a, id: k, inputs: &east {name: k, region: east}, state: {name: k, region: east, arn: east/k}}
  survivors: [{name: a, how: made, id: k, inputs: &west {name: k, region: west}, state: {name: k, region: west, arn: west/k}}]
  writes: [delete a]
  findings: []

- name: a Read that turns null into a list has not moved
  forceNew: [region]
  old: {name: a, id: k, inputs: *east, before: {name: k, region: east, tags: []}}
  survivors: [{name: a, how: made, id: k, inputs: *west, state: {name: k, region: west, tags: []}}]
  writes: [delete a]
  findings: []

- name: a status that two objects have both reached has not moved either
  forceNew: [region]
  old: {name: a, id: k, inputs: *east, state: {name: k, region: east, status: new}, before: {name: k, region: east, status: up}}
  survivors: [{name: a, how: made, id: k, inputs: *west, state: {name: k, region: west, status: new}, before: {name: k, region: west, status: up}}]
  writes: [delete a]
  findings: []

- name: an input that someone set by hand to its twin's value has not moved either
  forceNew: [region]
  old: {name: a, id: k, inputs: {name: k, region: east, level: read}, before: {name: k, region: east, level: admin}}
  survivors: [{name: b, how: kept, id: k, inputs: {name: k, region: west, level: admin}}]
  writes: [delete a]
  findings: []

- name: two that have no id are not updated into one
  old: {name: a, id: missing ID, inputs: {user: kim}}
  survivors: [{name: b, how: kept, id: missing ID, inputs: {user: lee}}]
  writes: [delete a]
  findings: []

- name: nor is data held back for having no id
  type: Database
  forceNew: [name]
  old: {name: a, id: missing ID, inputs: {name: one}}
  survivors: [{name: b, how: kept, id: missing ID, inputs: {name: other}}]
  writes: [delete a]
  findings: []

- name: two that have no id, and read alike
  old: {name: a, id: missing ID, inputs: {user: kim}}
  survivors: [{name: b, how: made, id: missing ID, inputs: {user: kim}}]
  writes: []
  findings: [note delete-skipped]

- name: each of two patches owns a part of one object
  type: Patch
  old: {name: a, id: k, inputs: {name: k, admin: kim}, state: &patched {name: k, admin: kim, reader: lee}}
  survivors: [{name: b, how: kept, id: k, inputs: {name: k, reader: lee}, state: *patched, after: {name: k, reader: lee}}]
  writes: [delete a]
  findings: []

- name: an output that changes by itself does not make two objects
  old: {name: a, id: k, inputs: {name: k}, before: [{name: k, seen: 1}, {name: k, seen: 3}]}
  survivors: [{name: b, how: made, id: k, inputs: {name: k}, before: {name: k, seen: 2}}]
  writes: []
  findings: [note delete-skipped]

- name: two reads that show nothing prove nothing
  old: {name: a, id: k, inputs: {path: here}, state: {}}
  survivors: [{name: a, how: made, id: k, inputs: {path: there}, state: {}}]
  writes: [delete a]
  findings: []

- name: what an additive create left in force is revoked
  type: Grant
  old: {name: a, id: g, inputs: {role: r, rights: [read]}, before: &both {role: r, rights: [write, read]}}
  survivors: [{name: b, how: made, id: g, inputs: &write {role: r, rights: [write]}, state: *both, mended: *write}]
  writes: [update b]
  findings: [note delete-skipped]
  says: pulumi refresh

- name: the server kept the old object, and the edit needs a new one
  type: Key
  forceNew: [kind]
  old: {name: a, id: k, inputs: &aes {name: k, kind: aes}}
  survivors: [{name: a, how: made, id: k, inputs: {name: k, kind: rsa}, state: *aes}]
  writes: []
  findings: [error change-not-applied]

- name: a server that is slow to show the new value has still applied it
  forceNew: [value]
  old: {name: a, id: k, inputs: *one}
  survivors: [{name: a, how: made, id: k, inputs: *two, before: [*one, *one, *two]}]
  writes: []
  findings: [note delete-skipped]

- name: the resource that goes wrote last, as after a failed run and a revert
  forceNew: [value]
  old: {name: b, id: k, inputs: *two}
  survivors: [{name: a, how: kept, id: k, inputs: *one, before: *two}]
  writes: [create a]
  findings: [note delete-skipped]

- name: it wrote last, and only a version shows that
  old: {name: b, id: k, inputs: *two, state: &second {name: k, value: hunter3, version: 2}}
  survivors: [{name: a, how: kept, id: k, inputs: *one, state: &first {name: k, value: hunter2, version: 1}, before: &echo {name: k, value: hunter2, version: 2}}]
  writes: [update b]
  findings: [note delete-skipped]

- name: a version shows that the survivor wrote last
  old: {name: a, id: k, inputs: *one, state: *first, before: *echo}
  survivors: [{name: b, how: kept, id: k, inputs: *two, state: *second}]
  writes: []
  findings: [note delete-skipped]

- name: nothing shows which of one identity wrote last
  row: {identity: [name]}
  forceNew: [value]
  old: {name: b, id: k, inputs: *two}
  survivors: [{name: a, how: kept, id: k, inputs: *one}]
  writes: [create a]
  findings: [note delete-skipped]

- name: data is not created again to give it a value
  type: Database
  forceNew: [value]
  old: {name: b, id: k, inputs: *two}
  survivors: [{name: a, how: kept, id: k, inputs: *one, before: *two}]
  writes: []
  findings: [error change-not-applied]

- name: an echoed input that can be updated
  type: Schema
  old: {name: a, id: s, inputs: {name: s, cascade: true}}
  survivors: [{name: b, how: made, id: s, inputs: {name: s, cascade: false}}]
  writes: [update a]
  findings: [note delete-skipped]

- name: an echoed input that replaces, on data
  type: Database
  forceNew: [template]
  old: &t0 {name: a, id: d, inputs: {name: d, template: t0}}
  survivors: [&t1 {name: a, how: made, id: d, inputs: {name: d, template: t1}}]
  writes: []
  findings: [error object-left-behind]

- name: an update that fails is no reason to delete data
  type: Database
  fails: [update]
  old: *t0
  survivors: [*t1]
  writes: [update a]
  findings: [error object-left-behind]

- name: a row says what holds data
  row: {holdsData: true}
  forceNew: [template]
  old: *t0
  survivors: [*t1]
  writes: []
  findings: [error object-left-behind]

- name: an echoed input that replaces, on anything else
  forceNew: [value]
  old: {name: a, id: k, inputs: *one}
  survivors: [&erased {name: a, how: made, id: k, inputs: *two, after: gone}]
  writes: [delete a, create a]
  findings: [error object-restored]

- name: creating again loses nothing where a row says so
  row: {holdsData: false}
  forceNew: [value]
  old: {name: a, id: k, inputs: *one}
  survivors: [*erased]
  writes: [delete a, create a]
  findings: [warning object-restored]

- name: a file whose id is its hash has taken the old one's place
  type: File
  old: {name: a, id: h1, inputs: {path: f, content: x}, before: gone}
  survivors: [{name: a, how: made, id: h2, inputs: {path: f, content: y}}]
  writes: []
  findings: [note delete-skipped]

- name: a file that was edited by hand is still deleted
  type: File
  old: {name: a, id: h, inputs: {path: f, content: x}, before: gone}
  survivors: [{name: a, how: made, id: h, inputs: {path: g, content: x}}]
  writes: [delete a]
  findings: []

- name: nor does any other new file in its folder save it
  type: File
  old: {name: a, id: h1, inputs: {path: d/keys, content: x}, before: gone}
  survivors: [{name: b, how: made, id: h2, inputs: {path: d/notes, content: y}}]
  writes: [delete a]
  findings: []

- name: an old object that is slow to show is still deleted
  old: {name: a, id: "1", inputs: {group: g, name: x}, before: [gone, gone, {group: g, name: x}]}
  survivors: [{name: a, how: made, id: "2", inputs: {group: g, name: y}}]
  writes: [delete a]
  findings: []

- name: an overlapping grant is given back
  type: Grant
  old: &narrow {name: a, id: r_t1, inputs: {role: r, tables: [t1], rights: [read]}}
  survivors: [&wide {name: b, how: kept, id: r_t1_t2, inputs: {role: r, tables: [t1, t2], rights: [read]}, after: {role: r, tables: [t1, t2]}}]
  writes: [delete a, update b]
  findings: [warning object-restored]

- name: one that cannot be updated is granted again
  type: Grant
  forceNew: [rights]
  old: *narrow
  survivors: [*wide]
  writes: [delete a, create b]
  findings: [warning object-restored]

- name: a mend that fails
  type: Grant
  fails: [update]
  old: *narrow
  survivors: [*wide]
  writes: [delete a, update b]
  findings: [error object-erased]

- name: a delete that fails may have done harm too
  type: Grant
  fails: [delete]
  old: *narrow
  survivors: [*wide]
  writes: [delete a, update b]
  findings: [warning object-restored]

- name: the overlapping grant is found among many of one role
  type: Grant
  old: *narrow
  survivors: [{name: g$, copies: 100, how: kept, id: r_x$, inputs: {role: r, tables: [x$], rights: [read]}}, *wide]
  writes: [delete a, update b]
  findings: [warning object-restored]
  calls: 5

- name: an output of another resource may change
  old: {name: a, type: Membership, id: admins/kim, inputs: {group: admins, user: kim}}
  survivors: [{name: g, type: Group, how: kept, id: admins, inputs: {name: admins}, state: {name: admins, members: [kim]}, after: {name: admins}}]
  writes: [delete a]
  findings: []

- name: a soft delete shows only in an output, of another type
  old: {name: a, type: Generic, id: kv/app, inputs: {path: kv/app}}
  survivors:
    - name: b
      how: made
      id: kv/data/app
      inputs: {mount: kv, name: app}
      state: {mount: kv, name: app, metadata: {deletion_time: "", destroyed: "false"}}
      after: {mount: kv, name: app, metadata: {deletion_time: noon, destroyed: "false"}}
  writes: [delete a, create b]
  findings: [error object-restored]

- name: a parent is mended before its child
  old: {name: a, type: Mount, id: Apps, inputs: {path: Apps}}
  survivors:
    - {name: parent, type: Mount, how: made, id: apps, inputs: {path: apps}, after: gone}
    - {name: child, how: kept, id: apps/k, inputs: {mount: apps, name: k}, after: gone}
  writes: [delete a, create parent, create child]
  findings: [error object-restored, error object-restored]

- name: every child of a deleted parent is read back
  fails: [create]
  old: {name: a, type: Mount, id: apps, inputs: {path: apps}}
  survivors: [{name: c$, copies: 12, how: kept, id: apps/$, inputs: {mount: apps}}, {name: last, how: kept, id: apps/z, inputs: {mount: apps}, after: gone}]
  writes: [delete a, create last]
  findings: [error object-erased]

- name: a name that is also a common tag does not have everything read
  fails: [create]
  old: {name: a, type: Mount, id: prod, inputs: {path: prod}}
  survivors: [{name: t$, copies: 300, how: kept, id: t$, inputs: {stage: prod}}, {name: child, how: kept, id: prod/z, inputs: {mount: prod}, after: gone}]
  writes: [delete a, create child]
  findings: [error object-erased]
  calls: 100

- name: what was gone before the delete is not its doing
  old: {name: a, id: web/k, inputs: {repository: web, name: k}}
  survivors: [{name: b, how: kept, id: web/j, inputs: {repository: web, name: j}, before: gone}]
  writes: [delete a]
  findings: []

- name: a create that gives another id is undone
  creates: "3"
  old: &hook {name: a, id: "1", inputs: {url: u}}
  survivors: [{name: b, how: made, id: "2", inputs: {url: u}, after: gone, mended: gone}]
  writes: [delete a, create b, delete b]
  findings: [error object-erased]

- name: an id that is a mere label finds the object that was created again
  creates: "3"
  old: *hook
  survivors: [{name: b, how: made, id: "2", inputs: {url: u}, after: gone}]
  writes: [delete a, create b]
  findings: [error object-restored]

- name: a new object that is slow to show is waited for
  old: {name: a, id: k, inputs: *one}
  survivors: [{name: b, how: made, id: k, inputs: *one, before: [gone, gone, *one]}]
  writes: []
  findings: [note delete-skipped]

- name: one that never shows is not created a second time
  old: *hook
  survivors: [{name: b, how: made, id: "2", inputs: {url: u}, before: gone}]
  writes: [delete a]
  findings: [warning object-unconfirmed]

- name: one that is missing from a single read is not created a second time either
  old: *hook
  survivors: [{name: b, how: made, id: "2", inputs: {url: u}, after: [gone, gone, {url: u}]}]
  writes: [delete a]
  findings: []

- name: a Read that fails once is tried again
  old: {name: a, id: k, inputs: *one, before: [fail, *one]}
  survivors: [{name: b, how: made, id: k, inputs: *one}]
  writes: []
  findings: [note delete-skipped]

- name: a Read that fails skips nothing, and the run does not pass
  old: &failing {name: a, id: k, inputs: *one, before: fail}
  survivors: [&failingToo {name: b, how: made, id: k, inputs: *one, before: fail}]
  writes: [delete a]
  findings: [error object-unconfirmed]

- name: a Read that fails holds the delete of data back
  type: Bucket
  old: *failing
  survivors: [*failingToo]
  writes: []
  findings: [error object-left-behind]

- name: a Read that hangs is given up, and the wait is shown
  old: *hook
  survivors: [{name: b$, copies: 3, how: kept, id: x$, inputs: {url: u}, before: hang}]
  writes: [delete a]
  findings: [warning object-unconfirmed, warning object-unconfirmed, warning object-unconfirmed]
  says: is waiting

- name: a provider that has no Read
  old: {name: a, id: k, inputs: *one, before: unimplemented}
  survivors: [{name: b, how: made, id: k, inputs: *one, before: unimplemented}]
  writes: [delete a]
  findings: []

- name: a Read with side effects is not called
  row: {readBack: false}
  old: *hook
  survivors: [{name: b, how: made, id: "2", inputs: {url: u}}]
  writes: [delete a]
  findings: []
  calls: 0

- name: an identity needs no read
  row: {identity: [name], readBack: false}
  old: {name: a, id: "1", inputs: *one}
  survivors: [{name: a, how: made, id: "2", inputs: *two}]
  writes: []
  findings: [note delete-skipped]
  calls: 0

- name: what the old resource gave may be in force while the object cannot be read
  row: {identity: [name]}
  old: {name: a, id: k, inputs: *one}
  survivors: [{name: a, how: made, id: k, inputs: *two, before: fail}]
  writes: []
  findings: [error object-unconfirmed]

- name: an identity tells two objects of one id apart
  row: {identity: [name, region]}
  old: {name: a, id: k, inputs: *east, state: {name: k}}
  survivors: [{name: a, how: made, id: k, inputs: *west, state: {name: k}}]
  writes: [delete a]
  findings: []

- name: an identity that the server contradicts leaves no access behind
  row: {identity: [user]}
  old: &web {name: a, id: "web:kim", inputs: {repository: web, user: kim}}
  survivors: [&api {name: a, how: made, id: "api:kim", inputs: {repository: api, user: kim}}]
  writes: [delete a]
  findings: [warning identity-incomplete]

- name: an identity that the server bears out, though the ids differ
  row: {identity: [user]}
  old: {<<: *web, before: {repository: api, user: kim}}
  survivors: [*api]
  writes: []
  findings: [note delete-skipped]

- name: an identity that cannot be checked
  row: {identity: [user]}
  old: {<<: *web, before: fail}
  survivors: [*api]
  writes: []
  findings: [error object-left-behind]

- name: a rename among 500 keeps the object
  old: {name: a, id: web/k, inputs: {repository: web, name: k}}
  survivors:
    - &crowd {name: s$, copies: 500, how: kept, id: web/n$, inputs: {repository: web, name: n$}}
    - {name: b, how: made, id: web/k, inputs: {repository: web, name: k}}
  writes: []
  findings: [note delete-skipped]
  calls: 2

- name: a rename among 500 makes a new object
  old: {name: a, id: web/k, inputs: {repository: web, name: k, value: v}}
  survivors: [*crowd, {name: b, how: made, id: web/j, inputs: {repository: web, name: j, value: v}}]
  writes: [delete a]
  findings: []
  calls: 3

- name: a rename among 500 that all have one id
  type: Password
  old: {name: a, id: none, inputs: {length: 9}, state: {length: 9, result: old}}
  survivors:
    - {name: p$, copies: 500, how: kept, id: none, inputs: {length: 9}, state: {length: 9, result: r$}}
    - {name: b, how: made, id: none, inputs: {length: 9}, state: {length: 9, result: new}}
  writes: [delete a]
  findings: []
  calls: 4

- name: one of 30 that are all replaced
  type: Password
  old: {name: p7, id: none, inputs: {length: 8}, state: {length: 8, result: old}}
  survivors: [{name: p$, copies: 30, how: made, id: none, inputs: {length: 9}, state: {length: 9, result: r$}}]
  writes: [delete p7]
  findings: []
  calls: 4
