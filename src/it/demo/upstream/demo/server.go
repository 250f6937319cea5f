package demo

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// An acceptFunc rewrites or refuses an object that is about to be stored in a file.
type acceptFunc func(file string, o object) error

// respellZone keeps the meaning of each value, and changes how it is written.
func respellZone(_ string, o object) error {
	o["domain"] = hostName(o["domain"])
	for _, record := range list(o["record"]) {
		record.(object)["host"] = hostName(record.(object)["host"])
	}
	hosts := list(o["hosts"])
	for i, host := range hosts {
		hosts[i] = hostName(host)
	}
	slices.SortFunc(hosts, func(a, b any) int { return strings.Compare(a.(string), b.(string)) })

	if text, _ := o["policy"].(string); text != "" {
		var policy any
		if err := json.Unmarshal([]byte(text), &policy); err != nil {
			return err
		}
		sorted, err := json.Marshal(policy)
		o["policy"] = string(sorted)
		return err
	}
	return nil
}

func hostName(name any) string {
	text, _ := name.(string)
	return strings.ToLower(strings.TrimSuffix(text, "."))
}

var builds = map[any]string{"stable": "build-7", "beta": "build-8"}

// startMachine resolves the aliases of builds, and refuses a volume that another machine holds.
func startMachine(file string, o object) error {
	resolve := func(holder object, name string) {
		if build, isAlias := builds[holder[name]]; isAlias {
			holder[name] = build
		}
	}
	resolve(o, "image")
	for _, setting := range list(o["setting"]) {
		resolve(setting.(object), "value")
	}

	machines, _ := filepath.Glob(filepath.Join(filepath.Dir(file), "*.json"))
	for _, machine := range machines {
		var other object
		if data, err := os.ReadFile(machine); machine == file || err != nil || json.Unmarshal(data, &other) != nil {
			continue
		}
		for _, volume := range list(o["volume_ids"]) {
			if slices.Contains(list(other["volume_ids"]), volume) {
				return fmt.Errorf("volume %s is attached to %s", volume, other["machine_name"])
			}
		}
	}
	return nil
}

func list(value any) []any {
	elements, _ := value.([]any)
	return elements
}
