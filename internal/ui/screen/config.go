package screen

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/runs/store"
)

// Host is a kind of place that the game runs in.
type Host uint8

// The hosts. A browser's page cannot quit. A terminal has no pixels, and no key
// releases, which stages need.
const (
	Window Host = iota
	Browser
	Terminal
)

// Config is what the game is launched with.
type Config struct {
	Host Host
	// Typed says that a Terminal's player types [Words] and hears the game, so that prompts
	// name no keys and no colours, and nothing in real time is offered.
	Typed bool
	// NoFullScreen says that a Browser cannot fill the display, as on an iPhone.
	NoFullScreen bool
	// Notice, if any, is shown at launch.
	Notice string
	// Setup is for the first run.
	Setup game.Setup
	// Seed, if set, is the Setup's as the player gave it. The title screen names it until it is played.
	Seed runlink.Seed
	// Link, if set, is opened at launch.
	Link string
	// Revisited says that the page was reloaded, so what it asks for may have been done already.
	Revisited bool
	// Start, if set, is the bin and the missed collections that the player has asked for, whatever
	// is unlocked. The Setup's campaign has them, and has none applied.
	Start *campaign.Start
	// NewSeed gives the seed of each later one.
	NewSeed func() uint64
	// Others are more campaigns for the title screen to offer, under one entry.
	Others []*campaign.Campaign
	// Levels, if any, open in place of the title screen.
	Levels []chute.Level
	// Dailies are the campaigns that have a daily run. The first is on the title screen,
	// and StartDaily goes straight to it.
	Dailies    []*campaign.Campaign
	StartDaily bool
	// Replay, if set, opens in place of the title screen.
	Replay *play.Replay
	// Fresh says that the player has asked for the first run, so the title screen
	// does not suggest another.
	Fresh bool
	// OffersLessons puts a campaign's lessons to the player before their first run of it.
	OffersLessons bool
	// Now is the wall clock, which a Store needs. Share hands a line to the player.
	Now   func() time.Time
	Share func(line string)
	// Address, if set, is the game's web page, from which a link to share is made.
	Address string
	// PickRun, if set, asks the player for a file, which the host gives to
	// [App.ImportFiles].
	PickRun func() error
	// NewGIF, if set, begins one, so that the best Beat of a run can be saved.
	NewGIF func() GIF
	// Watch, if set, follows the files that the Setup's campaign or map came from.
	Watch *mods.Watch
	// Art is what a dropped mod is checked against.
	Art *campaign.Art
	// Store, unless it is nil, keeps things for the next launch.
	Store *store.Store
}

// Follow sets the first run as a link's query asks. The Setup's seed stays if that has none.
func (c *Config) Follow(link runlink.Link) {
	c.Setup.Campaign, c.Start, c.Seed = link.Rules, link.Start, link.Seed
	if link.Seed != "" {
		c.Setup.Seed = link.Seed.Number()
	}
	c.Fresh, c.StartDaily = link.Asks, link.Daily
	if link.Daily {
		c.Dailies = []*campaign.Campaign{link.Rules}
	}
}

// OfferBuiltins adds the built-in campaigns besides the first run's, and their daily runs.
func (c *Config) OfferBuiltins() error {
	first := c.Setup.Campaign
	builtins := map[string]*campaign.Campaign{}
	for _, name := range append([]string{campaign.Round}, campaign.Names()...) {
		if builtins[name] != nil {
			continue
		}
		other, err := campaign.Builtin(name)
		if err != nil {
			return err
		}
		builtins[name] = other
		playable := !c.Typed || !other.Rules.RealTime
		// A map's glyphs belong to one campaign.
		if playable && other.Title != first.Title && c.Setup.Map == nil {
			c.Others = append(c.Others, other)
		}
	}
	dailies := []*campaign.Campaign{builtins[campaign.Default], builtins[campaign.Round]}
	if first.HasYards() {
		slices.Reverse(dailies)
	}
	for _, rules := range dailies {
		if len(c.Dailies) == 0 || c.Dailies[0].Title != rules.Title {
			c.Dailies = append(c.Dailies, rules)
		}
	}
	return nil
}
