"use strict";
const fs = require("fs");
const pulumi = require("@pulumi/pulumi");

const SECRET = "demo:index/secret:Secret";
const { CASE, CHECKSUM, NAME, OTHER, PROVIDER, VALUE } = process.env;

const merging = (more) => ({ props, opts }) => ({ props, opts: pulumi.mergeOptions(opts, more) });

function transforms() {
  pulumi.runtime.registerResourceTransform(merging({ ignoreChanges: ["tags"] }));
  const cases = {
    plain: {},
    transformed: { transforms: [merging({})] },
    "new-options": { transforms: [({ props }) => ({ props, opts: { protect: false } })] },
    "true-in-transform": { transforms: [merging({ deleteBeforeReplace: true })] },
    "option-false": { deleteBeforeReplace: false, transforms: [merging({})] },
    "false-in-transform": { transforms: [merging({ deleteBeforeReplace: false })] },
  };
  for (const [name, options] of Object.entries(cases)) {
    new pulumi.CustomResource(SECRET, name, { secretName: name, plaintextValue: VALUE }, options);
  }
}

// Each provider keeps its object in a file of its own, whatever the inputs say.
const fileProvider = (file) => ({
  async create(inputs) {
    const { path, content } = inputs;
    require("fs").writeFileSync(file, content);
    if (content === "half") {
      throw Object.assign(new Error("half made"), { id: path, properties: inputs, reasons: ["half made"] });
    }
    return { id: path, outs: { path, content } };
  },
  async diff(id, olds, news) {
    return olds.content === news.content ? { changes: false } : { changes: true, replaces: ["content"] };
  },
  async read(id) {
    const files = require("fs");
    return files.existsSync(file) ? { id, props: { path: id, content: files.readFileSync(file, "utf8") } } : {};
  },
  async delete() {
    require("fs").rmSync(file, { force: true });
  },
});

function dynamic() {
  new pulumi.dynamic.Resource(fileProvider(NAME ? "./file" : "file"), NAME ?? "it", { path: "p", content: VALUE });
  if (OTHER) {
    new pulumi.dynamic.Resource(fileProvider("other"), "other", { path: "p", content: "b" });
  }
}

function component() {
  new pulumi.ComponentResource("parts:index:Part", "part", {}, { version: "1.0.0" }, true);
  new pulumi.CustomResource("parts:index:Note", "note", {}, { version: "1.0.0" });
}

// As a generated SDK does.
function registeredPackage() {
  const { Parameterization, RegisterPackageRequest } = require("@pulumi/pulumi/proto/resource_pb");
  const request = new RegisterPackageRequest().setName("demo").setVersion("1.0.0");
  if (PROVIDER) {
    const value = Buffer.from(JSON.stringify({ local: { path: fs.realpathSync(PROVIDER) } }));
    request.setName("terraform-provider");
    request.setParameterization(new Parameterization().setName("demo").setVersion("0.0.0").setValue(value));
  } else {
    for (const platform of ["linux-amd64", "linux-arm64"]) {
      request.getChecksumsMap().set(platform, Buffer.from(CHECKSUM, "hex"));
    }
  }
  const reference = new Promise((resolve, reject) =>
    pulumi.runtime.getMonitor().registerPackage(request, (error, reply) => (error ? reject(error) : resolve(reply.getRef()))),
  );
  new pulumi.CustomResource(SECRET, "it", { secretName: "KEY", plaintextValue: "v" }, {}, false, reference);
}

({ transforms, dynamic, component, package: registeredPackage })[CASE]();
