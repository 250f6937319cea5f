# Rows for the erase guard, with nothing else that could save an object.
version: 1
resources:
  demo_secret:
    identity: [secret_name]
  demo_token:
    identity: [token_name]
  demo_collaborator:
    identity: [repository, username]
  demo_user:
    identity: [login]
  demo_variable:
    reason: Its id is the name alone, so this identity can change while the id stays.
    identity: [variable_name, value]
    forceNew: [value]
