package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAModuleNeedsALicenceAndKeepsItsNotices(t *testing.T) {
	root := t.TempDir()
	inner := filepath.Join(root, "borrowed")
	if err := os.CopyFS(root, fstest.MapFS{"NOTICE.md": {Data: []byte("Thanks.")}, "license.go": {}, "borrowed/COPYING": {Data: []byte("Copy it.")}}); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := (module{root, map[string]bool{root: true}}).write(&out, "bare v1"); err == nil || !strings.Contains(err.Error(), "bare v1 has no licence") {
		t.Errorf("with only a notice: %v", err)
	}
	out.Reset()
	const want = "\n==== m v1: NOTICE.md ====\n\nThanks.\n\n==== m v1: borrowed/COPYING ====\n\nCopy it.\n"
	if err := (module{root, map[string]bool{root: true, inner: true}}).write(&out, "m v1"); err != nil || out.String() != want {
		t.Errorf("got %q, %v", &out, err)
	}
}
