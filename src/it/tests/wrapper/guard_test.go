package wrapper

import (
	"encoding/json"
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/structpb"
)

func TestIdentify(t *testing.T) {
	const urn = "urn:pulumi:s::p::guard:index:Thing::it"
	overbridgeRows["guard:index:Thing"] = &overbridgeRow{
		identity:          []overbridgePath{{"name"}, {"scope"}},
		compareIgnoreCase: []overbridgePath{{"scope"}},
	}
	defer delete(overbridgeRows, "guard:index:Thing")
	identify := func(resource string) overbridgeObject {
		var both [2]*structpb.Struct // The state and the inputs.
		text := strings.NewReplacer("'", `"`, "UNKNOWN", `"`+overbridgeUnknown+`"`,
			"SECRET", `{"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "value": "a"}`).Replace(resource)
		if err := json.Unmarshal([]byte("["+text+"]"), &both); err != nil {
			t.Fatal(err)
		}
		return overbridgeIdentify(urn, both[0], both[1])
	}
	for _, c := range []struct {
		made, old string
		same      bool
	}{
		{`{'name': 'a', 'id': '1'}, {}`, `{'name': 'a', 'id': '2'}, {}`, true},
		{`{'name': 'a', 'id': '1'}, {}`, `{'name': 'b', 'id': '1'}, {}`, false},
		{`{'name': 'a', 'scope': ''}, {}`, `{'name': 'a'}, {}`, true},
		{`{'name': 'a', 'scope': 'x'}, {}`, `{'name': 'a'}, {}`, false},
		{`{'scope': 'X'}, {}`, `{'scope': 'x'}, {}`, true},
		{`{'name': 'A'}, {}`, `{'name': 'a'}, {}`, false},
		{`{'name': 'a'}, {}`, `{'scope': 'a'}, {}`, false},
		{`{'name': 'a'}, {'name': 'A'}`, `{'name': 'a'}, {'name': 'a'}`, true},
		{`{'name': 'a-1'}, {'name': 'a'}`, `{'name': 'a-2'}, {'name': 'a'}`, false},
		{`{}, {'name': 'a'}`, `{}, {'name': 'a'}`, true},
		{`{'name': SECRET}, {}`, `{'name': 'a'}, {}`, true},
		{`{'name': UNKNOWN}, {}`, `{'name': UNKNOWN}, {}`, false},
		{`{}, {}`, `{}, {}`, false},
		{`{'name': 'a'}, {}`, `{'name': 'a'}, null`, false},
	} {
		made := identify(c.made)
		if same := made != overbridgeNoObject && made == identify(c.old); same != c.same {
			t.Errorf("%s and %s: taken for one object: %t", c.made, c.old, same)
		}
	}
}
