# Made-up resources, and what inference must guess of each. The right results are model-labelled.
#
# A case with a schema has these keys:
#   properties   in MadeUpSchema's signs
#   description  the start of the resource's documentation
#   importedBy   how its Import section ends the sentence "It can be imported", and example is the id that it shows
#   describes    the descriptions of inputs
#   dynamic      true for a schema of the dynamic bridge
# A case with no schema has the inputs old, and perhaps a change that is laid over them. The text "?" is unknown.
#
# Each of these is checked if it is there:
#   identity     the inputs that name the object, or null for none. With it go sets, outcome and confident
#   exclusive    the inputs that only one object can hold
#   holds        data, only-inputs or unknown
#   sameObject   whether old and new are one object: same, perhaps or different
#   sameClaim    whether they need something that only one can hold: same, perhaps or different

# The ways in which an Import section says what the id is made of.
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using an ID made up of `shelf:label`, e.g.", example: "top:red", identity: [shelf, label]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the `shelf` and `label` separated by a `/`.", example: "top/red", identity: [shelf, label]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the name of the shelf and the label.", example: "top,red", identity: [shelf, label]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "with a key composed of `<shelf-id>:<label>`, e.g.", example: "12345:red", identity: [shelf, label]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the format `{{shelf_id}}/{{label}}`, where x is", example: "top/red", identity: [shelf, label]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "in the format `<Shelf ID>/<Label>`, for example:", example: "top/red", identity: [shelf, label]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the `id` which is composed of `label@shelf`.", example: "red@top", identity: [shelf, label]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "as follows:", example: "$SHELF-$LABEL", identity: [shelf, label]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "as follows:", example: "shelf/label", identity: [shelf, label]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the shelf, with the `id` or `label` of the box.", example: "top/12345", identity: [shelf, label]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the `shelf`, e.g.", example: top, identity: [shelf]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the shelf and some code.", example: "top/x", identity: [shelf, label, size]}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the `id`, e.g.", example: "12345", identity: null}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the shelf and the ID of the box, e.g.", example: "top/12345", identity: null}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the format `{{shelf}}/{{box_id}}`.", example: "top/12345", identity: null}
- {type: Box, properties: "shelf!* label!* size!* description* fingerprint>", importedBy: "using the `fingerprint`.", example: aa, identity: null}
- {type: Box, properties: "shelf!* size!* region*", description: "## Import\n\n### Identity Schema\n\n#### Required\n\n* <span pulumi-lang-go=\"`shelf`\">`shelf`</span> (String) The shelf.\n", identity: [shelf, region]}
- {type: Box, properties: "name!* accountId!* enabled?*", importedBy: "using the `resource id`, e.g.", example: "/accounts/0000/boxes/box1", identity: [name, accountId], confident: true}

# What an id leaves unsaid.
- {type: BoxLock, properties: "boxId!* strong?*", importedBy: "using the `resource id`.", example: "/accounts/0000/boxes/box1", identity: [boxId]}
- {type: BoxLock, properties: "boxId!* strong?*", importedBy: "using the `resource id`.", example: "/accounts/0000/locks/0000", identity: null}
- {type: Lid, properties: "lidName!* lidType!* shelf!*", importedBy: "using the `lid_name` and some code.", example: "a/x", identity: [lidName, shelf]}
- {type: LakeMember, properties: "lake!* member!* role!* condition{}*", importedBy: "as `{{lake}}`, then the role and the member.", example: x, identity: [lake, member, role, condition]}

# A remark after the last example is not about the id, and a section that refuses imports is no evidence.
- {type: Box, properties: "shelf!* size*", description: "## Import\n\nIt can be imported using the `shelf`.\n\n$ pulumi import acme:a/b:B example top\n\nThe size is not read.", identity: [shelf]}
- {type: Box, properties: "shelf!* size*", description: "## Import\n\nThis cannot be imported by `shelf`.", identity: null}

# A name that cannot be edited is a weak guess beside an id that the server makes.
- {type: Queue, properties: "name!* durable?* retention", importedBy: "using the `id`.", example: "12345", confident: false}

# The text of a policy is not its name.
- {type: ShelfPolicy, properties: "shelf!* policy!*", importedBy: "using the `shelf`, e.g.", example: top, identity: [shelf], outcome: loss}

# A list is an end of a link only if the link lacks one, or the list replaces.
- {type: HubAttachment, properties: "hubId!* netId!* laneIds[]!", sets: []}
- {type: HubAttachment, properties: "hubId!* netId!* laneIds[]!*", sets: [laneIds]}
- {type: HubAttachment, properties: "hubId!* laneIds[]!", sets: [laneIds]}

# The kinds that recur.
- {type: AppSecret, properties: "appId!* secretName!* value$*", identity: [appId, secretName], outcome: loss, confident: true}
- {type: AppVariable, properties: "appId!* key!* value*", identity: [appId, key], outcome: duplicate, confident: true}
- {type: TeamMembership, properties: "teamId!* userId!* role*", identity: [teamId, userId], outcome: loss, confident: true}
- {type: UserBinding, properties: "userId!* role!* expiresAt*", identity: [userId, role], outcome: loss, confident: true}
- {type: ProjectSettings, properties: "project!* mode*", identity: [project], outcome: loss, confident: true}
- {type: SourceConfig, properties: "uid* enabled?*", identity: [uid], outcome: loss, confident: true}
- {type: RoleAssignment, properties: "userId!* role!* expiresAt*", identity: [userId, role], outcome: loss, confident: true}
- {type: FolderGuest, properties: "folder!* username!* permission*", identity: [folder, username], outcome: loss, confident: true}
- {type: IamMember, properties: "member!* role!* condition{}*", identity: [member, role, condition], outcome: loss, confident: true}
- {type: DiskAttachment, properties: "diskId!* hostId!* readOnly?*", identity: [diskId, hostId], outcome: duplicate, confident: true}
- {type: AppSettings, properties: "appId!* enabled?*", identity: [appId], outcome: loss, confident: true}
- {type: DnsRecord, properties: "zoneId!* name!* type!* ttl", identity: [zoneId, name], outcome: duplicate, confident: true}
- {type: FirewallRule, properties: "groupId!* port!* description*", identity: [groupId, port], outcome: duplicate, confident: true}
- {type: SshKey, properties: "key!* title!*", identity: [key], outcome: duplicate, confident: true}
- {type: User, properties: "username!* name~ admin?*", identity: [username], outcome: duplicate, confident: true}
- {type: Queue, properties: "name!* region* durable?*", identity: [name, region], outcome: duplicate, confident: false}
- {type: Queue, properties: "name!* durable?* retention", identity: [name], outcome: duplicate, confident: true}
- {type: Queue, properties: "name! durable?* retention", identity: [name], outcome: duplicate, confident: false}
- {type: Certificate, properties: "certName!* pem*", identity: [certName], outcome: duplicate, confident: false}
- {type: Folder, properties: "path!* server!* quota", identity: [path], outcome: duplicate, confident: false}
- {type: SystemPrivilege, properties: "roleName!* privilege!*", identity: [roleName, privilege], outcome: loss, confident: true}
- {type: GrantView, properties: "viewName!* roleName!* privilege!*", identity: [viewName, roleName, privilege], outcome: loss, confident: true}
- {type: User, properties: "userid!* email!", identity: [userid, email], outcome: duplicate, confident: true}
- {type: BalancerSettings, properties: "gatewayId!* range*", identity: [gatewayId], outcome: loss, confident: true}
- {type: HostFirewall, properties: "hostName!* rules[]*", identity: [hostName], outcome: duplicate, confident: true}
- {type: HookHeader, properties: "hookId!* key!* value!*", identity: [hookId, key], outcome: duplicate, confident: true}
- {type: Sshkey, properties: "key!* description!*", identity: [key], outcome: duplicate, confident: true}
- {type: MailSettings, properties: "zoneId!* enabled?*", identity: [zoneId], outcome: loss, confident: true}
- {type: NetworkAclRule, properties: "aclId!* port!* description*", identity: [aclId, port], outcome: duplicate, confident: true}

# A secret that the server makes up can stand beside its successor, and content alone names nothing.
- {type: AppSecret, properties: "appId!* lifetime*", identity: null}
- {type: Webhook, old: {events: [push], active: true, description: x}, identity: null}

# The id that the dynamic bridge renames is no key.
- {type: Secret, properties: "secretName!* value!*$ secretId~", dynamic: true, identity: [secretName]}
- {type: Secret, properties: "secretName!* value!*$ secretId~ acmeSecretId~", dynamic: true, identity: [secretName, secretId]}
- {type: Secret, properties: "secretName!* value!*$ secretId!", dynamic: true, identity: [secretName, secretId]}
- {type: Secret, properties: "secretName!* value!*$ secretId~", dynamic: false, identity: [secretName, secretId]}

# Whether two sets of values are one object.
- {type: OrgSecret, old: {secretName: A, value: "[secret]"}, change: {}, sameObject: same}
- {type: OrgSecret, old: {secretName: A, visibility: all}, change: {visibility: none}, sameObject: same}
- {type: OrgSecret, old: {secretName: A}, change: {secretName: B}, sameObject: different}
- {type: OrgSecret, old: {secretName: A}, change: {secretName: "?"}, sameObject: perhaps}
- {type: OrgSecret, old: {secretName: "[secret]"}, change: {}, sameObject: perhaps}
- {type: OrgSecret, old: {secretName: A, appId: 1}, change: {appId: "1"}, sameObject: perhaps}
- {type: OrgSecret, old: {secretName: A}, change: {appId: "1"}, sameObject: different}
- {type: OrgSecret, old: {secretName: A, appId: "1"}, change: {secretName: "?", appId: "2"}, sameObject: different}
- {type: Guest, old: {username: u, permission: pull}, change: {permission: admin}, sameObject: same}
- {type: Grant, old: {role: r, objects: [a]}, change: {objects: [a, b]}, sameObject: same}
- {type: Grant, old: {role: r, objects: [a]}, change: {objects: []}, sameObject: same}
- {type: Grant, old: {role: r, objects: [a]}, change: {objects: [b]}, sameObject: different}
- {type: Grant, old: {role: r, objects: [a]}, change: {objects: ["?"]}, sameObject: perhaps}
- {type: Grant, old: {role: r, privileges: [read]}, change: {privileges: [write]}, sameObject: same}
- {type: Queue, old: {name: q-1, __defaults: [name]}, change: {name: q-2}, sameObject: different}

# What only one object can hold, going by values alone.
- {type: Machine, old: {volumeIds: [a, b], image: x}, change: {volumeIds: [b], image: "y"}, sameClaim: same}
- {type: Machine, old: {volumeIds: [a]}, change: {volumeIds: [b]}, sameClaim: different}
- {type: Machine, old: {volumeIds: [a]}, change: {volumeIds: ["?"]}, sameClaim: perhaps}
- {type: Machine, old: {volumeIds: [], region: r}, change: {image: "y"}, sameClaim: different}
- {type: Machine, old: {attachedDisks: [{source: d}]}, change: {image: "y"}, sameClaim: same}
- {type: Machine, old: {disks: [{snapshotId: s}]}, change: {image: "y"}, sameClaim: different}
- {type: Machine, old: {networkInterfaceIds: ["n"]}, change: {image: "y"}, sameClaim: same}
- {type: Machine, old: {nics: [{accessConfigs: [{natIp: "1"}]}]}, change: {image: "y"}, sameClaim: same}
- {type: Machine, old: {subnetId: s, privateIp: "1"}, change: {image: "y"}, sameClaim: same}
- {type: Machine, old: {subnetId: s, privateIp: "1"}, change: {subnetId: t}, sameClaim: different}
- {type: Machine, old: {subnetId: s, gatewayIp: "1"}, change: {image: "y"}, sameClaim: different}
- {type: Snapshot, old: {volumeId: v}, change: {description: "y"}, sameClaim: different}
- {type: Gateway, old: {allocationId: a, subnetId: s}, change: {subnetId: t}, sameClaim: same}
- {type: NatRule, old: {floatingIpId: a, port: 1}, change: {port: 2}, sameClaim: different}
- {type: DiskAttachment, old: {diskId: d, machineId: m}, change: {machineId: "n"}, sameClaim: same}
- {type: DiskAttachment, old: {diskId: d, machineId: m}, change: {diskId: e}, sameClaim: different}
- {type: DiskAttachment, old: {diskId: d, machineId: m, device: b}, change: {diskId: e}, sameClaim: same}
- {type: AttachedDisk, old: {disk: d, instance: m}, change: {instance: "n"}, sameClaim: same}
- {type: DiskPolicyAttachment, old: {diskId: d, policyId: p}, change: {policyId: q}, sameClaim: different}
- {type: FloatingIpAssignment, old: {ipAddress: "1", serverId: 1}, change: {serverId: 2}, sameClaim: same}
- {type: RouteTableAssociation, old: {subnetId: s, routeTableId: t}, change: {routeTableId: u}, sameClaim: same}
- {type: RouteTableAssociation, old: {subnetId: s, routeTableId: t}, change: {subnetId: u}, sameClaim: different}
- {type: NetworkPeering, old: {name: a, network: "n", peerNetwork: p}, change: {name: b}, sameClaim: same}
- {type: NetworkPeering, old: {name: a, network: "n", peerNetwork: p}, change: {network: m}, sameClaim: different}
- {type: Cache, old: {publicNetwork: {ips: ["1"]}}, change: {tls: true}, sameClaim: different}
- {type: VpcPeering, old: {vpcIds: [a, b]}, change: {vpcIds: [a, c]}, sameClaim: different}
- {type: Subnet, old: {vpcId: v, cidrBlock: "10.0.0.0/24", zone: a}, change: {zone: b}, sameClaim: same}
- {type: Subnet, old: {vpcId: v, cidrBlock: "10.0.1.0/24"}, change: {cidrBlock: "10.0.0.0/23"}, sameClaim: same}
- {type: Subnet, old: {vpcId: v, cidrBlock: "10.0.1.0/24"}, change: {cidrBlock: "10.0.2.0/23"}, sameClaim: different}
- {type: Subnet, old: {vpcId: v, cidrBlock: "fd00::/48"}, change: {cidrBlock: "fd00:0:0:1::/64"}, sameClaim: same}
- {type: Subnet, old: {vpcId: v, cidrBlock: "0.0.0.0/0"}, change: {cidrBlock: "fd00::/64"}, sameClaim: different}
- {type: Subnet, old: {vpcId: v, cidrBlock: "10.0.1.0/99"}, change: {cidrBlock: ":::/1"}, sameClaim: different}
- {type: Subnet, old: {vpcId: v, cidrBlock: "10.0.1.0/24"}, change: {vpcId: w}, sameClaim: different}
- {type: Network, old: {cidrBlock: "10.0.0.0/16"}, change: {tenancy: own}, sameClaim: different}
- {type: Route, old: {routeTableId: t, destination: d, gatewayId: g}, change: {gatewayId: h}, sameClaim: same}
- {type: ForwardingRule, old: {ipAddress: "1", portRange: "80", name: a}, change: {name: b}, sameClaim: same}
- {type: ForwardingRule, old: {ipAddress: "1", portRange: "80"}, change: {portRange: "443"}, sameClaim: different}
- {type: Listener, old: {loadBalancerId: l, port: 80, protocol: tcp}, change: {protocol: http}, sameClaim: same}
- {type: AclRule, old: {aclId: a, ruleNumber: 1, egress: false, port: 1}, change: {port: 2}, sameClaim: same}
- {type: AclRule, old: {aclId: a, ruleNumber: 1, egress: false, port: 1}, change: {egress: true}, sameClaim: different}
- {type: GroupRule, old: {groupId: g, port: 1, cidrBlocks: [a]}, change: {cidrBlocks: [a, b]}, sameClaim: same}
- {type: GroupRule, old: {groupId: g, port: 1, cidrBlocks: [a]}, change: {cidrBlocks: [b]}, sameClaim: different}
- {type: GroupRule, old: {groupId: g, port: 1, cidrBlocks: [a]}, change: {port: 2}, sameClaim: different}
- {type: Connector, old: {network: "n", ipCidrRange: "10.8.0.0/28", name: a}, change: {name: b}, sameClaim: same}
- {type: Endpoint, old: {network: "n", allowedCidr: "10.8.0.0/28", name: a}, change: {name: b}, sameClaim: different}
- {type: RuleAssociation, old: {name: a, ruleId: r, vpcId: v}, change: {name: b}, sameClaim: same}
- {type: StaticIpAttachment, old: {staticIpName: a, instanceName: i}, change: {instanceName: j}, sameClaim: same}
- {type: Distribution, old: {aliases: [a, b]}, change: {aliases: [b]}, sameClaim: same}
- {type: CustomDomain, old: {hostname: h, siteId: s}, change: {siteId: t}, sameClaim: same}
- {type: Account, old: {name: a, email: e}, change: {name: b}, sameClaim: same}
- {type: User, old: {login: a, email: e}, change: {login: b}, sameClaim: different}
- {type: HostnameBinding, old: {hostname: h, appId: a}, change: {appId: b}, sameClaim: same}
- {type: MailDomain, old: {domain: h, appId: a}, change: {appId: b}, sameClaim: different}
- {type: Machine, old: {nics: [{networkId: "n", macAddress: m}]}, change: {image: "y"}, sameClaim: different}
- {type: MachineConfig, old: {subnetId: s, privateIp: "1"}, change: {image: "y"}, sameClaim: different}
- {type: VpnConnection, old: {publicIp: "1", spaceId: a}, change: {spaceId: b}, sameClaim: different}
- {type: BackendAddress, old: {networkId: "n", ipAddress: "1", poolId: a}, change: {poolId: b}, sameClaim: different}
- {type: ForwardingRule, old: {listenerIp: "1", port: 80, balancerId: a}, change: {balancerId: b}, sameClaim: different}
- {type: PortForward, old: {srcIp: "1", fwdIp: "2", port: 80, name: a}, change: {name: b}, sameClaim: different}
- {type: ClientGateway, old: {publicIp: "1", asn: 1}, change: {asn: 2}, sameClaim: different}
- {type: ReverseDns, old: {ip: "1", reverse: a}, change: {reverse: b}, sameClaim: same}
- {type: Container, old: {ports: [{internal: 80, external: 8080}]}, change: {image: "y"}, sameClaim: same}
- {type: Container, old: {ports: [{internal: 80}]}, change: {image: "y"}, sameClaim: different}

# A description can make any input a unique key.
- {type: Share, properties: nickname, describes: {nickname: "Must be unique within the site."}, exclusive: [nickname]}
- {type: Share, properties: nickname, describes: {nickname: "It does not have to be unique."}, exclusive: []}
- {type: Share, properties: teamId, describes: {teamId: "Must be unique within the site."}, exclusive: []}

# What an object holds.
- {type: Database, old: {name: x}, holds: data}
- {type: FileSystemV2, old: {name: x}, holds: data}
- {type: Branch, old: {repository: x, branch: x}, holds: data}
- {type: Table, old: {datasetId: x, tableId: x}, holds: data}
- {type: Instance, old: {name: x, deletionProtection: x}, holds: data}
- {type: Instance, old: {name: x, skipFinalSnapshot: x}, holds: data}
- {type: Container, old: {name: x, forceDestroy: x}, holds: data}
- {type: StorageConfig, old: {projectId: x, forceDelete: x}, holds: data}
- {type: Secret, old: {name: x, value: x, recoveryWindowInDays: x}, holds: data}
- {type: Secret, old: {name: x, value: x}, holds: only-inputs}
- {type: Grant, old: {role: x, database: x, privileges: x}, holds: only-inputs}
- {type: BucketAcl, old: {bucket: x, acl: x}, holds: only-inputs}
- {type: VolumeAttachment, old: {volumeId: x, serverId: x}, holds: only-inputs}
- {type: ProjectSettings, old: {projectId: x}, holds: only-inputs}
- {type: BucketMetadataConfiguration, old: {bucket: x}, holds: unknown}
- {type: DeploymentSetting, old: {clusterId: x, machineIds: x}, holds: unknown}
- {type: AclToken, old: {description: x}, holds: unknown}
- {type: Secret, old: {name: x}, holds: unknown}
- {type: RouterInterface, old: {routerId: x, portId: x, forceDestroy: x}, holds: unknown}
- {type: User, old: {username: x, accessLevel: x}, holds: unknown}
- {type: UserWithGrants, old: {login: x}, holds: unknown}
- {type: TeamProject, old: {teamId: x, projectId: x}, holds: unknown}
- {type: BranchProtection, old: {pattern: x, allowsDeletions: x}, holds: unknown}
- {type: Widget, old: {name: x}, holds: unknown}
