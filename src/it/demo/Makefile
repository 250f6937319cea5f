# The targets, sentinel files and hooks are those of the Makefile that Pulumi generates for a bridged provider.

PACK := demo
CODEGEN := pulumi-tfgen-$(PACK)
PROVIDER := pulumi-resource-$(PACK)
PROVIDER_VERSION ?= 1.0.0
WORKING_DIR := $(CURDIR)
LDFLAGS := -s -w -X example.com/pulumi-demo/provider/pkg/version.Version=$(PROVIDER_VERSION)

_ := $(shell mkdir -p .make bin)

provider: bin/$(PROVIDER)
bin/$(PROVIDER): .make/schema
	cd provider && go build -ldflags "$(LDFLAGS)" -o "$(WORKING_DIR)/$@" ./cmd/$(PROVIDER)

tfgen: schema
schema: .make/schema
.make/schema: export PULUMI_HOME := $(WORKING_DIR)/.pulumi
.make/schema: export PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION := true
.make/schema: bin/$(CODEGEN) $(wildcard upstream/docs/resources/*.md)
	bin/$(CODEGEN) schema --out provider/cmd/$(PROVIDER)
	cd provider && VERSION=$(PROVIDER_VERSION) go generate cmd/$(PROVIDER)/main.go
	@touch $@

schema_embed:
	cd provider && VERSION=$(PROVIDER_VERSION) go generate cmd/$(PROVIDER)/main.go

bin/$(CODEGEN): provider/*.go provider/go.* upstream/demo/*.go
	cd provider && go build -ldflags "$(LDFLAGS)" -o "$(WORKING_DIR)/$@" ./cmd/$(CODEGEN)

clean:
	rm -rf .make .pulumi bin

.PHONY: provider tfgen schema schema_embed clean

include $(wildcard .mk/*.mk)
