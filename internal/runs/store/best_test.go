package store_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/binday-game/binday/internal/runs/store"
)

func TestTheBetterPartsOfEachResultAreKept(t *testing.T) {
	t.Setenv("BINDAY_HOME", filepath.Join(t.TempDir(), "not", "yet"))
	for _, result := range []store.Best{{Frames: 900, Papers: 3}, {Frames: 800, Papers: 1}, {Frames: 1000, Papers: 5}} {
		home, err := store.Home()
		if err == nil {
			err = home.Improve("1-1", result)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if got, err := store.At(os.Getenv("BINDAY_HOME")).BestTimes(); !maps.Equal(got, map[string]store.Best{"1-1": {Frames: 800, Papers: 5}}) {
		t.Error(got, err)
	}
}

func TestTwoCopiesLoseNoTime(t *testing.T) {
	folder := t.TempDir()
	var copies sync.WaitGroup
	for id := range 4 {
		copies.Go(func() {
			if err := store.At(folder).Improve(strconv.Itoa(id), store.Best{Frames: 1}); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	if got, err := store.At(folder).BestTimes(); len(got) != 4 {
		t.Error(got, err)
	}
}

func TestAFileIsReadAsSavedOrReportedAndKept(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeffVersion = 1\r\n\r\n[stages.'1-1']\r\nframes = 7\r\n": "map[1-1:{7 0}] <nil>",
		"":                                      "map[] <nil>",
		"version = 1\nstages = [":               "best-times.toml: line 2: ",
		"version = \"1\"":                       `line 1: "version" must be a whole number, not text in quotes`,
		"version = 1\n[stages.“1-1”]":           "line 2: column 9 has a curly quote",
		"version = 1\n[[stages.a]]\nframes = 7": `line 2: the heading "stages.a" is not part`,
		"version = 1\nmine = 1.5\n[notes]\nk = 2\n[stages.a]\nframes = 7\nday = 'wet'": "map[a:{7 0}] <nil>",
		"version = 2\nstages = 'no'": "it is version 2",
		strings.Repeat("#", 1<<20+1): "over the limit of 1 MiB",
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "best-times.toml")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		stages, err := store.At(folder).BestTimes()
		if got := fmt.Sprint(stages, " ", err); !strings.Contains(got, want) {
			t.Errorf("%.30q: got %s", text, got)
		}
		saving := store.At(folder).Improve("1-2", store.Best{Frames: 1})
		if after, _ := os.ReadFile(path); (err != nil) != (saving != nil) || (err != nil) != (string(after) == text) {
			t.Errorf("%.30q: saving gave %v, and left %.30q", text, saving, after)
		}
	}
}
