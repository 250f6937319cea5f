// Package demo is a Terraform provider whose resources misbehave as real ones have been reported to.
// Its cloud is a directory, with one file KIND/ID.json for each object.
package demo

import (
	"encoding/json"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
)

const directoryDescription = "The directory that stands for the cloud. Defaults to the DEMO_CLOUD environment variable."

type object = map[string]any

type cloud string

func newCloud(directory string) cloud {
	if directory == "" {
		return cloud(os.Getenv("DEMO_CLOUD"))
	}
	return cloud(directory)
}

func (c cloud) file(kind, id string) (string, error) {
	if c == "" {
		return "", errors.New("set the provider's directory, or DEMO_CLOUD")
	}
	return filepath.Join(string(c), kind, url.PathEscape(id)+".json"), nil
}

// put overwrites an object of the same id, as the PUT of many real APIs does.
func (c cloud) put(kind, id string, o object, accept acceptFunc) error {
	file, err := c.file(kind, id)
	if err == nil && accept != nil {
		err = accept(file, o)
	}
	if err != nil {
		return err
	}
	data, err := json.Marshal(o)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o600)
}

// get gives nil when there is no such object.
func (c cloud) get(kind, id string) (object, error) {
	file, err := c.file(kind, id)
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var o object
	return o, json.Unmarshal(data, &o)
}

func (c cloud) remove(kind, id string) error {
	file, err := c.file(kind, id)
	if err != nil {
		return err
	}
	if err := os.Remove(file); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
