package gif_test

import (
	"bytes"
	"image"
	stdgif "image/gif"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/host/movie/gif"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/screen"
)

// atShare plays a round to its end, and opens the ending's Share.
func atShare(tb testing.TB, setup game.Setup, home string) tour.Guide {
	tb.Helper()
	app, err := screen.New(screen.Config{Setup: setup, Store: store.At(home), Now: time.Now, NewGIF: gif.NewClip})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = app.Close() })
	g := tour.For(app)
	g.Choose("Play")
	g.PlayUntil(func(*view.View) bool { return false })
	g.Update(time.Minute)
	g.Choose("Share")
	return g
}

func TestTheBestBeatIsALoopThatAnotherDecoderReads(t *testing.T) {
	home := t.TempDir()
	g := atShare(t, gametest.RoundOfYards(t, 1), home)
	g.Choose("Save the Beat as a GIF")
	for !g.Waiting() {
		g.Update(0)
	}
	paths, _ := filepath.Glob(filepath.Join(home, "screenshots", "*.gif"))
	if len(paths) != 1 {
		t.Fatalf("saved %v, with the notice %q", paths, g.Frame().Notice)
	}
	file, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	film, err := stdgif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	moving := 0
	for _, frame := range film.Image {
		if frame.Rect.Dx() > 32 {
			moving++
		}
	}
	seconds := len(film.Image) * film.Delay[0] / 100
	if film.Image[0].Rect != image.Rect(0, 0, 480, 270) || film.LoopCount != 0 || seconds < 4 || seconds > 15 || moving < 20 {
		t.Errorf("it is %v for %d s, with %d frames that move and a loop count of %d", film.Image[0].Rect, seconds, moving, film.LoopCount)
	}
	t.Logf("%d frames in %d KiB", len(film.Image), len(file)>>10)
}

// BenchmarkUpdateWhileSaving is what a GIF adds to a frame.
func BenchmarkUpdateWhileSaving(b *testing.B) {
	g := atShare(b, gametest.RoundOfYards(b, 3), b.TempDir())
	for b.Loop() {
		if g.Waiting() {
			g.Choose("Save the Beat as a GIF")
		}
		g.Update(0)
	}
}
