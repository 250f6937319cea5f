"use strict";
const pulumi = require("@pulumi/pulumi");

let token = "old";

async function program() {
  new pulumi.CustomResource("demo:index/secret:Secret", "it", { secretName: "KEY", plaintextValue: "v" });
  new pulumi.CustomResource("demo:index/token:Token", token, { tokenName: "T", value: "v" });
}

async function main() {
  const stack = await pulumi.automation.LocalWorkspace.createOrSelectStack({ projectName: "rig", stackName: "dev", program });
  await stack.up();
  token = "new";
  await stack.up({ replace: ["**::it"], onOutput: (text) => process.stdout.write(text) });
}

main();
