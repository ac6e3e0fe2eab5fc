package unlocks

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/toolkit/tomltext"
)

const (
	version = 1
	// MaxBytes is the largest file.
	MaxBytes = 1 << 20
	heading  = "# What you have met and unlocked in Bin Day. The game rewrites this file.\n"
	// formatName tells the file from the settings, and from any other TOML.
	formatName = "binday progress"
	// mostCount keeps a number within what any platform can add 1 to.
	mostCount = 1_000_000
)

var (
	// ErrNotProgress is the error for some other kind of file.
	ErrNotProgress = errors.New("it is not a file of Bin Day's progress")
	errNewer       = errors.New("it is from a newer version of the game")
	errTooLarge    = fmt.Errorf("it is over the limit of %d MiB", MaxBytes>>20)
)

// content is what a file holds.
type content struct {
	progress progress.Progress
	// chosen has the last start that was chosen in each campaign.
	chosen map[string]campaign.Start
	// whole says that it has taken in all the player's runs.
	whole bool
}

// The types below are the format, which docs/storage.md describes. Any change is a new version.

type file struct {
	Format    string                   `toml:"format"`
	Version   int                      `toml:"version"`
	Campaigns map[string]*fileCampaign `toml:"campaigns,omitempty"`
	// Runs comes last, so that a file that is cut short is made up from the runs.
	Runs struct {
		Counted bool `toml:"counted"`
	} `toml:"runs"`
}

type fileCampaign struct {
	Enemies   []string   `toml:"enemies,omitempty"`
	Cans      []string   `toml:"cans,omitempty"`
	LargeCans []string   `toml:"large_cans,omitempty"`
	Tabs      []string   `toml:"tabs,omitempty"`
	Linings   []string   `toml:"linings,omitempty"`
	Terrain   []string   `toml:"terrain,omitempty"`
	Best      []fileBest `toml:"best,omitempty,inline,multiline"`
	Won       []start    `toml:"won,omitempty,inline"`
	Chosen    *start     `toml:"chosen,omitempty,inline"`
}

type fileBest struct {
	Deed   campaign.Deed `toml:"deed"`
	Within campaign.Span `toml:"within"`
	Count  int           `toml:"count"`
}

type start struct {
	Bin    string `toml:"bin,omitempty"`
	Missed int    `toml:"missed"`
}

func (c *fileCampaign) lists() [progress.Kinds]*[]string {
	return [...]*[]string{
		progress.Enemy: &c.Enemies, progress.Can: &c.Cans, progress.LargeCan: &c.LargeCans,
		progress.Tab: &c.Tabs, progress.Lining: &c.Linings, progress.Terrain: &c.Terrain,
	}
}

// text is the same for the same content.
func (c content) text() ([]byte, error) {
	f := file{Format: formatName, Version: version, Campaigns: map[string]*fileCampaign{}}
	f.Runs.Counted = c.whole
	for name, record := range c.progress {
		f.Campaigns[name] = new(entryOf(record))
	}
	for name, chosen := range c.chosen {
		entry := cmp.Or(f.Campaigns[name], &fileCampaign{})
		entry.Chosen = new(start(chosen))
		f.Campaigns[name] = entry
	}
	text, err := toml.Marshal(f)
	if len(heading)+len(text) > MaxBytes {
		return nil, errTooLarge
	}
	return append([]byte(heading), text...), err
}

func entryOf(record progress.Record) (entry fileCampaign) {
	for kind, list := range entry.lists() {
		*list = record.Met[kind]
	}
	for measure, count := range record.Best {
		entry.Best = append(entry.Best, fileBest{measure.Deed, measure.Within, count})
	}
	slices.SortFunc(entry.Best, func(a, b fileBest) int {
		return cmp.Or(cmp.Compare(a.Deed, b.Deed), cmp.Compare(a.Within, b.Within))
	})
	for _, bin := range slices.Sorted(maps.Keys(record.Won)) {
		entry.Won = append(entry.Won, start{bin, min(record.Won[bin], mostCount)}) // a run's file may claim any
	}
	return entry
}

// parse reads a file, which an editor may have given another encoding or other line ends.
func parse(text []byte) (content, error) {
	size := len(text)
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text) // what is left over fails below
	f, err := tomltext.Decode[file](text)
	syntax, _ := errors.AsType[tomltext.Fault](err)
	switch {
	case f.Format == "" && syntax.IsPasted && bytes.Contains(text, []byte(formatName)): // in the very line that names it
		return content{}, err
	case f.Format != formatName:
		return content{}, ErrNotProgress
	case size > MaxBytes:
		return content{}, errTooLarge
	case f.Version > version:
		return content{}, fmt.Errorf("%w: its format is %d, and this release reads %d", errNewer, f.Version, version)
	case err != nil:
		return content{}, err
	case f.Version != version:
		return content{}, errors.New("it has no version")
	}
	return f.content()
}

func (f file) content() (content, error) {
	c := content{progress: progress.Progress{}, chosen: map[string]campaign.Start{}, whole: f.Runs.Counted}
	for name, entry := range f.Campaigns {
		record, err := entry.record()
		if err != nil {
			return content{}, err
		}
		c.progress[name] = record
		if entry.Chosen != nil {
			c.chosen[name] = campaign.Start(*entry.Chosen)
		}
	}
	return c, nil
}

func (c *fileCampaign) record() (progress.Record, error) {
	record := progress.Record{Best: map[progress.Measure]int{}, Won: map[string]int{}}
	for kind, list := range c.lists() {
		record.Met[kind] = *list
	}
	inRange := func(number int) bool { return number >= 0 && number <= mostCount }
	for _, best := range c.Best {
		if !inRange(best.Count) {
			return record, errors.New("a count is out of range")
		}
		measure := progress.Measure{Deed: best.Deed, Within: best.Within}
		record.Best[measure] = max(record.Best[measure], best.Count)
	}
	for _, won := range c.Won {
		if !inRange(won.Missed) {
			return record, errors.New("a number of missed collections is out of range")
		}
		record.Won[won.Bin] = max(record.Won[won.Bin], won.Missed)
	}
	return progress.Record{}.With(record), nil // which sorts the names
}
