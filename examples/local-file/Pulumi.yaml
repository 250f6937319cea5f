name: app
runtime: yaml
config:
  text: {default: first}
resources:
  note:
    type: local:File
    properties:
      filename: note.txt
      content: ${text}
