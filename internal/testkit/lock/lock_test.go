package lock

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/host/pipe"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/runtest"
	"github.com/binday-game/binday/mapfile"
)

var folder = flag.String("folder", "testdata", "the `folder` of recordings")

// recording is a run through the pipe, and what a release made of it.
type recording struct {
	// Builtin names a campaign, so that a change to its file is caught too. Without
	// it, Campaign is a campaign file.
	Builtin    string `json:",omitempty"`
	Difficulty string `json:",omitempty"`
	Bin        string `json:",omitempty"`
	Missed     int    `json:",omitempty"`
	Campaign   string `json:",omitempty"`
	Map        string `json:",omitempty"`
	Seed       uint64
	Input      []string

	// Answers has the CRC-32 of the released part of each line that the pipe printed.
	Answers []uint32
	// Digests has the run file's, one for each turn.
	Digests []uint32
}

func (r recording) setup() (game.Setup, error) {
	text := r.Campaign
	if r.Builtin != "" {
		text, _ = campaign.Source(r.Builtin) // an unknown one fails below, as an empty file
	}
	rules, err := campaign.Read(strings.NewReader(text), "recorded.toml", nil)
	if err != nil {
		return game.Setup{}, err
	}
	setup := game.Setup{Seed: r.Seed}
	setup.Campaign, err = rules.WithDifficulty(cmp.Or(r.Difficulty, campaign.Normal))
	if err == nil && r.Bin != "" {
		setup.Campaign, err = setup.Campaign.WithStart(campaign.Start{Bin: r.Bin, Missed: r.Missed})
	}
	if err != nil || r.Map == "" {
		return setup, err
	}
	setup.Map, err = mapfile.ReadText(strings.NewReader(r.Map), mapfile.TextOptions{Legend: rules.Legend()})
	return setup, err
}

func (r recording) begin() (*game.Game, *campaign.Campaign, error) {
	setup, err := r.setup()
	if err != nil {
		return nil, nil, err
	}
	g, err := game.New(setup)
	return g, setup.Campaign, err
}

// replay returns the released part of each line that the pipe prints today, and the digests.
func (r recording) replay(released filter) (lines [][]byte, digests []uint32, err error) {
	setup, err := r.setup()
	if err != nil {
		return nil, nil, err
	}
	run, err := play.Begin(setup)
	if err != nil {
		return nil, nil, err
	}
	var saved runtest.Memory
	var out bytes.Buffer
	input := strings.NewReader(strings.Join(r.Input, "\n"))
	err = errors.Join(run.SaveTo(&saved, runfile.Label{}, nil), run.Save(), pipe.Play(run, input, &out, nil))
	if err != nil {
		return nil, nil, err
	}
	for line := range bytes.Lines(out.Bytes()) {
		kept, err := released(line)
		if err != nil {
			return nil, nil, err
		}
		lines = append(lines, kept)
	}
	file, err := runfile.Read(bytes.NewReader(saved.Data))
	if err != nil {
		return nil, nil, err
	}
	for _, step := range file.Steps {
		digests = append(digests, step.Digest)
	}
	return lines, digests, nil
}

func (r recording) verify(released filter) error {
	lines, digests, err := r.replay(released)
	if err != nil {
		return err
	}
	for i, line := range lines[:min(len(lines), len(r.Answers))] {
		if crc32.ChecksumIEEE(line) != r.Answers[i] {
			return fmt.Errorf("after %d lines of input, the last of them %q, the answer has changed to\n%s", i, r.Input[max(0, i-3):i], line)
		}
	}
	if len(lines) != len(r.Answers) {
		return fmt.Errorf("there are %d answers, and were %d", len(lines), len(r.Answers))
	}
	if !slices.Equal(digests, r.Digests) {
		return errors.New("the digests have changed, so something out of sight has")
	}
	return nil
}

func load(t *testing.T, path string) (recordings []recording) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if err := json.NewDecoder(text).Decode(&recordings); err != nil {
		t.Fatal(err)
	}
	return recordings
}

func TestReleasedRunsPlayAsTheyDid(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(*folder, "*.json.gz"))
	if len(paths) == 0 {
		t.Fatal("there are no recordings")
	}
	for _, path := range paths {
		released := loadFilter(t, path)
		for i, r := range load(t, path) {
			if testing.Short() && i%7 != 1 {
				continue
			}
			t.Run(fmt.Sprint(filepath.Base(path), "/", i), func(t *testing.T) {
				t.Parallel()
				if err := r.verify(released); err != nil {
					t.Error(err)
				}
			})
		}
	}
}
