# With disable_read, no Read shows that the two are one secret. The built-in identity does.
family: vault
steps:
  - program: [{name: before, kind: unread-secret, choices: {name: a, text: one}}]
  - program: [{name: after, kind: unread-secret, choices: {name: a, text: two}}]
