# For pulumi-github. The rows were checked against the source of terraform-provider-github.
# Deleting first destroys the old object and whatever it holds, so only a resource that holds nothing,
# and whose create GitHub refuses, has such a row.
version: 1
resources:
  # Each create below is a put, so the trailing delete would erase the new object. An identity is the
  # inputs that upstream's delete goes by.
  "github_*_secret":
    reason: GitHub ignores the case of a secret's name.
    compare: {secret_name: ignoreCase}
  github_actions_secret: {identity: [repository, secret_name]}
  github_actions_environment_secret: {identity: [repository, environment, secret_name]}
  github_actions_organization_secret: {identity: [secret_name]}
  github_codespaces_secret: {identity: [repository, secret_name]}
  github_codespaces_organization_secret: {identity: [secret_name]}
  github_codespaces_user_secret: {identity: [secret_name]}
  github_dependabot_secret: {identity: [repository, secret_name]}
  github_dependabot_organization_secret: {identity: [secret_name]}
  github_membership: {identity: [username]}
  github_team_membership: {identity: [team_id, username]}
  github_organization_role_team_assignment: {identity: [team_slug, role_id]}
  github_emu_group_mapping: {identity: [team_slug]} # A team has one group, and the delete names the team alone.
  github_actions_organization_workflow_permissions: {identity: [organization_slug]}
  github_enterprise_actions_permissions: {identity: [enterprise_slug]}
  github_enterprise_actions_workflow_permissions: {identity: [enterprise_slug]}

  # pulumi-github marks this field with the bridge's ForceNew override, which replaces nothing.
  "github_*_organization_secret":
    reason: The docs promise that a new list of repositories replaces the secret. This row makes it so.
    forceNew: [selected_repository_ids]

  github_repository_collaborator:
    reason: A new permission goes to the same user, so the trailing delete would remove the user and their forks.
    identity: [repository, username]

  # For the next three, creating first only fails. Their rows trade that for a short gap in service.
  github_repository_deploy_key:
    reason: GitHub refuses a key that is already in use, whatever its title and whichever repository has it.
    exclusive: [key]
    deleteBeforeReplace: {when: clash}

  github_repository_autolink_reference:
    reason: GitHub refuses a second autolink with the same prefix.
    exclusive: [[repository, key_prefix]]
    deleteBeforeReplace: {when: clash}

  github_user_ssh_key:
    reason: A new title uploads the same key again, and GitHub refuses a key that is already in use.
    exclusive: [key]
    deleteBeforeReplace: {when: clash}

  github_team_sync_group_mapping:
    reason: Create sets the team's groups and delete empties them, so the team would be left with none.
    identity: [team_slug]

  github_repository_custom_property:
    reason: Create sets the property's value and delete clears it, whatever type the program gives it.
    identity: [repository, property_name]

  github_repository: {holdsData: true}
  github_branch: {holdsData: true}

accept:
  - rule: duplicate-create
    resource: github_branch
    reason: >-
      A branch holds commits, which no replacement carries over.
      Programs should protect a branch, or ignore changes to its source.
