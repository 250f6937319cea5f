# For terraform-provider-aws. The facts here are built into Overbridge: see docs/run.md.
#
# A bucket's name is global, as those of IAM and Route 53 are, so their identities have no region.
# aws_instance has no holdsData on purpose: most are made again from an image, and each new image would stop a run.
# If yours keep data on their own disks, give them the row.
version: 1
x-checks:
  - &moto The identity was checked with terraform-provider-aws 6.46.0 on moto 5.2.7, and not on AWS itself.
  - &docs Model-labelled, from the resource list of terraform-provider-aws 6.46.0 and what the service stores.

resources:
  aws_api_gateway_gateway_response: {identity: [rest_api_id, response_type, region], holdsData: false, reason: *moto}
  aws_api_gateway_method: {identity: [rest_api_id, resource_id, http_method, region], reason: *moto}
  aws_backup_vault: {identity: [name, region], holdsData: true, reason: *moto}
  # It is global on AWS and regional on moto, so no identity could be checked.
  aws_cloudwatch_dashboard: {holdsData: false, reason: *docs}
  aws_cloudwatch_event_archive: {identity: [name, region], holdsData: true, reason: *moto}
  aws_cloudwatch_event_bus: {identity: [name, region], reason: *moto}
  aws_cloudwatch_event_bus_policy: {identity: [event_bus_name, region], holdsData: false, reason: *moto}
  aws_cloudwatch_event_rule: {identity: [event_bus_name, name, region], holdsData: false, reason: *moto}
  aws_cloudwatch_event_target: {identity: [event_bus_name, rule, target_id, region], holdsData: false, reason: *moto}
  aws_cloudwatch_log_destination: {identity: [name, region], reason: *moto}
  aws_cloudwatch_log_group: {identity: [name, region], holdsData: true, reason: *moto}
  aws_cloudwatch_log_stream: {identity: [log_group_name, name, region], holdsData: true, reason: *moto}
  aws_cloudwatch_log_subscription_filter: {identity: [log_group_name, name, region], holdsData: false, reason: *moto}
  aws_cloudwatch_metric_alarm: {identity: [alarm_name, region], holdsData: false, reason: *moto}
  aws_cognito_identity_provider: {identity: [user_pool_id, provider_name, region], reason: *moto}
  aws_cognito_user_group: {identity: [user_pool_id, name, region], reason: *moto}
  aws_cognito_user_in_group: {identity: [user_pool_id, group_name, username, region], holdsData: false, reason: *moto}
  aws_db_parameter_group: {identity: [name, region], holdsData: false, reason: *moto}
  aws_dynamodb_resource_policy: {identity: [resource_arn, region], holdsData: false, reason: *moto}
  aws_dynamodb_table: {identity: [name, region], holdsData: true, reason: *moto}
  aws_dynamodb_tag: {identity: [resource_arn, key, region], holdsData: false, reason: *moto}
  aws_ec2_tag: {identity: [resource_id, key, region], holdsData: false, reason: *moto}
  aws_ecr_lifecycle_policy: {identity: [repository, region], holdsData: false, reason: *moto}
  aws_ecr_registry_policy: {identity: [region], holdsData: false, reason: *moto}
  aws_ecr_repository: {identity: [name, region], holdsData: true, reason: *moto}
  aws_ecr_repository_policy: {identity: [repository, region], holdsData: false, reason: *moto}
  aws_ecs_cluster: {identity: [name, region], holdsData: false, reason: *moto}
  aws_glue_catalog_database: {identity: [catalog_id, name, region], holdsData: true, reason: *moto}
  aws_glue_catalog_table: {identity: [catalog_id, database_name, name, region], holdsData: true, reason: *moto}
  aws_iam_account_password_policy: {identity: [], holdsData: false, reason: *moto}
  aws_iam_group: {identity: [name], reason: *moto}
  aws_iam_group_policy: {identity: [group, name], holdsData: false, reason: *moto}
  aws_iam_group_policy_attachment: {identity: [group, policy_arn], holdsData: false, reason: *moto}
  aws_iam_instance_profile: {identity: [name], reason: *moto}
  aws_iam_role: {identity: [name], reason: *moto}
  aws_iam_role_policy: {identity: [role, name], holdsData: false, reason: *moto}
  aws_iam_role_policy_attachment: {identity: [role, policy_arn], holdsData: false, reason: *moto}
  aws_iam_user: {identity: [name], reason: *moto}
  aws_iam_user_policy: {identity: [user, name], holdsData: false, reason: *moto}
  aws_iam_user_policy_attachment: {identity: [user, policy_arn], holdsData: false, reason: *moto}
  aws_kinesis_stream: {identity: [name, region], holdsData: true, reason: *moto}
  aws_kms_alias: {identity: [name, region], holdsData: false, reason: *moto}
  aws_lambda_alias: {identity: [function_name, name, region], reason: *moto}
  aws_network_acl_rule: {identity: [network_acl_id, rule_number, egress, region], holdsData: false, reason: *moto}
  aws_route53_record: {identity: [zone_id, name, type, set_identifier], holdsData: false, reason: *moto}
  aws_s3_bucket: {identity: [bucket], holdsData: true, reason: *moto}
  aws_s3_bucket_cors_configuration: {identity: [bucket], holdsData: false, reason: *moto}
  aws_s3_bucket_notification: {identity: [bucket], holdsData: false, reason: *moto}
  aws_s3_bucket_ownership_controls: {identity: [bucket], holdsData: false, reason: *moto}
  aws_s3_bucket_policy: {identity: [bucket], holdsData: false, reason: *moto}
  aws_s3_bucket_public_access_block: {identity: [bucket], holdsData: false, reason: *moto}
  aws_s3_bucket_server_side_encryption_configuration: {identity: [bucket], holdsData: false, reason: *moto}
  aws_s3_bucket_versioning: {identity: [bucket], holdsData: false, reason: *moto}
  aws_s3_bucket_website_configuration: {identity: [bucket], holdsData: false, reason: *moto}
  aws_s3_object: {identity: [bucket, key], reason: *moto}
  aws_scheduler_schedule: {identity: [group_name, name, region], holdsData: false, reason: *moto}
  aws_secretsmanager_secret: {identity: [name, region], holdsData: true, reason: *moto}
  aws_secretsmanager_secret_policy: {identity: [secret_arn, region], holdsData: false, reason: *moto}
  aws_secretsmanager_tag: {identity: [secret_id, key, region], holdsData: false, reason: *moto}
  aws_ses_configuration_set: {identity: [name, region], reason: *moto}
  aws_ses_domain_identity: {identity: [domain, region], reason: *moto}
  aws_ses_email_identity: {identity: [email, region], reason: *moto}
  aws_ses_template: {identity: [name, region], holdsData: false, reason: *moto}
  aws_sns_topic: {identity: [name, region], holdsData: true, reason: *moto}
  aws_sns_topic_policy: {identity: [arn, region], holdsData: false, reason: *moto}
  aws_sqs_queue: {identity: [name, region], holdsData: true, reason: *moto}
  aws_sqs_queue_policy: {identity: [queue_url, region], holdsData: false, reason: *moto}
  aws_ssm_document: {identity: [name, region], reason: *moto}
  aws_ssm_parameter: {identity: [name, region], holdsData: true, reason: *moto}

  # These store what no program can put back: records, files, images, messages, keys, accounts or their snapshots.
  aws_acmpca_certificate_authority: {holdsData: true, reason: *docs}
  aws_ami: {holdsData: true, reason: *docs}
  aws_ami_copy: {holdsData: true, reason: *docs}
  aws_ami_from_instance: {holdsData: true, reason: *docs}
  aws_athena_database: {holdsData: true, reason: *docs}
  aws_auditmanager_assessment: {holdsData: true, reason: *docs}
  aws_auditmanager_assessment_report: {holdsData: true, reason: *docs}
  aws_backup_logically_air_gapped_vault: {holdsData: true, reason: *docs}
  aws_bedrock_custom_model: {holdsData: true, reason: *docs}
  aws_bedrockagent_data_source: {holdsData: true, reason: *docs}
  aws_bedrockagent_knowledge_base: {holdsData: true, reason: *docs}
  aws_bedrockagentcore_memory: {holdsData: true, reason: *docs}
  aws_bedrockagentcore_memory_strategy: {holdsData: true, reason: *docs}
  aws_cloud9_environment_ec2: {holdsData: true, reason: *docs}
  aws_cloudfront_key_value_store: {holdsData: true, reason: *docs}
  aws_cloudhsm_v2_cluster: {holdsData: true, reason: *docs}
  aws_cloudsearch_domain: {holdsData: true, reason: *docs}
  aws_cloudtrail_event_data_store: {holdsData: true, reason: *docs}
  aws_codeartifact_domain: {holdsData: true, reason: *docs}
  aws_codeartifact_repository: {holdsData: true, reason: *docs}
  aws_codebuild_report_group: {holdsData: true, reason: *docs}
  aws_codecatalyst_dev_environment: {holdsData: true, reason: *docs}
  aws_codecatalyst_project: {holdsData: true, reason: *docs}
  aws_codecatalyst_source_repository: {holdsData: true, reason: *docs}
  aws_codecommit_repository: {holdsData: true, reason: *docs}
  aws_cognito_identity_pool: {holdsData: true, reason: *docs}
  aws_cognito_user: {holdsData: true, reason: *docs}
  aws_cognito_user_pool: {holdsData: true, reason: *docs}
  aws_comprehend_document_classifier: {holdsData: true, reason: *docs}
  aws_comprehend_entity_recognizer: {holdsData: true, reason: *docs}
  aws_connect_instance: {holdsData: true, reason: *docs}
  aws_customerprofiles_domain: {holdsData: true, reason: *docs}
  aws_dataexchange_data_set: {holdsData: true, reason: *docs}
  aws_dataexchange_revision: {holdsData: true, reason: *docs}
  aws_dataexchange_revision_assets: {holdsData: true, reason: *docs}
  aws_datazone_domain: {holdsData: true, reason: *docs}
  aws_datazone_project: {holdsData: true, reason: *docs}
  aws_db_cluster_snapshot: {holdsData: true, reason: *docs}
  aws_db_instance: {holdsData: true, reason: *docs}
  aws_db_instance_automated_backups_replication: {holdsData: true, reason: *docs}
  aws_db_snapshot: {holdsData: true, reason: *docs}
  aws_db_snapshot_copy: {holdsData: true, reason: *docs}
  aws_detective_graph: {holdsData: true, reason: *docs}
  aws_directory_service_directory: {holdsData: true, reason: *docs}
  aws_docdb_cluster: {holdsData: true, reason: *docs}
  aws_docdb_cluster_snapshot: {holdsData: true, reason: *docs}
  aws_docdbelastic_cluster: {holdsData: true, reason: *docs}
  aws_dsql_cluster: {holdsData: true, reason: *docs}
  aws_ebs_snapshot: {holdsData: true, reason: *docs}
  aws_ebs_snapshot_copy: {holdsData: true, reason: *docs}
  aws_ebs_snapshot_import: {holdsData: true, reason: *docs}
  aws_ebs_volume: {holdsData: true, reason: *docs}
  aws_ebs_volume_copy: {holdsData: true, reason: *docs}
  aws_ecrpublic_repository: {holdsData: true, reason: *docs}
  aws_efs_file_system: {holdsData: true, reason: *docs}
  aws_eks_cluster: {holdsData: true, reason: *docs}
  aws_elasticache_cluster: {holdsData: true, reason: *docs}
  aws_elasticache_replication_group: {holdsData: true, reason: *docs}
  aws_elasticache_serverless_cache: {holdsData: true, reason: *docs}
  aws_elasticsearch_domain: {holdsData: true, reason: *docs}
  aws_emr_cluster: {holdsData: true, reason: *docs}
  aws_evidently_project: {holdsData: true, reason: *docs}
  aws_finspace_kx_cluster: {holdsData: true, reason: *docs}
  aws_finspace_kx_database: {holdsData: true, reason: *docs}
  aws_finspace_kx_environment: {holdsData: true, reason: *docs}
  aws_finspace_kx_volume: {holdsData: true, reason: *docs}
  aws_fsx_backup: {holdsData: true, reason: *docs}
  aws_fsx_file_cache: {holdsData: true, reason: *docs}
  aws_fsx_lustre_file_system: {holdsData: true, reason: *docs}
  aws_fsx_ontap_file_system: {holdsData: true, reason: *docs}
  aws_fsx_ontap_storage_virtual_machine: {holdsData: true, reason: *docs}
  aws_fsx_ontap_volume: {holdsData: true, reason: *docs}
  aws_fsx_openzfs_file_system: {holdsData: true, reason: *docs}
  aws_fsx_openzfs_snapshot: {holdsData: true, reason: *docs}
  aws_fsx_openzfs_volume: {holdsData: true, reason: *docs}
  aws_fsx_windows_file_system: {holdsData: true, reason: *docs}
  aws_glacier_vault: {holdsData: true, reason: *docs}
  aws_glue_catalog: {holdsData: true, reason: *docs}
  aws_glue_registry: {holdsData: true, reason: *docs}
  aws_glue_schema: {holdsData: true, reason: *docs}
  aws_grafana_workspace: {holdsData: true, reason: *docs}
  aws_guardduty_detector: {holdsData: true, reason: *docs}
  aws_kendra_data_source: {holdsData: true, reason: *docs}
  aws_kendra_index: {holdsData: true, reason: *docs}
  aws_keyspaces_keyspace: {holdsData: true, reason: *docs}
  aws_keyspaces_table: {holdsData: true, reason: *docs}
  aws_kinesis_video_stream: {holdsData: true, reason: *docs}
  aws_kinesisanalyticsv2_application: {holdsData: true, reason: *docs}
  aws_kinesisanalyticsv2_application_snapshot: {holdsData: true, reason: *docs}
  aws_kms_external_key: {holdsData: true, reason: *docs}
  aws_kms_key: {holdsData: true, reason: *docs}
  aws_kms_replica_external_key: {holdsData: true, reason: *docs}
  aws_kms_replica_key: {holdsData: true, reason: *docs}
  aws_lightsail_bucket: {holdsData: true, reason: *docs}
  aws_lightsail_database: {holdsData: true, reason: *docs}
  aws_lightsail_disk: {holdsData: true, reason: *docs}
  aws_lightsail_instance: {holdsData: true, reason: *docs}
  aws_location_geofence_collection: {holdsData: true, reason: *docs}
  aws_location_tracker: {holdsData: true, reason: *docs}
  aws_macie2_account: {holdsData: true, reason: *docs}
  aws_media_store_container: {holdsData: true, reason: *docs}
  aws_memorydb_cluster: {holdsData: true, reason: *docs}
  aws_memorydb_multi_region_cluster: {holdsData: true, reason: *docs}
  aws_memorydb_snapshot: {holdsData: true, reason: *docs}
  aws_mq_broker: {holdsData: true, reason: *docs}
  aws_msk_cluster: {holdsData: true, reason: *docs}
  aws_msk_serverless_cluster: {holdsData: true, reason: *docs}
  aws_msk_topic: {holdsData: true, reason: *docs}
  aws_mwaa_environment: {holdsData: true, reason: *docs}
  aws_neptune_cluster: {holdsData: true, reason: *docs}
  aws_neptune_cluster_snapshot: {holdsData: true, reason: *docs}
  aws_neptunegraph_graph: {holdsData: true, reason: *docs}
  aws_odb_cloud_autonomous_vm_cluster: {holdsData: true, reason: *docs}
  aws_odb_cloud_exadata_infrastructure: {holdsData: true, reason: *docs}
  aws_odb_cloud_vm_cluster: {holdsData: true, reason: *docs}
  aws_opensearch_domain: {holdsData: true, reason: *docs}
  aws_opensearchserverless_collection: {holdsData: true, reason: *docs}
  aws_organizations_account: {holdsData: true, reason: *docs}
  aws_paymentcryptography_key: {holdsData: true, reason: *docs}
  aws_pinpoint_app: {holdsData: true, reason: *docs}
  aws_pinpointsmsvoicev2_opt_out_list: {holdsData: true, reason: *docs}
  aws_prometheus_workspace: {holdsData: true, reason: *docs}
  aws_qbusiness_application: {holdsData: true, reason: *docs}
  aws_qldb_ledger: {holdsData: true, reason: *docs}
  aws_quicksight_account_subscription: {holdsData: true, reason: *docs}
  aws_quicksight_namespace: {holdsData: true, reason: *docs}
  aws_rds_cluster: {holdsData: true, reason: *docs}
  aws_rds_cluster_snapshot_copy: {holdsData: true, reason: *docs}
  aws_rds_shard_group: {holdsData: true, reason: *docs}
  aws_redshift_cluster: {holdsData: true, reason: *docs}
  aws_redshift_cluster_snapshot: {holdsData: true, reason: *docs}
  aws_redshiftserverless_namespace: {holdsData: true, reason: *docs}
  aws_redshiftserverless_snapshot: {holdsData: true, reason: *docs}
  aws_rekognition_collection: {holdsData: true, reason: *docs}
  aws_rekognition_project: {holdsData: true, reason: *docs}
  aws_route53_zone: {holdsData: true, reason: *docs}
  aws_route53domains_domain: {holdsData: true, reason: *docs}
  aws_rum_app_monitor: {holdsData: true, reason: *docs}
  aws_s3_directory_bucket: {holdsData: true, reason: *docs}
  aws_s3control_bucket: {holdsData: true, reason: *docs}
  aws_s3files_file_system: {holdsData: true, reason: *docs}
  aws_s3tables_table: {holdsData: true, reason: *docs}
  aws_s3tables_table_bucket: {holdsData: true, reason: *docs}
  aws_s3vectors_index: {holdsData: true, reason: *docs}
  aws_s3vectors_vector_bucket: {holdsData: true, reason: *docs}
  aws_sagemaker_domain: {holdsData: true, reason: *docs}
  aws_sagemaker_feature_group: {holdsData: true, reason: *docs}
  aws_sagemaker_mlflow_app: {holdsData: true, reason: *docs}
  aws_sagemaker_mlflow_tracking_server: {holdsData: true, reason: *docs}
  aws_sagemaker_model_package_group: {holdsData: true, reason: *docs}
  aws_sagemaker_notebook_instance: {holdsData: true, reason: *docs}
  aws_sagemaker_space: {holdsData: true, reason: *docs}
  aws_schemas_registry: {holdsData: true, reason: *docs}
  aws_schemas_schema: {holdsData: true, reason: *docs}
  aws_securitylake_data_lake: {holdsData: true, reason: *docs}
  aws_sesv2_contact_list: {holdsData: true, reason: *docs}
  aws_ssmincidents_replication_set: {holdsData: true, reason: *docs}
  aws_storagegateway_cached_iscsi_volume: {holdsData: true, reason: *docs}
  aws_storagegateway_gateway: {holdsData: true, reason: *docs}
  aws_storagegateway_stored_iscsi_volume: {holdsData: true, reason: *docs}
  aws_swf_domain: {holdsData: true, reason: *docs}
  aws_timestreaminfluxdb_db_cluster: {holdsData: true, reason: *docs}
  aws_timestreaminfluxdb_db_instance: {holdsData: true, reason: *docs}
  aws_timestreamwrite_database: {holdsData: true, reason: *docs}
  aws_timestreamwrite_table: {holdsData: true, reason: *docs}
  aws_verifiedpermissions_policy_store: {holdsData: true, reason: *docs}
  aws_workmail_organization: {holdsData: true, reason: *docs}
  aws_workmail_user: {holdsData: true, reason: *docs}
  aws_workspaces_workspace: {holdsData: true, reason: *docs}

  # These hold nothing. Either their names suggest that they do, or the guard may have to create one again.
  aws_alb: {holdsData: false, reason: *docs}
  aws_amplify_branch: {holdsData: false, reason: *docs}
  aws_api_gateway_integration: {holdsData: false, reason: *docs}
  aws_appautoscaling_policy: {holdsData: false, reason: *docs}
  aws_appsync_channel_namespace: {holdsData: false, reason: *docs}
  aws_autoscaling_attachment: {holdsData: false, reason: *docs}
  aws_batch_job_queue: {holdsData: false, reason: *docs}
  aws_cleanrooms_configured_table: {holdsData: false, reason: *docs}
  aws_cloudwatch_event_permission: {holdsData: false, reason: *docs}
  aws_cloudwatch_log_metric_filter: {holdsData: false, reason: *docs}
  aws_cloudwatch_log_resource_policy: {holdsData: false, reason: *docs}
  aws_codebuild_project: {holdsData: false, reason: *docs}
  aws_cognito_user_pool_domain: {holdsData: false, reason: *docs}
  aws_connect_queue: {holdsData: false, reason: *docs}
  aws_datasync_location_fsx_lustre_file_system: {holdsData: false, reason: *docs}
  aws_datasync_location_fsx_ontap_file_system: {holdsData: false, reason: *docs}
  aws_datasync_location_fsx_openzfs_file_system: {holdsData: false, reason: *docs}
  aws_datasync_location_fsx_windows_file_system: {holdsData: false, reason: *docs}
  aws_dax_cluster: {holdsData: false, reason: *docs}
  aws_default_route_table: {holdsData: false, reason: *docs}
  aws_default_subnet: {holdsData: false, reason: *docs}
  aws_default_vpc: {holdsData: false, reason: *docs}
  aws_docdb_cluster_instance: {holdsData: false, reason: *docs}
  aws_dx_lag: {holdsData: false, reason: *docs}
  aws_dynamodb_global_table: {holdsData: false, reason: *docs}
  aws_ec2_transit_gateway_multicast_domain: {holdsData: false, reason: *docs}
  aws_ec2_transit_gateway_policy_table: {holdsData: false, reason: *docs}
  aws_ec2_transit_gateway_route_table: {holdsData: false, reason: *docs}
  aws_ecs_service: {holdsData: false, reason: *docs}
  aws_ecs_task_set: {holdsData: false, reason: *docs}
  aws_efs_file_system_policy: {holdsData: false, reason: *docs}
  aws_eks_access_policy_association: {holdsData: false, reason: *docs}
  aws_emrcontainers_virtual_cluster: {holdsData: false, reason: *docs}
  aws_gamelift_game_session_queue: {holdsData: false, reason: *docs}
  aws_iam_group_membership: {holdsData: false, reason: *docs}
  aws_iam_policy_attachment: {holdsData: false, reason: *docs}
  aws_iam_user_group_membership: {holdsData: false, reason: *docs}
  aws_lambda_function_event_invoke_config: {holdsData: false, reason: *docs}
  aws_lambda_permission: {holdsData: false, reason: *docs}
  aws_lb: {holdsData: false, reason: *docs}
  aws_lb_target_group_attachment: {holdsData: false, reason: *docs}
  aws_media_convert_queue: {holdsData: false, reason: *docs}
  aws_neptune_cluster_instance: {holdsData: false, reason: *docs}
  aws_networkfirewall_firewall: {holdsData: false, reason: *docs}
  aws_prometheus_rule_group_namespace: {holdsData: false, reason: *docs}
  aws_quicksight_account_settings: {holdsData: false, reason: *docs}
  aws_rds_cluster_instance: {holdsData: false, reason: *docs}
  aws_redshift_endpoint_authorization: {holdsData: false, reason: *docs}
  aws_redshift_snapshot_schedule: {holdsData: false, reason: *docs}
  aws_route: {holdsData: false, reason: *docs}
  aws_route53domains_registered_domain: {holdsData: false, reason: *docs}
  aws_route_table: {holdsData: false, reason: *docs}
  aws_s3_bucket_acl: {holdsData: false, reason: *docs}
  aws_s3_bucket_lifecycle_configuration: {holdsData: false, reason: *docs}
  aws_s3_bucket_logging: {holdsData: false, reason: *docs}
  aws_sagemaker_code_repository: {holdsData: false, reason: *docs}
  aws_security_group_rule: {holdsData: false, reason: *docs}
  aws_service_discovery_http_namespace: {holdsData: false, reason: *docs}
  aws_service_discovery_private_dns_namespace: {holdsData: false, reason: *docs}
  aws_service_discovery_public_dns_namespace: {holdsData: false, reason: *docs}
  aws_ses_identity_notification_topic: {holdsData: false, reason: *docs}
  aws_sqs_queue_redrive_policy: {holdsData: false, reason: *docs}
  aws_ssoadmin_account_assignment: {holdsData: false, reason: *docs}
  aws_ssoadmin_managed_policy_attachment: {holdsData: false, reason: *docs}
  aws_verifiedpermissions_schema: {holdsData: false, reason: *docs}
  aws_wafv2_web_acl_association: {holdsData: false, reason: *docs}

x-built-in:
  optional: [region, catalog_id, egress, event_bus_name, group_name, set_identifier]
  overwrites:
    - aws_api_gateway_gateway_response
    - aws_cloudwatch_event_bus_policy
    - aws_cloudwatch_event_rule
    - aws_cloudwatch_event_target
    - aws_cloudwatch_log_destination
    - aws_cloudwatch_log_subscription_filter
    - aws_cloudwatch_metric_alarm
    - aws_cognito_user_in_group
    - aws_dynamodb_resource_policy
    - aws_dynamodb_tag
    - aws_ec2_tag
    - aws_ecr_lifecycle_policy
    - aws_ecr_registry_policy
    - aws_ecr_repository_policy
    - aws_ecs_cluster
    - aws_iam_account_password_policy
    - aws_iam_group_policy
    - aws_iam_group_policy_attachment
    - aws_iam_role_policy
    - aws_iam_role_policy_attachment
    - aws_iam_user_policy
    - aws_iam_user_policy_attachment
    - aws_route53_record
    - aws_s3_bucket_cors_configuration
    - aws_s3_bucket_notification
    - aws_s3_bucket_ownership_controls
    - aws_s3_bucket_policy
    - aws_s3_bucket_public_access_block
    - aws_s3_bucket_server_side_encryption_configuration
    - aws_s3_bucket_versioning
    - aws_s3_bucket_website_configuration
    - aws_s3_object
    - aws_secretsmanager_secret_policy
    - aws_secretsmanager_tag
    - aws_ses_domain_identity
    - aws_ses_email_identity
    - aws_sns_topic
    - aws_sns_topic_policy
    - aws_sqs_queue
    - aws_sqs_queue_policy
    - aws_ssm_parameter
  # From pulumi-aws 7.51.1, and the names that its bucket had before.
  tokens:
    aws:alb/loadBalancer:LoadBalancer: aws_alb
    aws:amp/ruleGroupNamespace:RuleGroupNamespace: aws_prometheus_rule_group_namespace
    aws:amp/workspace:Workspace: aws_prometheus_workspace
    aws:apigateway/response:Response: aws_api_gateway_gateway_response
    aws:datasync/fsxOpenZfsFileSystem:FsxOpenZfsFileSystem: aws_datasync_location_fsx_openzfs_file_system
    aws:datasync/locationFsxLustre:LocationFsxLustre: aws_datasync_location_fsx_lustre_file_system
    aws:datasync/locationFsxWindows:LocationFsxWindows: aws_datasync_location_fsx_windows_file_system
    aws:directconnect/linkAggregationGroup:LinkAggregationGroup: aws_dx_lag
    aws:ec2/ami:Ami: aws_ami
    aws:ec2/amiCopy:AmiCopy: aws_ami_copy
    aws:ec2/amiFromInstance:AmiFromInstance: aws_ami_from_instance
    aws:ec2/defaultRouteTable:DefaultRouteTable: aws_default_route_table
    aws:ec2/defaultSubnet:DefaultSubnet: aws_default_subnet
    aws:ec2/defaultVpc:DefaultVpc: aws_default_vpc
    aws:ec2/networkAclRule:NetworkAclRule: aws_network_acl_rule
    aws:ec2/route:Route: aws_route
    aws:ec2/routeTable:RouteTable: aws_route_table
    aws:ec2/securityGroupRule:SecurityGroupRule: aws_security_group_rule
    aws:lb/loadBalancer:LoadBalancer: aws_lb
    aws:rds/clusterSnapshot:ClusterSnapshot: aws_db_cluster_snapshot
    aws:rds/instance:Instance: aws_db_instance
    aws:rds/instanceAutomatedBackupsReplication:InstanceAutomatedBackupsReplication: aws_db_instance_automated_backups_replication
    aws:rds/parameterGroup:ParameterGroup: aws_db_parameter_group
    aws:rds/snapshot:Snapshot: aws_db_snapshot
    aws:rds/snapshotCopy:SnapshotCopy: aws_db_snapshot_copy
    aws:s3/bucketAclV2:BucketAclV2: aws_s3_bucket_acl
    aws:s3/bucketCorsConfigurationV2:BucketCorsConfigurationV2: aws_s3_bucket_cors_configuration
    aws:s3/bucketLifecycleConfigurationV2:BucketLifecycleConfigurationV2: aws_s3_bucket_lifecycle_configuration
    aws:s3/bucketLoggingV2:BucketLoggingV2: aws_s3_bucket_logging
    aws:s3/bucketObjectv2:BucketObjectv2: aws_s3_object
    aws:s3/bucketServerSideEncryptionConfigurationV2:BucketServerSideEncryptionConfigurationV2: aws_s3_bucket_server_side_encryption_configuration
    aws:s3/bucketV2:BucketV2: aws_s3_bucket
    aws:s3/bucketVersioningV2:BucketVersioningV2: aws_s3_bucket_versioning
    aws:s3/bucketWebsiteConfigurationV2:BucketWebsiteConfigurationV2: aws_s3_bucket_website_configuration
    aws:sqs/redrivePolicy:RedrivePolicy: aws_sqs_queue_redrive_policy
    aws:storagegateway/cachesIscsiVolume:CachesIscsiVolume: aws_storagegateway_cached_iscsi_volume
