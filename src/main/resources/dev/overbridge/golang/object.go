package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeObject stands for one remote object. It is a digest, since an identity may be secret.
type overbridgeObject [sha256.Size]byte

// overbridgeNoObject is for an identity that is unknown or cannot be read.
var overbridgeNoObject overbridgeObject

// overbridgeIdentify goes by the state, which has the server's spelling and the names that it chose, and
// by the inputs where the state has nothing. It never goes by the id, which need not name the object.
func overbridgeIdentify(urn string, state, inputs *structpb.Struct) overbridgeObject {
	row := overbridgeRowOf(urn)
	digest, anySet := sha256.New(), len(row.identity) == 0
	fmt.Fprintf(digest, "%q", overbridgeTypeOf(urn))
	for _, path := range row.identity {
		values, known := row.spellIdentity(state, path)
		if known && len(values) == 0 {
			values, known = row.spellIdentity(inputs, path)
			known = known && inputs != nil
		}
		if !known {
			return overbridgeNoObject
		}
		anySet = anySet || len(values) > 0
		fmt.Fprintf(digest, "%q", values)
	}
	if !anySet {
		return overbridgeNoObject
	}
	return overbridgeObject(digest.Sum(nil))
}

// spellIdentity gives the values that are set at path, as sorted texts.
func (row *overbridgeRow) spellIdentity(values *structpb.Struct, path overbridgePath) (texts []string, known bool) {
	found := overbridgeSearch{}.find(values, path)
	known = !found.unknown
	canonical := row.spellings().canonical(structpb.NewStructValue(values)).GetStructValue()
	// Respelling the field of a selector must not hide what it selects.
	if same := (overbridgeSearch{}).find(canonical, path); len(same.values) == len(found.values) {
		found = same
	}
	for _, value := range found.values {
		text, err := json.Marshal(value.plain)
		if err != nil {
			return nil, false
		}
		if !slices.Contains([]string{`""`, "[]", "{}", "null"}, string(text)) {
			texts = append(texts, value.keys+string(text))
		}
	}
	slices.Sort(texts)
	return texts, known
}
