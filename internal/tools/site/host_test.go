package site_test

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/tools/site"
)

// patience only bounds a failure: every wait is for a state.
var patience = flag.Duration("patience", 90*time.Second, "how long to wait for a browser")

var compiled = sync.OnceValues(site.Compile)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func build(t *testing.T, folder, version string) {
	t.Helper()
	outside.Need(t, "go")
	program, err := compiled()
	must(t, err)
	must(t, site.Write(folder, program, version))
}

// host serves the site from a sub-path, with no types but HTML's and JavaScript's.
type host struct {
	t                 *testing.T
	server            *httptest.Server
	folder, downloads string
}

const subPath = "/some/where/"

// newHost leaves its server to be started.
func newHost(t *testing.T) host {
	t.Helper()
	h := host{t: t, folder: t.TempDir(), downloads: t.TempDir()}
	build(t, h.folder, "1.0")
	files := http.StripPrefix(subPath, http.FileServer(http.Dir(h.folder)))
	h.server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if kind := filepath.Ext(r.URL.Path); kind != "" && kind != ".html" && kind != ".js" {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		w.Header().Set("Cache-Control", "no-store") // so that only the worker can serve it offline
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(h.server.Close)
	return h
}

// until polls for a state, and fails with what it last found.
func until(t *testing.T, check func() (found string, done bool)) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		if found, done := check(); done {
			return
		} else if time.Since(start) > *patience {
			t.Fatal(found)
		}
	}
}

// downloaded waits for one file, and returns its path.
func (h *host) downloaded(pattern string) (path string) {
	h.t.Helper()
	until(h.t, func() (string, bool) {
		paths, _ := filepath.Glob(filepath.Join(h.downloads, pattern))
		path = strings.Join(paths, " ")
		file, err := os.Stat(path) // some browsers hold its name with an empty file
		return "no download of " + pattern, err == nil && file.Size() > 0
	})
	return path
}
