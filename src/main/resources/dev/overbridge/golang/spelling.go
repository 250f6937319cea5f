package main

import (
	"encoding/json"

	"io"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
)

type overbridgeMode int

const (
	overbridgeIgnoreCase overbridgeMode = iota
	overbridgeIgnoreTrailingDot
	overbridgeJSON
	overbridgeUnordered
	overbridgeDuration
)

type overbridgeSpelling struct {
	rest overbridgePath
	mode overbridgeMode
}

// overbridgeSpellings applies a row's compare. Under ignoreCase, if the program says "Web" and the state
// "web", the provider is sent "web" and so sees no change. Its paths are relative to the value at hand.
type overbridgeSpellings []overbridgeSpelling

func (row *overbridgeRow) spellings() (spellings overbridgeSpellings) {
	for mode, paths := range [...][]overbridgePath{
		overbridgeIgnoreCase:        row.compareIgnoreCase,
		overbridgeIgnoreTrailingDot: row.compareIgnoreTrailingDot,
		overbridgeJSON:              row.compareJSON,
		overbridgeUnordered:         row.compareUnordered,
		overbridgeDuration:          row.compareDuration,
	} {
		for _, path := range paths {
			spellings = append(spellings, overbridgeSpelling{path, overbridgeMode(mode)})
		}
	}
	return spellings
}

// below goes one step into a value. A mode for strings, such as ignoreCase, goes on applying to every string
// under its path.
func (s overbridgeSpellings) below(taken func(step any) bool) (rest overbridgeSpellings) {
	for _, each := range s {
		if len(each.rest) == 0 && each.mode != overbridgeUnordered {
			rest = append(rest, each)
		} else if len(each.rest) > 0 && taken(each.rest[0]) {
			rest = append(rest, overbridgeSpelling{each.rest[1:], each.mode})
		}
	}
	return rest
}

func (s overbridgeSpellings) inField(name string) overbridgeSpellings {
	return s.below(func(step any) bool { return overbridgeSelects(step, name) })
}

func (s overbridgeSpellings) inElement(element *structpb.Value) overbridgeSpellings {
	return s.below(func(step any) bool { return overbridgeOverElements(step) && overbridgeAdmits(step, element) })
}

func (s overbridgeSpellings) has(mode overbridgeMode) bool {
	return slices.ContainsFunc(s, func(each overbridgeSpelling) bool { return len(each.rest) == 0 && each.mode == mode })
}

func (s overbridgeSpellings) respellAll(values, like *structpb.Struct) *structpb.Struct {
	if len(s) == 0 {
		return values
	}
	return s.respell(structpb.NewStructValue(values), structpb.NewStructValue(like)).GetStructValue()
}

// respell gives a value written as like is, wherever the two mean the same, or else that very value.
func (s overbridgeSpellings) respell(written, like *structpb.Value) *structpb.Value {
	if len(s) == 0 {
		return written
	}
	v, other := overbridgeReveal(written), overbridgeReveal(like)
	var respelled *structpb.Value
	switch a, b := s.textOf(v), other.GetStringValue(); {
	case a != "" && b != "":
		if v.GetStringValue() != b && s.sameText(a, b) {
			respelled = other
		}
	case v.GetListValue() != nil && other.GetListValue() != nil:
		if elements := s.respellElements(overbridgeElements(v), overbridgeElements(other)); !slices.Equal(elements, overbridgeElements(v)) {
			respelled = overbridgeList(elements)
		}
	case overbridgeIsObject(v) && overbridgeIsObject(other):
		for name, field := range overbridgeFields(v) {
			if same := s.inField(name).respell(field, overbridgeFields(other)[name]); same != field {
				if respelled == nil {
					respelled = structpb.NewStructValue(&structpb.Struct{Fields: maps.Clone(overbridgeFields(v))})
				}
				overbridgeFields(respelled)[name] = same
			}
		}
	}
	if respelled == nil {
		return written
	}
	return overbridgeAsSecretAs(like, overbridgeAsSecretAs(written, respelled))
}

func (s overbridgeSpellings) respellElements(elements, others []*structpb.Value) []*structpb.Value {
	partners := overbridgePairIncluded(s.canonicalElements(elements), s.canonicalElements(others))
	order := overbridgeIndexes(len(elements), func(int) bool { return true })
	if s.has(overbridgeUnordered) {
		place := func(i int) int { return (partners[i] + len(others) + 1) % (len(others) + 1) } // New ones go last.
		slices.SortStableFunc(order, func(a, b int) int { return place(a) - place(b) })
	}
	return overbridgeMap(order, func(i int) *structpb.Value {
		return s.inElement(elements[i]).respell(elements[i], overbridgeAt(others, partners[i]))
	})
}

// canonical gives one form for all the spellings of a value. It reveals secrets, and is only for comparing.
func (s overbridgeSpellings) canonical(written *structpb.Value) *structpb.Value {
	switch v := overbridgeReveal(written); {
	case len(s) == 0:
		return v
	case v.GetListValue() != nil:
		elements := s.canonicalElements(overbridgeElements(v))
		if s.has(overbridgeUnordered) {
			texts := map[*structpb.Value]string{}
			for _, element := range elements {
				texts[element] = overbridgeText(overbridgePlain(element))
			}
			slices.SortFunc(elements, func(a, b *structpb.Value) int { return strings.Compare(texts[a], texts[b]) })
		}
		return overbridgeList(elements)
	case overbridgeIsObject(v):
		fields := make(map[string]*structpb.Value, len(overbridgeFields(v)))
		for name, field := range overbridgeFields(v) {
			fields[name] = s.inField(name).canonical(field)
		}
		return structpb.NewStructValue(&structpb.Struct{Fields: fields})
	case s.textOf(v) != "":
		text := s.folded(s.textOf(v))
		if s.has(overbridgeJSON) {
			if document, valid := overbridgeParseJSON(text); valid {
				text = overbridgeText(document)
			}
		}
		return structpb.NewStringValue(text)
	default:
		return v
	}
}

func (s overbridgeSpellings) canonicalElements(elements []*structpb.Value) []*structpb.Value {
	return overbridgeMap(elements, func(e *structpb.Value) *structpb.Value { return s.inElement(e).canonical(e) })
}

// overbridgeText gives a text that two plain values share when they are equal. It spells out secrets.
func overbridgeText(plain any) string {
	text, _ := json.Marshal(plain) // It sorts a map's keys.
	return string(text)
}

func (s overbridgeSpellings) sameText(a, b string) bool {
	if a, b = s.folded(a), s.folded(b); a == b || !s.has(overbridgeJSON) {
		return a == b
	}
	one, valid := overbridgeParseJSON(a)
	other, alsoValid := overbridgeParseJSON(b)
	return valid && alsoValid && reflect.DeepEqual(one, other)
}

func (s overbridgeSpellings) folded(text string) string {
	if s.has(overbridgeIgnoreCase) {
		text = strings.ToLower(text)
	}
	if s.has(overbridgeIgnoreTrailingDot) && len(text) > 1 {
		text = strings.TrimSuffix(text, ".")
	}
	if s.has(overbridgeDuration) {
		text = overbridgeCanonicalDuration(text)
	}
	return text
}

// textOf gives a string's text, or "". A duration may also come as a number of seconds.
func (s overbridgeSpellings) textOf(v *structpb.Value) string {
	if _, isNumber := v.GetKind().(*structpb.Value_NumberValue); isNumber && s.has(overbridgeDuration) {
		return strconv.FormatFloat(v.GetNumberValue(), 'f', -1, 64)
	}
	return v.GetStringValue()
}

func overbridgeParseJSON(text string) (document any, valid bool) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber() // A float64 would make two long ids equal.
	if decoder.Decode(&document) != nil {
		return nil, false
	}
	_, err := decoder.Token()
	return overbridgeExactNumbers(document), err == io.EOF
}

// overbridgeExactNumbers writes each number in one way, so that 1.50 equals 15e-1.
func overbridgeExactNumbers(document any) any {
	switch typed := document.(type) {
	case []any:
		for i, element := range typed {
			typed[i] = overbridgeExactNumbers(element)
		}
	case map[string]any:
		for name, member := range typed {
			typed[name] = overbridgeExactNumbers(member)
		}
	case json.Number:
		unsigned := strings.TrimPrefix(strings.ToLower(string(typed)), "-")
		mantissa, power, hasPower := strings.Cut(unsigned, "e")
		exponent, err := strconv.ParseInt(power, 10, 32)
		if hasPower && err != nil {
			return typed
		}
		whole, fraction, _ := strings.Cut(mantissa, ".")
		digits := strings.TrimRight(whole+fraction, "0")
		if digits == "" {
			return json.Number("0")
		}
		exponent += int64(len(whole) - len(digits))
		sign := string(typed[:len(typed)-len(unsigned)])
		return json.Number(sign + strings.TrimLeft(digits, "0") + "e" + strconv.FormatInt(exponent, 10))
	}
	return document
}
