# Family.java and Kind.java say what the keys mean. A request is the path of a file.
providers:
  local: {}
  random: {}
refused: {type: local_file, inputs: {filename: /dev/null/file, content: nothing}}
kinds:
  # A file's id is a hash of its content, so two files share one.
  file:
    type: ${type}
    weight: 6
    identity: {file: [a, b, c, d, e]}
    forms: {spelling: ["${file}", "./${file}"]}
    values: {content: [one, two], mode: ["0600", "0640"], type: [local_file, local_file, local_sensitive_file]}
    inputs: {filename: "${folder}/${p}/${spelling}", content: "${content}", filePermission: "${mode}"}
    look: ${folder}/${p}/${file}
  # These have no remote object. Their ids are constant, or one of two.
  password:
    type: random_password
    weight: 2
    identity: {keeper: [a, b, c]}
    values: {length: [12, 16]}
    inputs: {length: "${length}", keepers: {for: "${keeper}"}}
  integer:
    type: random_integer
    identity: {keeper: [a, b, c]}
    values: {max: [1, 2]}
    inputs: {min: 1, max: "${max}", keepers: {for: "${keeper}"}}
  shuffle:
    type: random_shuffle
    identity: {keeper: [a, b, c]}
    values: {last: [y, z]}
    inputs: {inputs: [x, "${last}"], keepers: {for: "${keeper}"}}
