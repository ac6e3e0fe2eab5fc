package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/game"
	"github.com/binday-game/binday/internal/narrate"
	"github.com/binday-game/binday/internal/run"
	"github.com/binday-game/binday/internal/view"
	"github.com/binday-game/binday/mapfile"
)

// Journal is where a run is saved. An Append that fails must add nothing, and is
// tried again with more.
type Journal interface {
	Append(records []byte, sync bool) error
	Close() error
}

// Told is what the hero perceived of a turn.
type Told struct {
	Turn   int
	Events []view.Event
}

// recentTurns is enough to fill the log on screen.
const recentTurns = 40

// Course is a game, and the record of it that is being kept, if any.
type Course struct {
	setup  game.Setup
	game   *game.Game
	label  run.Label
	kills  int
	recent []Told

	journal Journal
	encoder run.Encoder
	unsaved []byte
	trouble error
}

// Begin starts a run, which is not saved unless SaveTo is called first.
func Begin(setup game.Setup) (*Course, error) {
	g, err := game.New(setup)
	return &Course{setup: setup, game: g}, err
}

// SetupOf returns what a stored run was started with.
func SetupOf(h run.Header) (setup game.Setup, err error) {
	setup.Seed = h.Seed
	if setup.Campaign, err = campaign.Thaw(h.Campaign, h.Difficulty); err != nil || h.Map == "" {
		return setup, err
	}
	if setup.Map, err = mapfile.ReadText(strings.NewReader(h.Map), mapfile.TextOptions{Legend: setup.Campaign.Legend(), MaxSide: game.MaxMapSide}); err != nil {
		err = fmt.Errorf("its map: %w", err)
	}
	return setup, err
}

// VariantOf returns what history shows of a campaign.
func VariantOf(rules *campaign.Campaign) run.Variant {
	return run.Variant{Title: rules.Title, Difficulty: rules.Difficulty, RealTime: rules.Rules.RealTime, CycleMillis: rules.Cycle().Milliseconds()}
}

// SaveTo keeps the run in a new journal, which is first written by Save or Do. The
// steps are those played so far.
func (c *Course) SaveTo(journal Journal, label run.Label, steps []run.Step) error {
	rules, text := c.setup.Campaign, strings.Builder{}
	if c.setup.Map != nil {
		if err := mapfile.WriteText(&text, c.setup.Map, mapfile.TextOptions{Legend: rules.Legend()}); err != nil {
			return err
		}
	}
	c.journal, c.label, c.encoder = journal, label, run.Encoder{}
	c.unsaved = c.encoder.AppendHeader(nil, run.Header{
		Label: label, Seed: c.setup.Seed, Variant: VariantOf(rules), Campaign: rules.Freeze(), Map: text.String(),
	})
	for _, step := range steps {
		c.unsaved = c.encoder.AppendStep(c.unsaved, step)
	}
	c.closeIfOver()
	return nil
}

// CarryOn goes on saving to the file that the course was rebuilt from, in full.
func (c *Course) CarryOn(journal Journal, file *run.File) {
	if c.journal, c.encoder = journal, file.Encoder; file.Summary == nil {
		c.closeIfOver() // a crash can come between the last turn and the summary
	}
}

func (c *Course) closeIfOver() {
	if c.Over() {
		c.unsaved = c.encoder.AppendSummary(c.unsaved, c.Summary())
	}
}

// Do plays a turn, and saves it before it returns. If that fails the turn stands,
// and [Course.Trouble] says why. A ride may come with its recording.
func (c *Course) Do(action view.Action, ride *run.Ride) ([]view.Event, error) {
	_, floor, _ := c.game.Progress()
	events, err := c.game.Do(action)
	for _, event := range events {
		if event.Type == view.Died {
			c.kills++
		}
	}
	if turn, _, _ := c.game.Progress(); len(events) > 0 {
		c.recent = append(c.recent[max(0, len(c.recent)+1-recentTurns):], Told{turn, events})
	}
	if err != nil || c.journal == nil {
		return events, err
	}
	c.unsaved = c.encoder.AppendStep(c.unsaved, run.Step{Action: action, Digest: c.game.Digest(), Ride: ride})
	c.closeIfOver()
	turn, now, _ := c.game.Progress()
	c.save(turn == 1 || now != floor || c.Over())
	return events, nil
}

// Save writes whatever is not yet saved.
func (c *Course) Save() error {
	c.save(true)
	return c.trouble
}

func (c *Course) save(sync bool) {
	if len(c.unsaved) == 0 {
		return
	}
	if c.trouble = c.journal.Append(c.unsaved, sync); c.trouble == nil {
		c.unsaved = c.unsaved[:0]
	}
}

// Trouble returns why the latest turns are not saved, if they are not.
func (c *Course) Trouble() error { return c.trouble }

// Saved reports whether the run could be picked up from here after the game ends.
func (c *Course) Saved() bool { return c.journal != nil && c.trouble == nil }

// Close makes a last try at what is unsaved, and lets go of the journal.
func (c *Course) Close() error {
	if c.journal == nil {
		return nil
	}
	if c.trouble != nil {
		c.save(true)
	}
	err := errors.Join(c.trouble, c.journal.Close())
	c.journal, c.unsaved = nil, nil
	return err
}

// Setup returns what the run was started with.
func (c *Course) Setup() game.Setup { return c.setup }

// Label returns what it is known by.
func (c *Course) Label() run.Label { return c.label }

// View returns what the hero knows now.
func (c *Course) View() *view.View { return c.game.View() }

// Recent returns the last few turns in which anything happened, oldest first.
func (c *Course) Recent() []Told { return c.recent }

// Bin is [game.Game.Bin].
func (c *Course) Bin() []string { return c.game.Bin() }

// Kills counts the deaths that the hero has seen.
func (c *Course) Kills() int { return c.kills }

// Over reports whether the run is won or lost.
func (c *Course) Over() bool {
	_, _, outcome := c.game.Progress()
	return outcome != view.Playing
}

// Summary sums up the run as it stands.
func (c *Course) Summary() run.Summary {
	v, rules := c.game.View(), c.setup.Campaign
	summary := run.Summary{Won: v.Outcome == view.Won, Score: v.Score, Floor: v.Floor, Floors: v.Floors, Turns: v.Turn}
	if v.Outcome == view.Lost {
		summary.Cause = narrate.Cause(rules, v)
	}
	for _, can := range v.Bin {
		summary.Cans = append(summary.Cans, narrate.Can(rules, can).Title)
	}
	return summary
}

// branch returns a copy that plays on by itself, and is not saved.
func (c *Course) branch() *Course {
	return &Course{setup: c.setup, game: c.game.Clone(), kills: c.kills, recent: slices.Clone(c.recent)}
}
