package unlocks_test

import (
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
