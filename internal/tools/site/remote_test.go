//go:build linux

package site_test

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"
)

//go:embed testdata/remote.js
var remoteScript string

// remote gives scripts to a page that asks for them. Unlike those of WebDriver, they
// count as no gesture of the user's, and the browser keeps its profile as it would for a player.
type remote struct {
	orders  chan order
	answers chan answer
	sent    int
}

type order struct {
	ID     int    `json:"id"`
	Script string `json:"script"`
}

type answer struct {
	ID           int
	Value, Error string
}

func newRemote() *remote { return &remote{orders: make(chan order), answers: make(chan answer)} }

func (r *remote) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	gone := request.Context().Done()
	if request.Method == http.MethodGet {
		select {
		case next := <-r.orders:
			_ = json.NewEncoder(w).Encode(next) // if the page has gone, try says so
		case <-gone:
		}
		return
	}
	var got answer
	if err := json.NewDecoder(request.Body).Decode(&got); err != nil {
		got.Error = err.Error()
	}
	select {
	case r.answers <- got:
	case <-gone:
	}
}

func (r *remote) try(script string) (string, error) {
	r.sent++
	orders, late := r.orders, time.After(*patience)
	for {
		select {
		case orders <- order{r.sent, asText(script)}:
			orders = nil
		case got := <-r.answers:
			if got.Error != "" {
				return "", errors.New(got.Error)
			} else if got.ID == r.sent {
				return got.Value, nil
			}
		case <-late:
			return "", errors.New("the page does not answer")
		}
	}
}

// instrument puts scripts at the top of each page that has been built.
func (h *host) instrument(scripts ...string) {
	h.t.Helper()
	const charset = `<meta charset="utf-8">`
	top := charset + "<script>" + strings.Join(scripts, "</script><script>") + "</script>"
	pages, err := filepath.Glob(filepath.Join(h.folder, "*.html"))
	must(h.t, err)
	for _, path := range pages {
		page, err := os.ReadFile(path)
		must(h.t, err)
		must(h.t, os.WriteFile(path, bytes.Replace(page, []byte(charset), []byte(top), 1), 0o644))
	}
}
