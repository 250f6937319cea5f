/** Internal: plans one resource, by the provider, by the schema, or from a Terraform plan. */
@NullMarked
package dev.overbridge.plan.resource;

import org.jspecify.annotations.NullMarked;
