package movie

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
)

// h264 lists the encoders that need no special hardware, the better first. An ffmpeg under
// the LGPL has only the second, and does not choose it unasked.
var h264 = []struct {
	name    string
	options []string
}{
	{"libx264", []string{"-preset", "veryfast", "-crf", "18"}},
	{"libopenh264", []string{"-qmin", "18", "-qmax", "18"}},
}

var errNoH264 = errors.New("this ffmpeg has neither libx264 nor libopenh264, so the movie is MPEG-4 Part 2 " +
	"and not H.264, and browsers will not play it: install another ffmpeg, or write a .gif")

// encoderOf returns the arguments that choose an ffmpeg's best encoder.
func (j *job) encoderOf(program string) ([]string, error) {
	list, err := exec.CommandContext(j.ctx, program, "-loglevel", "error", "-encoders").Output()
	if err != nil {
		return nil, cmp.Or(context.Cause(j.ctx), fmt.Errorf("ffmpeg cannot list its encoders: %w", err))
	}
	words := strings.Fields(string(list))
	for _, encoder := range h264 {
		if slices.Contains(words, encoder.name) {
			return append([]string{"-c:v", encoder.name}, encoder.options...), nil
		}
	}
	if j.Warn != nil {
		j.Warn(errNoH264)
	}
	return []string{"-c:v", "mpeg4", "-q:v", "2"}, nil
}
