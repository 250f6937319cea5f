# What a provider needs to be configured, beyond the settings that are made up from its schema.
# The key is the prefix of its resources. Every value is a dummy, and 127.0.0.1 is the stub.
#
#   settings      laid over the made-up ones; null unsets one
#   environment   the provider's variables
#   answers       the stub's JSON for a request whose path, in lower case, holds the key.
#                 The first that fits is sent, or else {}. JWT(claims) becomes an unsigned token.

# Any provider may have a cloud's SDK in it, which looks for that cloud's metadata service.
"*":
  environment:
    AWS_EC2_METADATA_DISABLED: "true"
    AWS_EC2_METADATA_SERVICE_ENDPOINT: http://127.0.0.1
    AWS_ENDPOINT_URL: http://127.0.0.1
    ALIBABA_CLOUD_ECS_METADATA_DISABLED: "true"
    ARM_USE_MSI: "false"
    AZURE_POD_IDENTITY_AUTHORITY_HOST: http://127.0.0.1
    MSI_ENDPOINT: http://127.0.0.1/token
    GCE_METADATA_HOST: 127.0.0.1
    GCE_METADATA_IP: 127.0.0.1
    OCI_METADATA_BASE_URL: http://127.0.0.1
  answers:
    token: &token >-
      {"token_type": "Bearer", "expires_in": 86400, "token": "probe", "access_token":
      "JWT({"oid": "11111111-1111-4111-8111-111111111111", "tid": "11111111-1111-4111-8111-111111111111",
      "appid": "11111111-1111-4111-8111-111111111111", "iat": 1700000000, "exp": 4000000000})"}

aws:
  settings:
    access_key: probe
    secret_key: probe
    region: us-east-1
    skip_credentials_validation: true
    skip_metadata_api_check: true
    skip_region_validation: true
    skip_requesting_account_id: true
    s3_use_path_style: true
    # Not an address, but the word legacy or regional.
    s3_us_east_1_regional_endpoint: null

google:
  settings:
    access_token: probe
    project: probe-project
    region: us-central1
    zone: us-central1-a
  answers:
    userinfo: '{"email": "probe@a.invalid"}'

azuread:
  settings:
    client_id: &uuid 11111111-1111-4111-8111-111111111111
    tenant_id: *uuid
    client_secret: probe
  answers: &azure
    /metadata/endpoints: >-
      {"name": "AzureCloud", "resourceManager": "https://127.0.0.1/", "microsoftGraphResourceId": "https://127.0.0.1/",
      "authentication": {"loginEndpoint": "https://127.0.0.1", "audiences": ["https://127.0.0.1/"],
      "tenant": "common", "identityProvider": "AAD"},
      "suffixes": {"storage": "storage.invalid", "keyVaultDns": "vault.invalid", "mhsmDns": "hsm.invalid",
      "acrLoginServer": "registry.invalid", "synapseAnalytics": "synapse.invalid"}}
    token: *token
    /: '{"value": []}'

azurerm:
  settings:
    client_id: *uuid
    tenant_id: *uuid
    subscription_id: *uuid
    client_secret: probe
    features: {}
    resource_provider_registrations: none
    # The older spelling of the line above. Setting both is refused.
    skip_provider_registration: null
  environment:
    ARM_PROVIDER_ENHANCED_VALIDATION: "false"
  answers: *azure
