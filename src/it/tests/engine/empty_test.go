package engine

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
)

// keyService stands in for Vault's transit engine, and wraps a stack's key by leaving it as it is.
// A passphrase would cost each command a million rounds of hashing.
var keyService = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	var request struct{ Plaintext, Ciphertext string }
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	_ = json.NewEncoder(w).Encode(map[string]any{
		"data": map[string]string{"ciphertext": request.Plaintext, "plaintext": request.Ciphertext},
	})
}))

// The files that pulumi stack init wrote for the first stack, by their paths.
var emptyStack struct {
	sync.Mutex
	files map[string]string
}

// copyEmptyStack gives the project the stack dev, and has every command use it.
func (s *stack) copyEmptyStack() {
	s.backendEnv = []string{"PULUMI_STACK=dev", "VAULT_SERVER_URL=" + keyService.URL, "VAULT_SERVER_TOKEN=rig"}
	emptyStack.Lock()
	defer emptyStack.Unlock()
	if emptyStack.files == nil {
		s.must("stack", "init", "dev", "--secrets-provider", "hashivault://rig")
		files := map[string]string{}
		for _, name := range []string{"Pulumi.dev.yaml", ".pulumi/meta.yaml", ".pulumi/stacks/rig/dev.json"} {
			content, err := os.ReadFile(filepath.Join(s.dir, name))
			check(s.t, err)
			files[name] = string(content)
		}
		emptyStack.files = files
		return
	}
	for name, content := range emptyStack.files {
		s.write(name, content)
	}
}
