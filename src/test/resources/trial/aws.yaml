# Family.java and Kind.java say what the keys mean. A request is a call of boto3: see moto-client.py.
# The provider is slow to start, so these programs are larger, and change more at once.
scale: 3
providers:
  aws:
    config:
      region: us-east-1
      accessKey: trial
      secretKey: trial
      maxRetries: 1
      # S3 Control puts the account before the host's name, which only a proxy can reach.
      httpProxy: http://127.0.0.1:${port}
      s3UsePathStyle: true
      skipCredentialsValidation: true
      skipMetadataApiCheck: "true"
      skipRegionValidation: true
    harmlessChange: {maxRetries: 2}
scaffold:
  - {call: iam.create_user, with: {UserName: "${p}ann"}}
  - {call: iam.create_group, with: {GroupName: "${p}staff"}}
  - call: iam.create_policy
    with:
      PolicyName: ${p}read
      PolicyDocument: &document '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
  - {call: iam.create_policy, with: {PolicyName: "${p}write", PolicyDocument: *document}}
refused: {type: aws_iam_instance_profile, inputs: {name: "no such name!"}}
kinds:
  dashboard:
    type: aws_cloudwatch_dashboard
    identity: {name: [a, b, c]}
    values: {hours: [1, 6]}
    inputs: {dashboardName: "${p}${name}", dashboardBody: '{"start":"-PT${hours}H","widgets":[]}'}
    look: {call: cloudwatch.get_dashboard, with: {DashboardName: "${p}${name}"}, pick: DashboardBody}
  # One name in two regions is two objects with one id.
  alarm:
    type: aws_cloudwatch_metric_alarm
    identity: {name: [a, b], region: &regions [us-east-1, eu-west-1]}
    values: {threshold: [50, 80]}
    inputs:
      alarmName: ${p}${name}
      region: ${region}
      threshold: ${threshold}
      comparisonOperator: GreaterThanThreshold
      evaluationPeriods: 1
      metricName: Load
      namespace: Trial
      period: 60
      statistic: Average
    look:
      {call: cloudwatch.describe_alarms, in: "${region}", with: {AlarmNames: ["${p}${name}"]}, pick: "MetricAlarms[].Threshold"}
  rule:
    type: aws_cloudwatch_event_rule
    identity: {rule: [a, b], region: *regions}
    values: {minutes: [5, 10]}
    inputs: {name: "${p}${rule}", region: "${region}", scheduleExpression: "rate(${minutes} minutes)"}
    look: {call: events.describe_rule, in: "${region}", with: {Name: "${p}${rule}"}, pick: ScheduleExpression}
  target:
    type: aws_cloudwatch_event_target
    needs: rule
    identity: {rule: [a, b], region: *regions, target: [x, y]}
    values: {queue: [one, two]}
    inputs:
      {rule: "${p}${rule}", region: "${region}", targetId: "${target}", arn: "arn:aws:sqs:${region}:123456789012:${queue}"}
    look:
      {call: events.list_targets_by_rule, in: "${region}", with: {Rule: "${p}${rule}"}, pick: "Targets[?Id=='${target}'].Arn"}
  log-group:
    type: aws_cloudwatch_log_group
    refusesTwin: true
    identity: {group: [a, b], region: *regions}
    values: {days: [7, 30]}
    inputs: {name: "${p}${group}", region: "${region}", retentionInDays: "${days}"}
    look:
      call: logs.describe_log_groups
      in: ${region}
      with: {logGroupNamePrefix: "${p}${group}"}
      pick: logGroups[].retentionInDays
    plant: {call: logs.create_log_stream, in: "${region}", with: {logGroupName: "${p}${group}", logStreamName: planted}}
    holds:
      {call: logs.describe_log_streams, in: "${region}", with: {logGroupName: "${p}${group}"}, pick: "logStreams[].creationTime"}
  parameter:
    type: aws_ssm_parameter
    identity: {name: [a, b], region: *regions}
    values: {text: [one, two]}
    inputs: {name: "/${p}/${name}", region: "${region}", type: String, value: "${text}", overwrite: true}
    look: {call: ssm.get_parameter, in: "${region}", with: {Name: "/${p}/${name}"}, pick: Parameter.Value}
    plant:
      call: ssm.label_parameter_version
      in: ${region}
      with: {Name: "/${p}/${name}", Labels: [planted]}
    holds:
      {call: ssm.get_parameter_history, in: "${region}", with: {Name: "/${p}/${name}"}, pick: "Parameters[].Labels[]"}
  topic:
    type: aws_sns_topic
    identity: {topic: [a, b], region: *regions}
    values: {title: [one, two]}
    inputs: {name: "${p}${topic}", region: "${region}", displayName: "${title}"}
    look:
      call: sns.get_topic_attributes
      in: ${region}
      with: &topic {TopicArn: "arn:aws:sns:${region}:123456789012:${p}${topic}"}
      pick: Attributes.DisplayName
    plant: {call: sns.subscribe, in: "${region}", with: {<<: *topic, Protocol: email, Endpoint: ann@example.com}}
    holds: {call: sns.list_subscriptions_by_topic, in: "${region}", with: *topic, pick: "Subscriptions[].SubscriptionArn"}
  role:
    type: aws_iam_role
    refusesTwin: true
    identity: {role: [web, batch]}
    values: {description: [one, two]}
    inputs:
      name: ${p}${role}
      description: ${description}
      assumeRolePolicy: >-
        {"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}
    look: {call: iam.get_role, with: {RoleName: "${p}${role}"}, pick: Role.Description}
    holds: {call: iam.get_role, with: {RoleName: "${p}${role}"}, pick: Role.RoleId}
    holdsOnlyItsId: true
  role-policy:
    type: aws_iam_role_policy
    needs: role
    identity: {role: [web, batch], name: [a, b]}
    values: &actions {action: [GetObject, PutObject]}
    inputs:
      role: ${p}${role}
      name: ${name}
      policy: &policy '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:${action}","Resource":"*"}]}'
    look: {call: iam.get_role_policy, with: {RoleName: "${p}${role}", PolicyName: "${name}"}, pick: PolicyDocument}
  user-policy:
    type: aws_iam_user_policy
    identity: {name: [a, b, c]}
    values: *actions
    inputs: {user: "${p}ann", name: "${name}", policy: *policy}
    look: {call: iam.get_user_policy, with: {UserName: "${p}ann", PolicyName: "${name}"}, pick: PolicyDocument}
  role-attachment:
    type: aws_iam_role_policy_attachment
    needs: role
    identity: {role: [web, batch], policy: [read, write]}
    inputs: {role: "${p}${role}", policyArn: &arn "arn:aws:iam::123456789012:policy/${p}${policy}"}
    look:
      call: iam.list_attached_role_policies
      with: {RoleName: "${p}${role}"}
      pick: &attached "AttachedPolicies[?PolicyName=='${p}${policy}'].PolicyName"
  user-attachment:
    type: aws_iam_user_policy_attachment
    identity: {policy: [read, write]}
    inputs: {user: "${p}ann", policyArn: *arn}
    look: {call: iam.list_attached_user_policies, with: {UserName: "${p}ann"}, pick: *attached}
  # Its id is generated, so one object has several.
  group-attachment:
    type: aws_iam_group_policy_attachment
    identity: {policy: [read, write]}
    inputs: {group: "${p}staff", policyArn: *arn}
    look: {call: iam.list_attached_group_policies, with: {GroupName: "${p}staff"}, pick: *attached}
  bucket:
    type: aws_s3_bucket
    refusesTwin: true
    identity: {bucket: [red, blue]}
    inputs: {bucket: "${p}${bucket}", forceDestroy: true}
    look: {call: s3.list_buckets, pick: "Buckets[?Name=='${p}${bucket}'].Name"}
    plant: {call: s3.put_object, with: {Bucket: "${p}${bucket}", Key: planted, Body: planted}}
    holds: {call: s3.head_object, with: {Bucket: "${p}${bucket}", Key: planted}, pick: ETag}
  object:
    type: ${type}
    needs: bucket
    weight: 2
    identity: {bucket: [red, blue], key: [a, b]}
    values: {content: [one, two], type: [aws_s3_object, aws_s3_object, aws_s3_bucket_object]}
    inputs: {bucket: "${p}${bucket}", key: "${key}", content: "${content}"}
    look: {call: s3.head_object, with: {Bucket: "${p}${bucket}", Key: "${key}"}, pick: ETag}
