"""Answers each line of standard input, a request to the moto server that argv[1] names, with a line of JSON.

A request is {"call": "SERVICE.METHOD", "in": REGION, "with": ARGUMENTS, "pick": JMESPATH}.
"""

import functools
import json
import sys

import boto3
import botocore.exceptions
import jmespath


@functools.cache
def client(service, region):
    return boto3.client(
        service, region, endpoint_url=sys.argv[1], aws_access_key_id="trial", aws_secret_access_key="trial"
    )


for line in sys.stdin:
    request = json.loads(line)
    service, method = request["call"].split(".")
    try:
        answer = getattr(client(service, request.get("in", "us-east-1")), method)(**request.get("with", {}))
        reply = {"value": jmespath.search(request.get("pick", "`null`"), answer)}
    except botocore.exceptions.ClientError as error:
        code = error.response["Error"]["Code"]
        is_absent = "pick" in request and any(word in code for word in ("NotFound", "NoSuch", "404"))
        reply = {"value": None} if is_absent else {"error": str(error)}
    print(json.dumps(reply, default=str), flush=True)
