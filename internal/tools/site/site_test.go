package site_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/tools/site"
)

func TestTheGameIsAtMostFiveMegabytesGzipped(t *testing.T) {
	folder := t.TempDir()
	build(t, folder, "1.0")
	paths, _ := filepath.Glob(filepath.Join(folder, "*"))
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasPrefix(filepath.Base(path), "workshop") })
	var all bytes.Buffer
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		packer := gzip.NewWriter(&all)
		_, err = packer.Write(data)
		must(t, errors.Join(err, packer.Close()))
	}
	t.Logf("%d files, %d bytes", len(paths), all.Len())
	if all.Len() > 5e6 || all.Len() < 1e6 {
		t.Error("that is over the limit, or too little to hold the game")
	}
}

func TestABuildReplacesOnlyAnEarlierBuild(t *testing.T) {
	folder := t.TempDir()
	write := func(name string) string {
		path := filepath.Join(folder, name)
		must(t, os.WriteFile(path, []byte("old"), 0o644))
		return path
	}
	write("game-0123456789ab.wasm.gz")
	write("workshop-0123456789ab.js")
	other := write("CNAME")
	must(t, site.Write(folder, site.Program{}, "1.0"))
	must(t, site.Write(folder, site.Program{}, "1.1"))
	if stale, _ := filepath.Glob(filepath.Join(folder, "*-0123456789ab.*")); stale != nil {
		t.Error("the old build is left:", stale)
	}
	if _, err := os.Stat(other); err != nil {
		t.Error(err)
	}
	if site.Write(folder, site.Program{}, "<b>") == nil {
		t.Error("markup is taken as a version")
	}
	index := write("index.html")
	err := site.Write(folder, site.Program{}, "1.2")
	if text, _ := os.ReadFile(index); err == nil || string(text) != "old" {
		t.Error("another site's page is overwritten")
	}
}

func TestOnlyABuiltFolderIsServed(t *testing.T) {
	folder := t.TempDir()
	if _, err := site.Handler(folder); err == nil {
		t.Error("an empty folder is served")
	}
	must(t, site.Write(folder, site.Program{}, "1.0"))
	handler, err := site.Handler(folder)
	must(t, err)
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/", nil))
	if !strings.Contains(response.Body.String(), "<title>Bin Day") {
		t.Error(response.Body)
	}
}
