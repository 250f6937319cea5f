# Made-up resources, and what audit must say of each. The right results are model-labelled.
#
# properties is in MadeUpSchema's signs, importedBy is what the Import section says the id is, and row is a row of
# the table. Each of the other keys is checked if it is there:
#   finding    its level and rule, or null for none
#   triggers   all the inputs that cause it
#   warnsOf    one input that causes a warning or an error
#   identity   the identity that --suggest gives, or null for none
#   advice     last-resort if --suggest offers deleting first, commented out, or no-last-resort

# What only one object can hold. The last resort, once uncommented, answers the finding.
- {type: Machine, properties: "name~* image* volumeIds[]", finding: warning duplicate-create, triggers: [image], advice: last-resort}
- {type: Gateway, properties: "addressId* subnetId!*", finding: warning duplicate-create, triggers: [subnetId], advice: last-resort}
- {type: DiskAttachment, properties: "diskId!* machineId!*", finding: warning duplicate-create, triggers: [machineId], advice: last-resort}
- {type: Subnet, properties: "networkId!* cidr!* zone*", finding: warning duplicate-create, triggers: [cidr, zone], advice: last-resort}
- {type: Listener, properties: "loadBalancerId!* port!* protocol!*", finding: warning duplicate-create, triggers: [protocol], advice: last-resort}
- {type: FirewallRule, properties: "groupId!* port!* cidrBlocks[]*", finding: warning duplicate-create, triggers: [cidrBlocks], advice: last-resort}
- {type: AccountAlias, properties: "accountAlias!*", finding: warning duplicate-create, triggers: [accountAlias], advice: no-last-resort}

# The shapes of real findings that docs/audit-sample.tsv labels right.
- {type: AwsLoadBalancerListener, properties: "loadBalancerName!* port!* protocol!* targetGroupArn!* tenantId!*", warnsOf: protocol}
- {type: TenantNetworkSecurityRule, properties: "description!* fromPort* protocol* sourceAddress* tenantId!*", warnsOf: description}
- {type: PortVlanAttachment, properties: "deviceId!* forceBond?* native? portName!* vlanVnid!*", warnsOf: forceBond}
- {type: SelfIp, properties: "ip!* name!* portLockdowns[] trafficGroup vlan!", warnsOf: name}
- {type: PluginInstallation, properties: "slug!* stackSlug!* version*", warnsOf: version}
- {type: Grant, properties: "database!* grant?* host* privileges[]* table* user*", warnsOf: privileges}
- {type: Record, properties: "domain!* type!* zone!*", warnsOf: type}
- {type: ClusterProxyConfigV2, properties: "clusterId!* enabled?!*", warnsOf: enabled}
- {type: User, properties: "mustChangePassword?* name~ password! username!*", warnsOf: mustChangePassword}
- {type: User, properties: "fixedIp mac!* networkId site~*", warnsOf: mac}
- {type: User, properties: "email!* firstName! lastName! username!*", warnsOf: email}
- {type: ConnectorHostname, properties: "connectorId!* hostname!*", warnsOf: connectorId}
- {type: NetworkInterfaceLink, properties: "ipAddress~* machine!* mode* networkInterface!* subnet!*", warnsOf: mode}
- {type: ComputeEipAssociate, properties: "instanceId!* publicIp* region~*", warnsOf: instanceId}
- {type: ComputeInterfaceAttach, properties: "instanceId!* networkId~* portId~*", warnsOf: instanceId}
- {type: CceCluster, properties: "eip* flavorId!* name~*", warnsOf: flavorId}
- {type: RdsInstance, properties: "fixedIp~ name~ subnetId!* timeZone~*", warnsOf: timeZone}
- {type: ElbListener, properties: "loadbalancerId!* protocol!* protocolPort~*", warnsOf: protocol}
- {type: ElbMember, properties: "address!* poolId!* protocolPort~* subnetId*", warnsOf: subnetId}
- {type: LtsGroup, properties: "enterpriseProjectId~* groupName!* ttlInDays!", warnsOf: enterpriseProjectId}
- {type: NetworkingSecgroupRule, properties: "description* direction!* ports~* securityGroupId!*", warnsOf: description}
- {type: VpcSubnet, properties: "cidr!* gatewayIp!* name~ vpcId!*", warnsOf: gatewayIp}

# An identity is advised only where nothing else could tell two objects apart.
- {type: AppSecret, properties: "app!* secretName!* value$* region", importedBy: "`app:secret_name`", identity: [app, secretName, region]}
- {type: RoleAttachment, properties: "roleId!* policyId!*", importedBy: "`role_id:policy_id`", identity: null}
- {type: TeamMember, properties: "teamId!* userId!* permission*", importedBy: "`team_id:user_id`", identity: [teamId, userId]}
- {type: AppSecret, properties: "app!* secretName!* value$*", identity: null}
- {type: RoleAttachment, properties: "roleId!* policyId!*", identity: null}
- {type: RoleAttachment, properties: "roleId!* policyId!*", importedBy: "`id`", identity: null}
- {type: AppSecret, properties: "app!* secretName!* value$* stage*", importedBy: "`app:secret_name`", identity: null}
- {type: AppSecret, properties: "app!* secretName~* value$*", importedBy: "`app:secret_name`", identity: null}
- {type: WallAttachment, properties: "wallId!* serverIds[]", importedBy: "`wall_id`", identity: null}
- {type: TableGrant, properties: "tableId!* userId!* privilege!*", importedBy: "`table_id:user_id`", identity: [tableId, userId, privilege]}
- {type: TableAccess, properties: "tableId!* userId!* level!*", importedBy: "`table_id:user_id`", identity: null}

# What may hold something, or is overwritten by its create, is never deleted first.
- {type: Mount, properties: "path!* type!*", importedBy: "`path`", advice: no-last-resort}
- {type: Domain, properties: "name!* ipAddress*", importedBy: "`name`", advice: no-last-resort}
- {type: User, properties: "username!* level* password$*", importedBy: "`username`", advice: no-last-resort}
- {type: Secret, properties: "name!* replication*", importedBy: "`name`", advice: no-last-resort}
- {type: Secret, properties: "name!* value$* recoveryWindowInDays", importedBy: "`name`", advice: no-last-resort}
- {type: Secret, properties: "name!* value$* version>", importedBy: "`name`", advice: no-last-resort}
- {type: LakeConfiguration, properties: "lakeId!* enabled?*", importedBy: "`lake_id`", advice: no-last-resort}
- {type: TableGrant, properties: "table!* role!* withOption?*", advice: no-last-resort}
- {type: AppSettings, properties: "appId!* enabled?*", advice: no-last-resort}
- {type: RoleAssignment, properties: "userId!* roleId!* justification*", advice: no-last-resort}
- {type: DirectoryLink, properties: "groupId!* directoryId!* accessLevel!*", advice: no-last-resort}
- {type: CallGrant, properties: "function!* statementId~* viaUrl?*", advice: no-last-resort}
- {type: TableGrant, properties: "database* table* anyFile?*", advice: no-last-resort}

# A row's identity answers an overwrite, and leaves only a note where the create may be refused.
- {type: Secret, properties: "secretName!* value$*", row: "{identity: [secretName]}", finding: null}
- {type: Queue, properties: "name!* durable?*", importedBy: "`name`", row: "{identity: [name]}", finding: note duplicate-create}

# An import id does not prove an identity: this delete may go by the team alone.
- {type: GroupMapping, properties: "teamSlug!* groupId!*", importedBy: "`team_slug:group_id`", identity: null}
- {type: GroupMapping, properties: "teamSlug!* groupId!*", importedBy: "`team_slug:group_id`", row: "{identity: [teamSlug]}", finding: note duplicate-create}
