package movie

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/sound"
)

const mp4Rate = 30

var errNoFFmpeg = errors.New(
	"an MP4 needs ffmpeg: install it (on Debian or Ubuntu, apt install ffmpeg), or write a .gif, which needs nothing")

// writeMP4 runs ffmpeg in the draft's folder, so no name of the user's reaches it.
func (j *job) writeMP4(path string) error {
	const soundFile = "sound.raw"
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		return errNoFFmpeg
	}
	encoder, err := j.encoderOf(program)
	if err != nil {
		return err
	}
	if err := create(filepath.Join(filepath.Dir(path), soundFile), j.record); err != nil {
		return err
	}
	arguments := []string{
		"-nostdin", "-loglevel", "error",
		"-f", "rawvideo", "-pixel_format", "pal8", "-video_size", fmt.Sprintf("%dx%d", size.X, size.Y),
		"-framerate", strconv.Itoa(mp4Rate), "-i", "pipe:0",
		"-f", "f32le", "-ar", strconv.Itoa(sound.SampleRate), "-ac", "2", "-i", soundFile,
		"-vf", fmt.Sprintf("format=rgb24,scale=iw*%d:-1:flags=neighbor:out_color_matrix=bt709,format=yuv420p", j.Scale),
		"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
		"-movflags", "+faststart",
	}
	ffmpeg := exec.CommandContext(j.ctx, program, slices.Concat(arguments, encoder, []string{filepath.Base(path)})...)
	var complaints strings.Builder
	ffmpeg.Dir, ffmpeg.Stderr = filepath.Dir(path), &complaints
	in, err := ffmpeg.StdinPipe()
	if err == nil {
		err = ffmpeg.Start()
	}
	if err != nil {
		return fmt.Errorf("ffmpeg: %w", err)
	}
	// In pal8, a frame is its indexes and then its 256 colours.
	raw := make([]byte, size.X*size.Y+4*256)
	for i, c := range art.Shades() {
		binary.NativeEndian.PutUint32(raw[size.X*size.Y+4*i:], 0xff<<24|uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B))
	}
	err = j.film(mp4Rate, func(frame []art.Shade) error {
		for i, shade := range frame {
			raw[i] = byte(shade)
		}
		_, err := in.Write(raw)
		return err
	})
	_ = in.Close() // Wait tells of any failure
	if err = cmp.Or(ffmpeg.Wait(), err); err != nil {
		failure := fmt.Errorf("ffmpeg failed (%w): %.400s", err, strings.TrimSpace(complaints.String()))
		return cmp.Or(context.Cause(j.ctx), failure)
	}
	return nil
}

// record writes the film's sound as raw samples.
func (j *job) record(w *bufio.Writer) error {
	var mixer sound.Mixer
	samples := make([]float32, 2*sound.SampleRate/mp4Rate)
	return j.playThrough(mp4Rate, func(app *screen.App) error {
		mixer.Apply(app.Sound())
		mixer.Mix(samples)
		return binary.Write(w, binary.LittleEndian, samples)
	})
}
