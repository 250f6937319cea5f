# For pulumi-pagerduty. The rows were checked against the source and the docs of
# terraform-provider-pagerduty. Its Plugin Framework resources have no replace marks in the schema.
version: 1
resources:
  pagerduty_schedule:
    reason: The server fills in teams, and upstream reads them back without marking the field as computed.
    ignoreWhenUnset: [teams]

  pagerduty_service_custom_field:
    reason: A new type replaces the field, whose name and display name must be unique in the account.
    deleteBeforeReplace: [data_type, field_type]

  pagerduty_incident_type_custom_field:
    reason: A new type replaces the field under the same name, in the same incident type.
    deleteBeforeReplace: [data_type, field_type]

  pagerduty_service_integration:
    reason: A new email filter replaces the integration, and its email address must be unique.
    deleteBeforeReplace: [email_filter]
