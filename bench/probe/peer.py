"""The least that a probe can be, to compare times with: one plan for each top-level attribute.

It tries one pair of values, enters no block, and counts a crash or a refusal as no answer.
"""

import collections
import json
import subprocess
import sys
import tempfile

import grpc
import msgpack

COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"


def read_varint(data, at):
    value = shift = 0
    while True:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 0x80:
            return value, at


def decode(data):
    """The values of a Protocol Buffers message, by field number."""
    fields, at = collections.defaultdict(list), 0
    while at < len(data):
        tag, at = read_varint(data, at)
        value, at = read_varint(data, at)
        if tag & 7 == 2:
            value, at = data[at : at + value], at + value
        fields[tag >> 3].append(value)
    return fields


def encode(number, data):
    head, size = bytearray([number << 3 | 2]), len(data)
    while size >= 0x80:
        head.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes(head) + bytes([size]) + data


def sample(kind, which):
    if isinstance(kind, str):
        return {"string": "ab"[which], "number": which + 1, "bool": which == 0}.get(kind)
    if kind[0] == "object":
        return {name: sample(part, which) for name, part in kind[1].items()}
    element = sample(kind[1], which)
    return {"key": element} if kind[0] == "map" else [element]


def probe(plan, name, block):
    attributes = [decode(attribute) for attribute in block[2]]
    kinds = {a[1][0].decode(): json.loads(a[2][0]) if a[2] else None for a in attributes}
    prior = {key: kind and sample(kind, 0) for key, kind in kinds.items()}
    for nested in map(decode, block[3]):
        prior[nested[1][0].decode()] = None if nested[3] == [1] else []
    for attribute in attributes:
        key = attribute[1][0].decode()
        if key == "id" or not kinds[key] or not (attribute[4] or attribute[5]):
            continue
        old = encode(1, msgpack.packb(prior))
        new = encode(1, msgpack.packb({**prior, key: sample(kinds[key], 1)}))
        try:
            reply = decode(plan(encode(1, name) + encode(2, old) + encode(3, new) + encode(4, new)))
        except grpc.RpcError:
            reply = None
        if reply is None or reply[4]:
            yield "unknown"
        else:
            blamed = [decode(decode(path)[1][0])[1][0].decode() for path in reply[2]]
            yield "replace" if key in blamed else "update"


def main(binary, home):
    environment = {
        "TF_PLUGIN_MAGIC_COOKIE": COOKIE,
        "PLUGIN_PROTOCOL_VERSIONS": "5,6",
        "HOME": home,
        "TMPDIR": home,
    }
    provider = subprocess.Popen(
        [binary], env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    try:
        _, version, _, address = provider.stdout.readline().decode().split("|")[:4]
        channel = grpc.insecure_channel("unix:" + address, [("grpc.max_receive_message_length", -1)])
        service = f"/tfplugin{version}.Provider/"
        get_schema = "GetSchema" if version == "5" else "GetProviderSchema"
        plan = channel.unary_unary(service + "PlanResourceChange")
        verdicts = collections.Counter()
        for entry in map(decode, decode(channel.unary_unary(service + get_schema)(b""))[2]):
            verdicts.update(probe(plan, entry[1][0], decode(decode(entry[2][0])[2][0])))
        counts = ", ".join(f"{verdicts[v]} {v}" for v in ("replace", "update", "unknown"))
        print(f"{sum(verdicts.values())} attributes: {counts}.")
    finally:
        provider.kill()
        provider.wait()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], scratch)
