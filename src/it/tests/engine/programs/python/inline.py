import pulumi
from pulumi import automation


def program():
    pulumi.CustomResource("demo:index/secret:Secret", "it", {"secretName": "KEY", "plaintextValue": "v"})
    pulumi.CustomResource("demo:index/token:Token", token, {"tokenName": "T", "value": "v"})


token = "old"
stack = automation.create_or_select_stack("dev", "rig", program)
stack.up()
token = "new"
stack.up(replace=["**::it"], on_output=print)
