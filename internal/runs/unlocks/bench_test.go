package unlocks_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/runs/unlocks"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
)

// BenchmarkOpen is of a player with 20 runs of the Round, of up to 400 turns, and no file.
func BenchmarkOpen(b *testing.B) {
	folder := b.TempDir()
	home := store.At(folder)
	run, err := runtest.Player{Turns: 400}.Record(gametest.Round(b, 1))
	if err != nil || os.Mkdir(filepath.Dir(home.RunPath("")), 0o777) != nil {
		b.Fatal("no runs can be made:", err)
	}
	for id := range 20 {
		if err := os.WriteFile(home.RunPath(strconv.Itoa(id)), run, 0o644); err != nil {
			b.Fatal(err)
		}
	}
	for name, patience := range map[string]time.Duration{"launch": 0, "rebuild": time.Hour} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_ = os.Remove(filepath.Join(folder, store.ProgressName)) // if there is one
				k := unlocks.Open(home)
				k.Settle(patience)
				k.Close()
			}
		})
	}
}

// BenchmarkImport is of files with very many of one thing. Each sort's MB/s should not fall as it grows.
func BenchmarkImport(b *testing.B) {
	for _, sort := range []struct{ name, start, each, end string }{
		{"campaigns", "", "[campaigns.c%d]\n", ""},
		{"unknown keys", "", "k%d = 1\n", ""},
		{"dotted key", "", "k%d.", "k = 1"},
		{"nesting", "k = ", "[%d,", ""},
		{"names", "[campaigns.round]\ncans = [", "'%d',", "]"},
		{"wins", "[campaigns.round]\nwon = [", "{bin = '%d'},", "]"},
	} {
		for _, size := range []int{unlocks.MaxBytes / 8, unlocks.MaxBytes} {
			text := []byte("format = 'binday progress'\nversion = 1\n" + sort.start)
			for i := 0; len(text) < size-40; i++ {
				text = fmt.Appendf(text, sort.each, i)
			}
			text = append(text, sort.end...)
			b.Run(fmt.Sprintf("%s/%d KiB", sort.name, size>>10), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					_, _ = unlocks.Open(nil).Import(text) // a refusal must be as quick
				}
			})
		}
	}
}
