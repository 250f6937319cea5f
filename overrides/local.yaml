# For terraform-provider-local. The facts here are built into Overbridge: see docs/run.md.
version: 1
resources:
  # A file's id is a hash of its content, so the id neither tells two files apart nor shows that they are one.
  local_file: &file
    reason: Checked with terraform-provider-local 2.9.0 on a file system. The inputs give all of the file.
    identity: [filename]
    holdsData: false
  local_sensitive_file: *file

x-built-in:
  overwrites: [local_file, local_sensitive_file]
  # Writing over a file keeps its mode, and Read does not look at it.
  onlyWhenNew: [file_permission]
