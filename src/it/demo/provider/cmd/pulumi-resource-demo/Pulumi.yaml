name: demo
description: A Pulumi resource provider for demo.
language: schema
