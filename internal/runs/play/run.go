package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/mapfile"
)

// Journal is where a run is saved. An Append that fails must add nothing, and is
// tried again with more.
type Journal interface {
	Append(records []byte, sync bool) error
	Close() error
}

// TurnEvents is what the hero perceived of a turn.
type TurnEvents struct {
	Turn   int
	Events []view.Event
}

// recentTurns is enough to fill the log on screen.
const recentTurns = 40

// Run is a game, and the record of it that is being kept, if any.
type Run struct {
	setup  game.Setup
	game   *game.Game
	label  runfile.Label
	recent []TurnEvents
	// met are the kinds of enemy in the yards that are behind it.
	met []*content.Creature
	// played is kept only in a run of yards, which is short.
	played []runfile.Step
	// entrance is how the hero came to this floor.
	entrance game.Entrance

	journal Journal
	encoder runfile.Encoder
	unsaved []byte
	trouble error
}

// Begin starts a run, which is not saved unless SaveTo is called first.
func Begin(setup game.Setup) (*Run, error) {
	g, err := game.New(setup)
	return &Run{setup: setup, game: g}, err
}

// BeginAt starts practice on any floor. It must not be saved.
func BeginAt(setup game.Setup, at game.Entrance) (*Run, error) {
	g, err := game.NewAt(setup, at)
	return &Run{setup: setup, game: g, entrance: at}, err
}

// Entrance returns how the hero came to this floor.
func (r *Run) Entrance() game.Entrance { return r.entrance }

// SetupOf returns what a stored run was started with.
func SetupOf(h runfile.Header) (setup game.Setup, err error) {
	setup.Seed = h.Seed
	if setup.Campaign, err = campaign.Thaw(h.Campaign, h.Difficulty); err != nil {
		return setup, err
	}
	setup.Campaign.Bin, setup.Campaign.MissedCount = campaign.Printable(h.Bin), max(0, h.Missed)
	if h.Map == "" {
		return setup, nil
	}
	options := mapfile.TextOptions{Legend: setup.Campaign.Legend(), MaxSide: game.MaxMapSide}
	if setup.Map, err = campaign.ReadTextMap(strings.NewReader(h.Map), options); err != nil {
		err = fmt.Errorf("its map: %w", err)
	}
	return setup, err
}

// VariantOf returns what history shows of a campaign.
func VariantOf(rules *campaign.Campaign) runfile.Variant {
	variant := runfile.Variant{
		Title:       rules.Title,
		Difficulty:  rules.Difficulty,
		RealTime:    rules.Rules.RealTime,
		CycleMillis: rules.Cycle().Milliseconds(),
		Yards:       rules.HasYards(),
		Bin:         rules.Bin,
		BinTitle:    narrate.BinTitle(rules),
		Missed:      rules.MissedCount,
	}
	if rules.Edition > 0 {
		variant.Edition = rules.FullName()
	}
	return variant
}

// SaveTo keeps the run in a new journal, which is first written by Save or Do. The
// steps are those played so far.
func (r *Run) SaveTo(journal Journal, label runfile.Label, steps []runfile.Step) error {
	rules, text := r.setup.Campaign, strings.Builder{}
	if r.setup.Map != nil {
		if err := mapfile.WriteText(&text, r.setup.Map, mapfile.TextOptions{Legend: rules.Legend()}); err != nil {
			return err
		}
	}
	r.journal, r.label, r.encoder = journal, label, runfile.Encoder{}
	r.unsaved = r.encoder.AppendHeader(nil, runfile.Header{
		Label: label, Seed: r.setup.Seed, Variant: VariantOf(rules), Campaign: rules.Freeze(), Map: text.String(),
	})
	for _, step := range steps {
		r.unsaved = r.encoder.AppendStep(r.unsaved, step)
	}
	r.closeIfOver()
	return nil
}

// CarryOn goes on saving to the file that the run was rebuilt from, in full.
func (r *Run) CarryOn(journal Journal, file *runfile.File) {
	r.journal, r.encoder = journal, file.Encoder
	if file.Summary == nil {
		r.closeIfOver() // a crash can come between the last turn and the summary
	}
}

func (r *Run) closeIfOver() {
	if r.Over() {
		r.unsaved = r.encoder.AppendSummary(r.unsaved, r.Summary())
	}
}

// Do plays a turn, and saves it before it returns. If that fails the turn stands,
// and [Run.Trouble] says why. A ride may come with its recording.
func (r *Run) Do(action view.Action, ride *runfile.Ride) ([]view.Event, error) {
	_, floor, _ := r.game.Progress()
	if action.Verb == view.Enter {
		r.met = withKindsOf(r.met, r.game.View())
	}
	events, err := r.game.Do(action)
	if turn, _, _ := r.game.Progress(); len(events) > 0 {
		r.recent = append(r.recent[max(0, len(r.recent)+1-recentTurns):], TurnEvents{turn, events})
	}
	if _, now, _ := r.game.Progress(); now != floor {
		r.entrance = r.game.EntranceBy(action)
	}
	if err == nil && r.setup.Campaign.HasYards() {
		r.played = append(r.played, runfile.Step{Action: action, Digest: r.game.Digest(), Ride: ride})
	}
	if err != nil || r.journal == nil {
		return events, err
	}
	r.unsaved = r.encoder.AppendStep(r.unsaved, runfile.Step{Action: action, Digest: r.game.Digest(), Ride: ride})
	r.closeIfOver()
	turn, now, _ := r.game.Progress()
	r.save(turn == 1 || now != floor || r.Over())
	return events, nil
}

// Save writes whatever is not yet saved.
func (r *Run) Save() error {
	r.save(true)
	return r.trouble
}

func (r *Run) save(sync bool) {
	if len(r.unsaved) == 0 {
		return
	}
	r.trouble = r.journal.Append(r.unsaved, sync)
	if r.trouble == nil {
		r.unsaved = r.unsaved[:0]
	}
}

// Trouble returns why the latest turns are not saved, if they are not.
func (r *Run) Trouble() error { return r.trouble }

// Saved reports whether the run could be picked up from here after the game ends.
func (r *Run) Saved() bool { return r.journal != nil && r.trouble == nil }

// Close makes a last try at what is unsaved, and lets go of the journal.
func (r *Run) Close() error {
	if r.journal == nil {
		return nil
	}
	if r.trouble != nil {
		r.save(true)
	}
	err := errors.Join(r.trouble, r.journal.Close())
	r.journal, r.unsaved = nil, nil
	return err
}

// Setup returns what the run was started with.
func (r *Run) Setup() game.Setup { return r.setup }

// Label returns what it is known by.
func (r *Run) Label() runfile.Label { return r.label }

// View returns what the hero knows now.
func (r *Run) View() *view.View { return r.game.View() }

// Played returns every step so far of a run of yards, saved or not.
func (r *Run) Played() []runfile.Step { return slices.Clip(r.played) }

// Recent returns the last few turns in which anything happened, oldest first.
func (r *Run) Recent() []TurnEvents { return r.recent }

// Bin is [game.Game.Bin].
func (r *Run) Bin() []string { return r.game.Bin() }

// Kills counts the deaths that the hero has seen.
func (r *Run) Kills() int { return r.game.Kills() }

// Over reports whether the run is won or lost.
func (r *Run) Over() bool {
	_, _, outcome := r.game.Progress()
	return outcome != view.Playing
}

// Turn is how many have been played.
func (r *Run) Turn() int {
	turn, _, _ := r.game.Progress()
	return turn
}

// Summary sums up the run as it stands.
func (r *Run) Summary() runfile.Summary {
	v, rules := r.game.View(), r.setup.Campaign
	summary := runfile.Summary{Won: v.Outcome == view.Won, Score: v.Score, Floor: v.Floor, Floors: v.Floors, Turns: v.Turn}
	if v.Outcome == view.Lost {
		summary.Cause = narrate.Cause(rules, v)
	}
	for _, can := range v.Bin {
		name := narrate.Can(rules, can).Title
		if can.Tab != nil {
			name = narrate.Pairing(can)
		}
		summary.Cans = append(summary.Cans, name)
	}
	for _, lining := range v.Linings {
		summary.Linings = append(summary.Linings, narrate.Lining(lining).Title)
	}
	return summary
}

// Branch returns a copy that plays on by itself, and is not saved.
func (r *Run) Branch() *Run {
	return &Run{
		setup: r.setup, game: r.game.Clone(), recent: slices.Clone(r.recent), met: r.met, played: r.Played(),
		entrance: r.entrance,
	}
}
