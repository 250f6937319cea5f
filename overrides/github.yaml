# For pulumi-github. The facts in the rows with an exact name are built into Overbridge: see docs/run.md.
# There is no server to test against, so each row cites the source of terraform-provider-github. An identity is the
# inputs that the delete passes to GitHub.
# Deleting first destroys the old object and whatever it holds, so only a resource that holds nothing,
# and whose create GitHub refuses, has such a row.
version: 1
resources:
  # Each create below is a put, so the trailing delete would erase the new object.
  github_actions_secret:
    reason: In v6.13.0, create calls Actions.CreateOrUpdateRepoSecret, and delete DeleteRepoSecret.
    identity: [repository, secret_name]
    compare: &anyCase {secret_name: ignoreCase} # GitHub ignores the case of a secret's name.
  github_actions_environment_secret:
    reason: In v6.13.0, create calls Actions.CreateOrUpdateEnvSecret, and delete DeleteEnvSecret.
    identity: [repository, environment, secret_name]
    compare: *anyCase
  github_actions_organization_secret:
    reason: In v6.13.0, create calls Actions.CreateOrUpdateOrgSecret, and delete DeleteOrgSecret.
    identity: [secret_name]
    compare: *anyCase
  github_codespaces_secret:
    reason: In v6.13.0, create calls Codespaces.CreateOrUpdateRepoSecret, and delete DeleteRepoSecret.
    identity: [repository, secret_name]
    compare: *anyCase
  github_codespaces_organization_secret:
    reason: In v6.13.0, create calls Codespaces.CreateOrUpdateOrgSecret, and delete DeleteOrgSecret.
    identity: [secret_name]
    compare: *anyCase
  github_codespaces_user_secret:
    reason: In v6.13.0, create calls Codespaces.CreateOrUpdateUserSecret, and delete DeleteUserSecret.
    identity: [secret_name]
    compare: *anyCase
  github_dependabot_secret:
    reason: In v6.13.0, create calls Dependabot.CreateOrUpdateRepoSecret, and delete DeleteRepoSecret.
    identity: [repository, secret_name]
    compare: *anyCase
  github_dependabot_organization_secret:
    reason: In v6.13.0, create calls Dependabot.CreateOrUpdateOrgSecret, and delete DeleteOrgSecret.
    identity: [secret_name]
    compare: *anyCase
  github_membership:
    reason: In v6.13.0, create calls Organizations.EditOrgMembership, and delete RemoveOrgMembership.
    identity: [username]
  github_team_membership:
    reason: In v6.13.0, create calls Teams.AddTeamMembershipByID, and delete RemoveTeamMembershipByID.
    identity: [team_id, username]
    holdsData: false
  github_organization_role_team:
    reason: In v6.13.0, create calls Organizations.AssignOrgRoleToTeam, and delete RemoveOrgRoleFromTeam.
    identity: [team_slug, role_id]
    holdsData: false
  github_organization_role_team_assignment:
    reason: In v6.13.0, create calls Organizations.AssignOrgRoleToTeam, and delete RemoveOrgRoleFromTeam.
    identity: [team_slug, role_id]
    holdsData: false
  github_organization_role_user:
    reason: In v6.13.0, create calls Organizations.AssignOrgRoleToUser, and delete RemoveOrgRoleFromUser.
    identity: [login, role_id]
    holdsData: false
  github_emu_group_mapping:
    reason: In v6.13.0, create calls Teams.UpdateConnectedExternalGroup, and delete RemoveConnectedExternalGroup with the team alone.
    identity: [team_slug]
  github_actions_organization_workflow_permissions:
    reason: In v6.13.0, create calls Actions.UpdateDefaultWorkflowPermissionsInOrganization, and delete calls it with the defaults.
    identity: [organization_slug]
    holdsData: false
  github_enterprise_actions_permissions:
    reason: In v6.13.0, create calls Actions.UpdateActionsPermissionsInEnterprise, and delete calls it with the defaults.
    identity: [enterprise_slug]
    holdsData: false
  github_enterprise_actions_workflow_permissions:
    reason: In v6.13.0, create calls Actions.UpdateDefaultWorkflowPermissionsInEnterprise, and delete calls it with the defaults.
    identity: [enterprise_slug]
    holdsData: false
  github_repository_collaborator:
    reason: In v6.13.0, create calls Repositories.AddCollaborator, and delete RemoveCollaborator, which removes forks too.
    identity: [repository, username]
  github_repository_custom_property:
    reason: In v6.13.0, create calls Repositories.CreateOrUpdateCustomProperties, and delete calls it with no value.
    identity: [repository, property_name]
    holdsData: false
  github_repository_environment:
    reason: In v6.13.0, create calls Repositories.CreateUpdateEnvironment, and delete DeleteEnvironment.
    identity: [repository, environment]
  github_branch_protection_v3:
    reason: In v6.13.0, create calls Repositories.UpdateBranchProtection, and delete RemoveBranchProtection.
    identity: [repository, branch]
    holdsData: false
  github_team_sync_group_mapping:
    reason: In v6.13.0, create calls Teams.CreateOrUpdateIDPGroupConnectionsBySlug, and delete calls it with no groups.
    identity: [team_slug]
    holdsData: false

  # GitHub refuses a second variable of one name.
  github_actions_variable:
    reason: In v6.13.0, create calls Actions.CreateRepoVariable, and delete DeleteRepoVariable.
    identity: [repository, variable_name]
    holdsData: false
  github_actions_environment_variable:
    reason: In v6.13.0, create calls Actions.CreateEnvVariable, and delete DeleteEnvVariable.
    identity: [repository, environment, variable_name]
    holdsData: false
  github_actions_organization_variable:
    reason: In v6.13.0, create calls Actions.CreateOrgVariable, and delete DeleteOrgVariable.
    identity: [variable_name]
    holdsData: false

  # pulumi-github marks this field with the bridge's ForceNew override, which replaces nothing.
  "github_*_organization_secret":
    reason: The docs promise that a new list of repositories replaces the secret. This row makes it so.
    forceNew: [selected_repository_ids]

  # For the next three, creating first only fails. Their rows trade that for a short gap in service.
  github_repository_deploy_key:
    reason: In v6.13.0, create calls Repositories.CreateKey. GitHub refuses a key that any repository already has.
    exclusive: [key]
    deleteBeforeReplace: {when: clash}

  github_repository_autolink_reference:
    reason: In v6.13.0, create calls Repositories.AddAutolink. GitHub refuses a second autolink with the same prefix.
    exclusive: [[repository, key_prefix]]
    deleteBeforeReplace: {when: clash}

  github_user_ssh_key:
    reason: In v6.13.0, a new title calls Users.CreateKey again. GitHub refuses a key that is already in use.
    exclusive: [key]
    deleteBeforeReplace: {when: clash}

  github_repository: {holdsData: true, reason: "In v6.13.0, delete calls Repositories.Delete, unless it is told to archive."}
  github_branch: {holdsData: true, reason: "In v6.13.0, delete calls Git.DeleteRef, whatever commits the branch has."}
  github_release: {holdsData: true, reason: "In v6.13.0, delete calls Repositories.DeleteRelease, which takes its assets."}

x-built-in:
  overwrites:
    - github_actions_environment_secret
    - github_actions_organization_secret
    - github_actions_organization_workflow_permissions
    - github_actions_secret
    - github_branch_protection_v3
    - github_codespaces_organization_secret
    - github_codespaces_secret
    - github_codespaces_user_secret
    - github_dependabot_organization_secret
    - github_dependabot_secret
    - github_emu_group_mapping
    - github_enterprise_actions_permissions
    - github_enterprise_actions_workflow_permissions
    - github_membership
    - github_organization_role_team
    - github_organization_role_team_assignment
    - github_organization_role_user
    - github_repository_collaborator
    - github_repository_custom_property
    - github_repository_environment
    - github_team_membership
    - github_team_sync_group_mapping

accept:
  - rule: duplicate-create
    resource: github_branch
    reason: >-
      A branch holds commits, which no replacement carries over.
      Programs should protect a branch, or ignore changes to its source.
