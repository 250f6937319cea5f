# The keys that stand for the bridge's own overrides, and stateDefault. The machines and the zones exist on both frameworks.
version: 1
resources:
  "demo_*machine":
    default: {boot_script: hello, setting.value: low}
    stateDefault: {image: v1}
    secret: [description, groups]
  "demo_*zone":
    secret: [record.target]
    compare: {description: duration}
  demo_collaborator:
    default: {permission: pull}
    stateDefault: {permission: push}
  demo_gateway:
    default: {region: us}
  demo_webhook:
    default: {repository: a<b, url: ""}
  demo_user:
    aliases: ["demo:index/login:Login"]
    deprecated: {full_name: Use email.}
    csharpName: {login: LoginName}
  demo_token:
    aliases: ["demo:index/pass:Pass"]
    deprecated: Use Secret.
