# IdentityCheck.java and IdentityExamples.java say what the keys mean.
server: aws
settings:
  region: us-east-1
  access_key: trial
  secret_key: trial
  max_retries: 1
  # S3 Control puts the account before the host's name, which only a proxy can reach.
  http_proxy: http://127.0.0.1:<port>
  s3_use_path_style: true
  skip_credentials_validation: true
  skip_metadata_api_check: "true"
  skip_region_validation: true
otherRegion: eu-west-1
unchecked: [name_prefix] # It stands in for name, which the state then has.
x-values:
  - &trust '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"lambda.amazonaws.com"}}]}'
  - &one '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
  - &two '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:PutObject","Resource":"*"}]}'
  - &allow '{"Version":"2012-10-17","Statement":[{"Sid":"a","Effect":"Allow","Action":"*","Principal":"*","Resource":"*"}]}'
  - &deny '{"Version":"2012-10-17","Statement":[{"Sid":"b","Effect":"Deny","Action":"*","Principal":"*","Resource":"*"}]}'
  - &alarm {comparison_operator: GreaterThanThreshold, evaluation_periods: 1, metric_name: Load, namespace: Trial, period: 60, statistic: Sum}
  - &table {billing_mode: PAY_PER_REQUEST, hash_key: a, attribute: [{name: a, type: S}]}
  - &function {role: <role.arn>, package_type: Image, image_uri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/trial:1"}
  - &method {rest_api_id: <api.id>, resource_id: <path.id>}
parents:
  api: {type: aws_api_gateway_rest_api, inputs: {name: <api>}}
  path: {type: aws_api_gateway_resource, inputs: {rest_api_id: <api.id>, parent_id: <api.root_resource_id>, path_part: <path>}}
  bucket: {type: aws_s3_bucket, inputs: {bucket: <bucket>}}
  bus: {type: aws_cloudwatch_event_bus, inputs: {name: <bus>}}
  rule: {type: aws_cloudwatch_event_rule, inputs: {name: <rule>, event_bus_name: <bus.name>, event_pattern: '{"source":["a"]}'}}
  logs: {type: aws_cloudwatch_log_group, inputs: {name: <logs>}}
  pool: {type: aws_cognito_user_pool, inputs: {name: <pool>}}
  member: {type: aws_cognito_user, inputs: {user_pool_id: <pool.id>, username: <member>}}
  club: {type: aws_cognito_user_group, inputs: {user_pool_id: <pool.id>, name: <club>}}
  table: {type: aws_dynamodb_table, inputs: {<<: *table, name: <table>}}
  repository: {type: aws_ecr_repository, inputs: {name: <repository>}}
  catalog: {type: aws_glue_catalog_database, inputs: {name: <catalog>}}
  role: {type: aws_iam_role, inputs: {name: <role>, assume_role_policy: *trust}}
  user: {type: aws_iam_user, inputs: {name: <user>}}
  group: {type: aws_iam_group, inputs: {name: <group>}}
  policy: {type: aws_iam_policy, inputs: {name: <policy>, policy: *one}}
  key: {type: aws_kms_key, inputs: {description: <key>}}
  function: {type: aws_lambda_function, inputs: {<<: *function, function_name: <function>, publish: true}}
  zone: {type: aws_route53_zone, inputs: {name: trial.test, comment: <zone>}}
  secret: {type: aws_secretsmanager_secret, inputs: {name: <secret>}}
  topic: {type: aws_sns_topic, inputs: {name: <topic>}}
  queue: {type: aws_sqs_queue, inputs: {name: <queue>}}
  stream: {type: aws_kinesis_stream, inputs: {name: <stream>, shard_count: 1}}
  schedules: {type: aws_scheduler_schedule_group, inputs: {name: <schedules>}}
  vpc: {type: aws_vpc, inputs: {cidr_block: 10.0.0.0/16}}
  acl: {type: aws_network_acl, inputs: {vpc_id: <vpc.id>}}
types:
  aws_api_gateway_gateway_response:
    inputs: {rest_api_id: <api.id>, response_type: UNAUTHORIZED, status_code: "401"}
    other: {response_type: THROTTLED, status_code: "403"}
  aws_api_gateway_method:
    inputs: {<<: *method, http_method: GET, authorization: NONE}
    other: {http_method: PUT, authorization: AWS_IAM}
    realServerRefuses: true
  aws_backup_vault:
    inputs: {name: <name>}
    other: {kms_key_arn: <key.arn>}
  aws_cloudwatch_metric_alarm:
    inputs: {<<: *alarm, alarm_name: <name>, threshold: 1}
    other: {threshold: 2, statistic: null, extended_statistic: p90}
  aws_cloudwatch_event_archive:
    inputs: {name: <name>, event_source_arn: <bus.arn>}
    other: {event_source_arn: "arn:aws:events:us-east-1:123456789012:event-bus/default"}
  aws_cloudwatch_event_bus:
    inputs: {name: <name>}
    other: {description: two}
    unchecked: [event_source_name] # It must equal name.
  aws_cloudwatch_event_bus_policy:
    inputs: {event_bus_name: <bus.name>, policy: *allow}
    other: {policy: *deny}
  aws_cloudwatch_event_rule:
    inputs: {name: <name>, event_pattern: '{"source":["a"]}'}
    other: {event_bus_name: <bus.name>, event_pattern: '{"source":["b"]}'}
  aws_cloudwatch_event_target:
    inputs: {event_bus_name: <bus.name>, rule: <rule.name>, target_id: <name>, arn: "arn:aws:sns:us-east-1:123456789012:one"}
    other: {arn: "arn:aws:sns:us-east-1:123456789012:two"}
  aws_cloudwatch_log_destination:
    inputs: {name: <name>, role_arn: <role.arn>, target_arn: "arn:aws:kinesis:us-east-1:123456789012:stream/one"}
    other: {target_arn: "arn:aws:kinesis:us-east-1:123456789012:stream/two"}
  aws_cloudwatch_log_group:
    inputs: {name: <name>}
    other: {log_group_class: INFREQUENT_ACCESS}
  aws_cloudwatch_log_stream:
    inputs: {log_group_name: <logs.name>, name: <name>}
  aws_cloudwatch_log_subscription_filter:
    inputs: {log_group_name: <logs.name>, name: <name>, filter_pattern: one, destination_arn: <stream.arn>}
    other: {filter_pattern: two, destination_arn: <function.arn>}
  aws_cognito_identity_provider:
    inputs: {user_pool_id: <pool.id>, provider_name: <name>, provider_type: Google, provider_details: {client_id: one}}
    other: {provider_type: Facebook}
    realServerRefuses: true
  aws_cognito_user_group:
    inputs: {user_pool_id: <pool.id>, name: <name>}
    other: {description: two}
  aws_cognito_user_in_group:
    inputs: {user_pool_id: <pool.id>, group_name: <club.name>, username: <member.username>}
  aws_db_parameter_group:
    inputs: {name: <name>, family: postgres16}
    other: {family: postgres17, description: two}
  aws_dynamodb_resource_policy:
    inputs: {resource_arn: <table.arn>, policy: *allow}
    other: {policy: *deny, confirm_remove_self_resource_access: true}
  aws_dynamodb_table:
    inputs: {<<: *table, name: <name>}
    other: {hash_key: b, range_key: c, attribute: [{name: b, type: S}, {name: c, type: S}]}
    # These give what a new table starts with.
    unchecked: [restore_backup_arn, restore_date_time, restore_source_name, restore_source_table_arn, restore_to_latest_time]
  aws_dynamodb_tag:
    inputs: {resource_arn: <table.arn>, key: <name>, value: one}
    other: {value: two}
  aws_ec2_tag:
    inputs: {resource_id: <vpc.id>, key: <name>, value: one} # A delete that names another value does nothing.
  aws_ecr_lifecycle_policy:
    inputs:
      repository: <repository.name>
      policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":1},"action":{"type":"expire"}}]}'
    other:
      policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":2},"action":{"type":"expire"}}]}'
  aws_ecr_registry_policy:
    inputs: {policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ecr:ReplicateImage"],"Principal":"*","Resource":"*"}]}'}
    other: {policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ecr:CreateRepository"],"Principal":"*","Resource":"*"}]}'}
  aws_ecr_repository:
    inputs: {name: <name>}
    other: {image_tag_mutability: IMMUTABLE}
  aws_ecr_repository_policy:
    inputs: {repository: <repository.name>, policy: *allow}
    other: {policy: *deny}
  aws_ecs_cluster:
    inputs: {name: <name>}
  aws_glue_catalog_database:
    inputs: {name: <name>}
    other: {description: two}
    unchecked: [catalog_id] # moto has one catalog in each account.
  aws_glue_catalog_table:
    inputs: {database_name: <catalog.name>, name: <name>}
    other: {description: two}
    unchecked: [catalog_id]
  aws_iam_account_password_policy:
    inputs: {minimum_password_length: 10}
    other: {minimum_password_length: 20}
  aws_iam_group: &principal
    inputs: {name: <name>}
    other: {path: /two/}
  aws_iam_user: *principal
  aws_iam_instance_profile: *principal
  aws_iam_role:
    inputs: {name: <name>, assume_role_policy: *trust}
    other: {path: /two/}
  aws_iam_group_policy:
    inputs: {group: <group.name>, name: <name>, policy: *one}
    other: {policy: *two}
  aws_iam_role_policy:
    inputs: {role: <role.name>, name: <name>, policy: *one}
    other: {policy: *two}
  aws_iam_user_policy:
    inputs: {user: <user.name>, name: <name>, policy: *one}
    other: {policy: *two}
  aws_iam_group_policy_attachment:
    inputs: {group: <group.name>, policy_arn: <policy.arn>}
  aws_iam_role_policy_attachment:
    inputs: {role: <role.name>, policy_arn: <policy.arn>}
  aws_iam_user_policy_attachment:
    inputs: {user: <user.name>, policy_arn: <policy.arn>}
  aws_kinesis_stream:
    inputs: {name: <name>, shard_count: 1}
    other: {shard_count: 2}
  aws_kms_alias:
    inputs: {name: alias/<name>, target_key_id: <key.id>}
  aws_lambda_alias:
    inputs: {function_name: <function.function_name>, name: <name>, function_version: "1"}
    other: {function_version: $LATEST}
  aws_network_acl_rule:
    inputs: {network_acl_id: <acl.id>, rule_number: 10, protocol: tcp, rule_action: allow, cidr_block: 10.0.0.0/24, from_port: 1, to_port: 1}
    other: {rule_number: 20, egress: true, protocol: udp, rule_action: deny, cidr_block: 10.0.1.0/24, from_port: 2, to_port: 2}
    unchecked: [icmp_code, icmp_type, ipv6_cidr_block] # They belong to other protocols.
  aws_route53_record:
    inputs: {zone_id: <zone.zone_id>, name: <name>.trial.test, type: TXT, ttl: 60, records: [one], allow_overwrite: true}
    other: {type: SPF}
    unchecked: [set_identifier] # moto deletes every record of a zone that has it.
  aws_s3_bucket:
    inputs: {bucket: <name>}
    other: {region: eu-west-1, object_lock_enabled: true}
    unchecked: [bucket_prefix, bucket_namespace] # Each shapes the name, which the state then has.
  aws_s3_object:
    inputs: {bucket: <bucket.id>, key: <name>, content: one}
    other: {region: eu-west-1, content: two}
  aws_s3_bucket_cors_configuration:
    inputs: {bucket: <bucket.id>, cors_rule: [{allowed_methods: [GET], allowed_origins: [one.test]}]}
    other: {<<: &elsewhere {region: eu-west-1, expected_bucket_owner: "123456789012"}, cors_rule: [{allowed_methods: [PUT], allowed_origins: [two.test]}]}
  aws_s3_bucket_notification:
    inputs: {bucket: <bucket.id>, topic: [{topic_arn: <topic.arn>, events: ["s3:ObjectCreated:*"]}]}
    other: {region: eu-west-1, topic: [{topic_arn: <topic.arn>, events: ["s3:ObjectRemoved:*"]}]}
  aws_s3_bucket_ownership_controls:
    inputs: {bucket: <bucket.id>, rule: [{object_ownership: ObjectWriter}]}
    other: {region: eu-west-1, rule: [{object_ownership: BucketOwnerPreferred}]}
  aws_s3_bucket_policy:
    inputs: {bucket: <bucket.id>, policy: *allow}
    other: {region: eu-west-1, policy: '{"Version":"2012-10-17","Statement":[{"Sid":"b","Effect":"Allow","Action":"*","Principal":"*","Resource":"*"}]}'}
  aws_s3_bucket_public_access_block:
    inputs: {bucket: <bucket.id>, block_public_acls: true}
    other: {region: eu-west-1, block_public_policy: true}
  aws_s3_bucket_server_side_encryption_configuration:
    inputs: {bucket: <bucket.id>, rule: [{apply_server_side_encryption_by_default: [{sse_algorithm: AES256}]}]}
    other: {<<: *elsewhere, rule: [{apply_server_side_encryption_by_default: [{sse_algorithm: "aws:kms"}]}]}
  aws_s3_bucket_versioning:
    inputs: {bucket: <bucket.id>, versioning_configuration: [{status: Enabled}]}
    other: *elsewhere
  aws_s3_bucket_website_configuration:
    inputs: {bucket: <bucket.id>, index_document: [{suffix: one.html}]}
    other: {<<: *elsewhere, index_document: [{suffix: two.html}]}
  aws_scheduler_schedule:
    inputs:
      name: <name>
      schedule_expression: rate(1 hour)
      flexible_time_window: [{mode: "OFF"}]
      target: [{arn: "arn:aws:sqs:us-east-1:123456789012:one", role_arn: <role.arn>}]
    other: {group_name: <schedules.name>, schedule_expression: rate(2 hours)}
  aws_secretsmanager_secret:
    inputs: {name: <name>, recovery_window_in_days: 0}
    other: {description: two}
  aws_secretsmanager_secret_policy:
    inputs: {secret_arn: <secret.arn>, policy: *allow}
    other: {policy: *deny}
  aws_secretsmanager_tag:
    inputs: {secret_id: <secret.id>, key: <name>, value: one}
    other: {value: two}
  aws_ses_configuration_set:
    inputs: {name: <name>}
  aws_ses_domain_identity:
    inputs: {domain: <name>.test}
  aws_ses_email_identity:
    inputs: {email: <name>@trial.test}
  aws_ses_template:
    inputs: {name: <name>, subject: one, text: one}
    other: {subject: two}
  aws_sns_topic:
    inputs: {name: <name>}
    unchecked: [fifo_topic, archive_policy, content_based_deduplication, fifo_throughput_scope] # They need a name that ends in .fifo.
  aws_sns_topic_policy:
    inputs: {arn: <topic.arn>, policy: *allow}
    other: {policy: *deny}
  aws_sqs_queue:
    inputs: {name: <name>}
    unchecked: [fifo_queue, content_based_deduplication] # They need a name that ends in .fifo.
  aws_sqs_queue_policy:
    inputs: {queue_url: <queue.id>, policy: *allow}
    other: {policy: *deny}
  aws_ssm_document:
    inputs: {name: <name>, document_type: Command, content: '{"schemaVersion":"2.2","mainSteps":[]}'}
    other: {document_type: Automation}
  aws_ssm_parameter:
    inputs: {name: <name>, type: String, value: one, overwrite: true}
    other: {value: two, data_type: "aws:ec2:image"}
