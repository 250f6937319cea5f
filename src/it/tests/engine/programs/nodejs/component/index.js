"use strict";
const fs = require("fs");
const pulumi = require("@pulumi/pulumi");

const note = { id: "note", props: { text: "kept" }, outs: { text: "kept" } };

pulumi.provider.main(
  {
    version: "1.0.0",
    async construct(name, type, inputs, options) {
      const part = new pulumi.ComponentResource(type, name, {}, options);
      const secret = { secretName: "KEY", plaintextValue: "v" };
      const inner = new pulumi.CustomResource("demo:index/secret:Secret", "inner", secret, { parent: part, version: "1.0.0" });
      return { urn: part.urn, state: { secret: inner.id } };
    },
    async create() {
      fs.writeFileSync("note", "kept");
      return note;
    },
    read: async () => (fs.existsSync("note") ? note : {}),
    delete: async () => fs.rmSync("note"),
  },
  process.argv.slice(2),
);
