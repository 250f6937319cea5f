import os
from pathlib import Path

import pulumi
from pulumi import ResourceOptions, ResourceTransformResult, dynamic

VALUE = os.environ["VALUE"]


def merging(**more):
    return lambda args: ResourceTransformResult(args.props, ResourceOptions.merge(args.opts, ResourceOptions(**more)))


def replacing(args):
    return ResourceTransformResult(args.props, ResourceOptions(protect=False))


def transforms():
    pulumi.runtime.register_resource_transform(merging(ignore_changes=["tags"]))
    cases = {
        "plain": {},
        "transformed": {"transforms": [merging()]},
        "new-options": {"transforms": [replacing]},
        "true-in-transform": {"transforms": [merging(delete_before_replace=True)]},
        "option-false": {"delete_before_replace": False, "transforms": [merging()]},
        "false-in-transform": {"transforms": [merging(delete_before_replace=False)]},
    }
    for name, options in cases.items():
        inputs = {"secretName": name, "plaintextValue": VALUE}
        pulumi.CustomResource("demo:index/secret:Secret", name, inputs, ResourceOptions(**options))


class FileProvider(dynamic.ResourceProvider):
    """Keeps its object in a file of its own, whatever the inputs say."""

    def __init__(self, file):
        self.file = file

    def create(self, props):
        Path(self.file).write_text(props["content"])
        return dynamic.CreateResult(props["path"], {"path": props["path"], "content": props["content"]})

    def diff(self, _id, olds, news):
        changed = olds["content"] != news["content"]
        return dynamic.DiffResult(changed, ["content"] if changed else [])

    def read(self, id_, props):
        if not Path(self.file).exists():
            return dynamic.ReadResult("", {})
        return dynamic.ReadResult(id_, {"path": id_, "content": Path(self.file).read_text()})

    def delete(self, _id, _props):
        Path(self.file).unlink(missing_ok=True)


class File(dynamic.Resource):
    pass


def dynamic_resources():
    File(FileProvider("file"), "it", {"path": "p", "content": VALUE})
    if "OTHER" in os.environ:
        File(FileProvider("other"), "other", {"path": "p", "content": "b"})


{"transforms": transforms, "dynamic": dynamic_resources}[os.environ["CASE"]]()
