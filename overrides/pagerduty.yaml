# For pulumi-pagerduty. The rows were checked against the source and the docs of
# terraform-provider-pagerduty. Its Plugin Framework resources have no replace marks in the schema.
version: 1
resources:
  pagerduty_schedule:
    reason: The server fills in teams, and upstream reads them back without marking the field as computed.
    ignoreWhenUnset: [teams]

  # Each identity is the documented import id. It saves the link from a forced replacement or a rename.
  pagerduty_automation_actions_action_service_association: {identity: [action_id, service_id]}
  pagerduty_automation_actions_action_team_association: {identity: [action_id, team_id]}
  pagerduty_automation_actions_runner_team_association: {identity: [runner_id, team_id]}

# Three resources can clash with their replacements, and have no deleteBeforeReplace row on purpose. A
# refused create is harmless, and deleting first destroys the old object and whatever it holds:
#   pagerduty_service_custom_field        the field's value on every service
#   pagerduty_incident_type_custom_field  the field's value on every incident
#   pagerduty_service_integration         the key that senders use, which the server makes up
