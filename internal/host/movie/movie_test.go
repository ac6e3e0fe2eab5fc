package movie

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	stdgif "image/gif"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/host/movie/gif"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

func load(tb testing.TB, name string) *play.Replay {
	tb.Helper()
	file, err := store.ReadRun("../../runs/play/testdata/" + name + ".run")
	if err != nil {
		tb.Fatal(err)
	}
	replay, err := play.NewReplay(file, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return replay
}

func write(t *testing.T, replay *play.Replay, name string, options Options) (path string, data []byte) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	err := Write(t.Context(), replay, path, options)
	data, unread := os.ReadFile(path)
	if left, _ := os.ReadDir(filepath.Dir(path)); errors.Join(err, unread) != nil || len(left) != 1 {
		t.Fatal(err, unread, left)
	}
	return path, data
}

func TestAGIFHoldsEveryFrameExactly(t *testing.T) {
	replay, options := load(t, "binday-won"), Options{Film: screen.Film{From: 10, To: 16, Speed: 2}, Scale: 2}
	_, data := write(t, replay, "clip.GIF", options)
	decoded, err := stdgif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	shown, frames := image.NewPaletted(image.Rectangle{Max: size.Mul(2)}, nil), 0
	err = (&job{t.Context(), replay, options}).film(gif.Rate, func(frame []art.Shade) error {
		patch, want := decoded.Image[frames], render.Enlarge(frame, size, 2)
		for p := range grid.Points(patch.Rect) {
			index := patch.ColorIndexAt(p.X, p.Y)
			if _, _, _, alpha := patch.Palette[index].RGBA(); alpha != 0 {
				shown.SetColorIndex(p.X, p.Y, index)
			}
		}
		frames++
		if !bytes.Equal(shown.Pix, want.Pix) || !slices.Equal(patch.Palette[:len(want.Palette)], want.Palette) {
			return fmt.Errorf("frame %d differs", frames)
		}
		return nil
	})
	if err != nil || frames != len(decoded.Image) || decoded.Delay[0] != 5 || replay.Turn() != 16 {
		t.Errorf("%d of %d frames, to turn %d: %v", frames, len(decoded.Image), replay.Turn(), err)
	}
}

func TestAPNGIsOfItsTurnWithOrWithoutTheHUD(t *testing.T) {
	replay, pictures := load(t, "classic-won"), map[string]bool{}
	for _, film := range []screen.Film{{To: 0}, {To: 30}, {To: 30, NoHUD: true}, {To: 30, Zoom: true}} {
		_, data := write(t, replay, "still.png", Options{Film: film})
		if config, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || config.Width != 1280 || pictures[string(data)] {
			t.Errorf("%+v: %dx%d, %v, or it is like another", film, config.Width, config.Height, err)
		}
		pictures[string(data)] = true
	}
}

func TestATimeLapseFitsAWholeRun(t *testing.T) {
	replay, frames := load(t, "binday-won"), 0
	write(t, replay, "all.gif", Options{
		Film: screen.Film{To: len(replay.Steps), Speed: 1, NoHUD: true}, Lapse: 3 * time.Second, Progress: func(done, _ int) { frames = done },
	})
	if !replay.AtEnd() || frames < 4*gif.Rate || frames > 9*gif.Rate/2 {
		t.Errorf("%d frames, to turn %d", frames, replay.Turn())
	}
}

func TestAnMP4HasPictureAndSoundOfTheRightLength(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs ffmpeg")
	}
	outside.Need(t, "ffmpeg", "ffprobe")
	// Three seconds of real time, and a last look.
	path, _ := write(t, load(t, "crypt-won"), "-i a:b 'c' %d.mp4", Options{Film: screen.Film{From: 100, To: 160, Speed: 1}, Scale: 1})
	out, err := exec.CommandContext(t.Context(), "ffprobe", "-v", "error", "-of", "json", "-show_streams", "file:"+path).Output()
	var probe struct {
		Streams []struct {
			Codec           string  `json:"codec_name"`
			Seconds         float64 `json:"duration,string"`
			Width, Channels int
		}
	}
	if err = errors.Join(err, json.Unmarshal(out, &probe)); err != nil || len(probe.Streams) != 2 {
		t.Fatal(err, string(out))
	}
	video, audio := probe.Streams[0], probe.Streams[1]
	if video.Codec != "h264" || video.Width != 640 || audio.Channels != 2 || math.Abs(video.Seconds-4.65) > 0.1 || math.Abs(audio.Seconds-video.Seconds) > 0.05 {
		t.Errorf("%+v", probe.Streams)
	}
	samples, err := exec.CommandContext(t.Context(), "ffmpeg", "-v", "error", "-i", "file:"+path, "-f", "u8", "-").Output()
	if err != nil || slices.Max(samples) < 128+4 {
		t.Error("it is silent:", err)
	}
}

func TestAFailureLeavesNothingBehind(t *testing.T) {
	t.Setenv("PATH", "")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	replay, folder := load(t, "classic-lost"), t.TempDir()
	t.Setenv("TMPDIR", folder)
	for name, want := range map[string]string{
		"a.mp4": "apt install ffmpeg), or write a .gif", "a.avi": "must end in .gif, .mp4 or .png", "no/such.gif": "cannot write", "a.gif": "context canceled", //nolint:misspell // the standard library's
	} {
		err := Write(stopped, replay, filepath.Join(folder, name), Options{Film: screen.Film{To: 5, Speed: 1}})
		if left, _ := os.ReadDir(folder); !strings.Contains(fmt.Sprint(err), want) || len(left) > 0 {
			t.Errorf("%s: error %v, and it left %v", name, err, left)
		}
	}
}

// BenchmarkGIF reports the memory in use on the last frame, and the speed against
// the film's own.
func BenchmarkGIF(b *testing.B) {
	replay := load(b, "crypt-won")
	for _, turns := range []int{200, 2000} {
		b.Run(fmt.Sprint(turns, " turns"), func(b *testing.B) {
			var memory runtime.MemStats
			options := Options{Film: screen.Film{To: turns, Speed: 1}, Progress: func(done, frames int) {
				if done == frames {
					runtime.GC()
					runtime.ReadMemStats(&memory)
				}
			}}
			for b.Loop() {
				if err := Write(b.Context(), replay, filepath.Join(b.TempDir(), "a.gif"), options); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "MiB")
			b.ReportMetric(float64(b.N*turns)/gif.Rate/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
