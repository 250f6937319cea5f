package dev.overbridge.inference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.files.Content;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Sameness;
import dev.overbridge.identity.Spellings;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.testing.Acme;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimTest {
  /** The new inputs are the old ones with a change laid over them. A "?" is unknown. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          Machine ; 'volumeIds':['a','b'],'image':'x' ; 'volumeIds':['b'],'image':'y' ; SAME
          Machine ; 'volumeIds':['a']                 ; 'volumeIds':['b']             ; DIFFERENT
          Machine ; 'volumeIds':['a']                 ; 'volumeIds':['?']             ; PERHAPS
          Machine ; 'volumeIds':[],'region':'r'       ; 'image':'y'                   ; DIFFERENT
          Machine ; 'sourceDiskId':'a','disk':20      ; 'image':'y'                   ; DIFFERENT
          Machine ; 'attachedDisks':[{'source':'d'}]  ; 'image':'y'                   ; SAME
          Machine ; 'disks':[{'snapshotId':'s'}]      ; 'image':'y'                   ; DIFFERENT
          Machine ; 'networkInterfaceIds':['n']       ; 'image':'y'                   ; SAME
          Machine ; 'nics':[{'accessConfigs':[{'natIp':'1'}]}] ; 'image':'y'          ; SAME
          Machine ; 'subnetId':'s','privateIp':'1'    ; 'image':'y'                   ; SAME
          Machine ; 'subnetId':'s','privateIp':'1'    ; 'subnetId':'t'                ; DIFFERENT
          Machine ; 'subnetId':'s','gatewayIp':'1'    ; 'image':'y'                   ; DIFFERENT
          Snapshot; 'volumeId':'v'                    ; 'description':'y'             ; DIFFERENT
          Gateway ; 'allocationId':'a','subnetId':'s' ; 'subnetId':'t'                ; SAME
          NatRule ; 'floatingIpId':'a','port':1       ; 'port':2                      ; DIFFERENT
          DiskAttachment ; 'diskId':'d','machineId':'m' ; 'machineId':'n'             ; SAME
          DiskAttachment ; 'diskId':'d','machineId':'m' ; 'diskId':'e'                ; DIFFERENT
          DiskAttachment ; 'diskId':'d','machineId':'m','device':'b' ; 'diskId':'e'   ; SAME
          AttachedDisk   ; 'disk':'d','instance':'m'    ; 'instance':'n'              ; SAME
          DiskPolicyAttachment  ; 'diskId':'d','policyId':'p'      ; 'policyId':'q'   ; DIFFERENT
          FloatingIpAssignment  ; 'ipAddress':'1','serverId':1     ; 'serverId':2     ; SAME
          RouteTableAssociation ; 'subnetId':'s','routeTableId':'t'; 'routeTableId':'u'; SAME
          RouteTableAssociation ; 'subnetId':'s','routeTableId':'t'; 'subnetId':'u'   ; DIFFERENT
          NetworkPeering ; 'name':'a','network':'n','peerNetwork':'p' ; 'name':'b'    ; SAME
          NetworkPeering ; 'name':'a','network':'n','peerNetwork':'p' ; 'network':'m' ; DIFFERENT
          VpcPeering ; 'vpcId':'v','peerVpc':'p','cloudProjectId':'a' ; 'cloudProjectId':'b' ; DIFFERENT
          Cache      ; 'publicNetwork':{'ips':['1']}  ; 'tls':true                    ; DIFFERENT
          VpcPeering ; 'vpcIds':['a','b']             ; 'vpcIds':['a','c']            ; DIFFERENT
          Subnet ; 'vpcId':'v','cidrBlock':'10.0.0.0/24','zone':'a' ; 'zone':'b'      ; SAME
          Subnet ; 'vpcId':'v','cidrBlock':'10.0.1.0/24' ; 'cidrBlock':'10.0.0.0/23'  ; SAME
          Subnet ; 'vpcId':'v','cidrBlock':'10.0.1.0/24' ; 'cidrBlock':'10.0.2.0/23'  ; DIFFERENT
          Subnet ; 'vpcId':'v','cidrBlock':'fd00::/48'   ; 'cidrBlock':'fd00:0:0:1::/64' ; SAME
          Subnet ; 'vpcId':'v','cidrBlock':'0.0.0.0/0'   ; 'cidrBlock':'fd00::/64'    ; DIFFERENT
          Subnet ; 'vpcId':'v','cidrBlock':'10.0.1.0/99' ; 'cidrBlock':':::/1'        ; DIFFERENT
          Subnet ; 'vpcId':'v','cidrBlock':'10.0.1.0/24' ; 'vpcId':'w'                ; DIFFERENT
          Network; 'cidrBlock':'10.0.0.0/16'             ; 'tenancy':'own'            ; DIFFERENT
          Route  ; 'routeTableId':'t','destination':'d','gatewayId':'g' ; 'gatewayId':'h' ; SAME
          ForwardingRule ; 'ipAddress':'1','portRange':'80','name':'a' ; 'name':'b'   ; SAME
          ForwardingRule ; 'ipAddress':'1','portRange':'80'  ; 'portRange':'443'      ; DIFFERENT
          Listener ; 'loadBalancerId':'l','port':80,'protocol':'tcp' ; 'protocol':'http' ; SAME
          AclRule  ; 'aclId':'a','ruleNumber':1,'egress':false,'port':1 ; 'port':2    ; SAME
          AclRule  ; 'aclId':'a','ruleNumber':1,'egress':false,'port':1 ; 'egress':true ; DIFFERENT
          GroupRule ; 'groupId':'g','port':1,'cidrBlocks':['a'] ; 'cidrBlocks':['a','b'] ; SAME
          GroupRule ; 'groupId':'g','port':1,'cidrBlocks':['a'] ; 'cidrBlocks':['b']  ; DIFFERENT
          GroupRule ; 'groupId':'g','port':1,'cidrBlocks':['a'] ; 'port':2            ; DIFFERENT
          Connector ; 'network':'n','ipCidrRange':'10.8.0.0/28','name':'a' ; 'name':'b' ; SAME
          Endpoint  ; 'network':'n','allowedCidr':'10.8.0.0/28','name':'a' ; 'name':'b' ; DIFFERENT
          RuleAssociation ; 'name':'a','ruleId':'r','vpcId':'v' ; 'name':'b'          ; SAME
          StaticIpAttachment ; 'staticIpName':'a','instanceName':'i' ; 'instanceName':'j' ; SAME
          Distribution ; 'aliases':['a','b']          ; 'aliases':['b']               ; SAME
          CustomDomain ; 'hostname':'h','siteId':'s'  ; 'siteId':'t'                  ; SAME
          Account      ; 'name':'a','email':'e'       ; 'name':'b'                    ; SAME
          User         ; 'login':'a','email':'e'      ; 'login':'b'                   ; DIFFERENT
          Domain       ; 'hostname':'h','appId':'a'   ; 'appId':'b'                   ; SAME
          HostnameBinding ; 'hostname':'h','appId':'a' ; 'appId':'b'                  ; SAME
          MailDomain   ; 'domain':'h','appId':'a'     ; 'appId':'b'                   ; DIFFERENT
          Machine      ; 'nics':[{'networkId':'n','macAddress':'m'}] ; 'image':'y'    ; DIFFERENT
          MachineConfig; 'subnetId':'s','privateIp':'1' ; 'image':'y'                 ; DIFFERENT
          VpnConnection; 'publicIp':'1','spaceId':'a' ; 'spaceId':'b'                 ; DIFFERENT
          BackendAddress ; 'networkId':'n','ipAddress':'1','poolId':'a' ; 'poolId':'b' ; DIFFERENT
          ForwardingRule ; 'listenerIp':'1','port':80,'balancerId':'a' ; 'balancerId':'b' ; DIFFERENT
          PortForward  ; 'srcIp':'1','fwdIp':'2','port':80,'name':'a' ; 'name':'b'    ; DIFFERENT
          Group        ; 'targets':[{'subnetId':'s','ip':'1'}] ; 'folder':'b'         ; DIFFERENT
          Group        ; 'template':{'nics':[{'subnetId':'s','ip':'1'}]} ; 'folder':'b' ; DIFFERENT
          ClientGateway; 'publicIp':'1','asn':1       ; 'asn':2                       ; DIFFERENT
          ReverseDns   ; 'ip':'1','reverse':'a'       ; 'reverse':'b'                 ; SAME
          Container    ; 'ports':[{'internal':80,'external':8080}] ; 'image':'y'      ; SAME
          Container    ; 'ports':[{'internal':80}]    ; 'image':'y'                   ; DIFFERENT
          """)
  void judgesTwoObjectsWithoutASchema(String name, String inputs, String change, Sameness match) {
    JsonNode olds = json(inputs);
    JsonNode news = Values.copyOfFields(olds).setAll(Values.copyOfFields(json(change)));

    assertThat(
            Inference.of("acme:index:" + name, List.of(olds, news)).claims().stream()
                .filter(Claim::confident)
                .map(claim -> claim.compare(Spellings.NONE, olds, news))
                .min(Comparator.naturalOrder())
                .orElse(Sameness.DIFFERENT))
        .isEqualTo(match);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nickname | Must be unique within the site.    | true
          nickname | A unique name for the share.       | true
          nickname | It does not have to be unique.     | false
          teamId   | Must be unique within the site.    | false
          realm    | The name of the realm, which must be unique. | false
          """)
  void aDescriptionCanMakeAnyInputAUniqueKey(String input, String description, boolean unique) {
    String text =
        """
        {"name": "acme", "resources": {"acme:index:Share": {"inputProperties": {
          "%s": {"type": "string", "description": "%s"}}}}}"""
            .formatted(input, description);
    PulumiSchema schema = new PulumiSchema(JsonDocument.parse(Content.of("schema.json", text)));

    assertThat(Inference.of(schema, schema.resource("acme:index:Share"), Set.of()).claims())
        .extracting(Claim::held)
        .isEqualTo(unique ? List.of(List.of(PropertyPath.of(input))) : List.of());
  }

  private static JsonNode json(String members) {
    return Acme.parse("{" + members.replace('\'', '"').replace("?", Values.UNKNOWN.asText()) + "}");
  }
}
