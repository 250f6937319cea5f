# IdentityCheck.java and IdentityExamples.java say what the keys mean.
server: files
unchecked: [content_base64, sensitive_content, source] # Other ways to give the content.
types:
  local_file: &file
    inputs: {filename: <folder>/<name>, content: one}
    other: {content: two, file_permission: "0600", directory_permission: "0700"}
  local_sensitive_file: *file
