# For pulumi-github. Each row was checked against the source of terraform-provider-github.
version: 1
resources:
  github_actions_organization_secret:
    reason: The secret is stored with a PUT under its name, so the trailing delete would erase the new value.
    forceNew: [selected_repository_ids]
    deleteBeforeReplace: true

  github_codespaces_organization_secret:
    reason: The secret is stored with a PUT under its name, so the trailing delete would erase the new value.
    forceNew: [selected_repository_ids]
    deleteBeforeReplace: true

  github_dependabot_organization_secret:
    reason: The secret is stored with a PUT under its name, so the trailing delete would erase the new value.
    forceNew: [selected_repository_ids]
    deleteBeforeReplace: true

  github_codespaces_user_secret:
    reason: The secret is stored with a PUT under its name, so the trailing delete would erase the new value.
    forceNew: [selected_repository_ids]
    deleteBeforeReplace: true

  "github_*_secret":
    reason: The secret is stored with a PUT under its name, so the trailing delete would erase the new value.
    deleteBeforeReplace: true

  github_repository_collaborator:
    reason: A new permission is granted to the same user, so the trailing delete would remove the user.
    deleteBeforeReplace: true

  github_repository_deploy_key:
    reason: GitHub refuses a key that is already in use.
    deleteBeforeReplace: true

  github_repository_autolink_reference:
    reason: GitHub refuses a second autolink with the same prefix.
    deleteBeforeReplace: true
