//go:build unix

package movie

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/ui/screen"
)

// pretend puts a script on the path as ffmpeg. It lists some encoders, and leaves all else to a program.
func pretend(t *testing.T, encoders, program string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "ffmpeg")
	script := fmt.Sprintf("#!/bin/sh\ncase \"$*\" in *-encoders) printf ' V..... %%s about it\\n' %s;; *) exec '%s' \"$@\";; esac\n", encoders, program)
	if err := os.WriteFile(path, []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Dir(path)+":"+os.Getenv("PATH"))
	return path
}

func TestTheBestEncoderThatNeedsNoHardwareIsChosen(t *testing.T) {
	for encoders, want := range map[string]string{
		"mpeg4 libopenh264 libx264": "libx264", "mpeg4 h264_nvenc libopenh264": "libopenh264", "mpeg4 h264_vaapi libx264rgb": "mpeg4",
	} {
		warned := false
		j := &job{ctx: t.Context(), Options: Options{Warn: func(error) { warned = true }}}
		if arguments, err := j.encoderOf(pretend(t, encoders, "false")); err != nil || arguments[1] != want || warned != (want == "mpeg4") {
			t.Errorf("%s: %q, warned %v: %v", encoders, arguments, warned, err)
		}
	}
}

func TestWithNoH264TheMovieIsStillMadeAfterAWarning(t *testing.T) {
	outside.Need(t, "ffmpeg", "ffprobe")
	ffmpeg, _ := exec.LookPath("ffmpeg")
	pretend(t, "mpeg4", ffmpeg)
	var warning error
	path, _ := write(t, load(t, "classic-won"), "a.mp4", Options{Film: screen.Film{To: 1, Speed: 10}, Scale: 1, Warn: func(err error) { warning = err }})
	out, err := exec.CommandContext(t.Context(), "ffprobe", "-v", "error", "-show_entries", "stream=codec_name", path).Output()
	if !strings.Contains(string(out), "=mpeg4") || !strings.Contains(fmt.Sprint(warning), "not H.264") {
		t.Errorf("it is %s, after the warning %v: %v", out, warning, err)
	}
}
