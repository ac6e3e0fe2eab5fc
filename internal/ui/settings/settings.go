// Package settings is what a player may choose about the game, and its file.
// docs/settings.md describes it.
package settings

import "github.com/binday-game/binday/internal/ui/input"

// Settings change how a run looks, sounds and is steered, never how it turns out.
type Settings struct {
	Music, Effects int
	Muted          bool
	// CloseIn lets the camera draw large tiles wherever a fight, or a whole floor, fits.
	CloseIn bool
	// UprightZoom stands in for Zoom in turn-based play on an upright touchscreen.
	Zoom, UprightZoom              bool
	FullScreen                     bool
	ReducedMotion, ReducedFlashing bool
	ColourBlind                    bool
	Hints                          bool
	// OpenAll offers every bin and missed collection, whatever has been unlocked.
	OpenAll bool
	// DeadZone is a percentage of a stick's travel.
	DeadZone int
	Bindings input.Bindings
}

// Defaults returns those of a new player.
func Defaults() Settings {
	return Settings{
		Music: 7, Effects: 8, CloseIn: true, UprightZoom: true, Hints: true, DeadZone: 40,
		Bindings: input.Defaults(),
	}
}

// Option is one setting: a switch, or a number.
type Option struct {
	// Name is its key in the file, and never changes.
	Name, Title, About string
	Switch             func(*Settings) *bool
	Number             func(*Settings) *int
	Least, Most, Step  int
	// Late says that some release refuses the switch, so it is a comment in the file while it is off.
	Late bool
}

// Options lists every setting but the bindings.
var Options = []Option{
	{
		Name: "music", Title: "Music", About: "The volume of the music.",
		Number: func(s *Settings) *int { return &s.Music }, Most: 10, Step: 1,
	},
	{
		Name: "effects", Title: "Effects", About: "The volume of everything else.",
		Number: func(s *Settings) *int { return &s.Effects }, Most: 10, Step: 1,
	},
	{
		Name: "muted", Title: "Mute", About: "No sound at all.",
		Switch: func(s *Settings) *bool { return &s.Muted },
	},
	{
		Name: "zoom", Title: "Zoom", About: "Tiles at twice the size.",
		Switch: func(s *Settings) *bool { return &s.Zoom },
	},
	{
		Name: "close_in", Title: "Close in on fights", About: "Larger tiles, when a fight fits.",
		Switch: func(s *Settings) *bool { return &s.CloseIn },
	},
	{
		Name: "upright_zoom", Title: "Zoom when upright", About: "Larger tiles to tap, on a phone.",
		Switch: func(s *Settings) *bool { return &s.UprightZoom },
	},
	{
		Name: "full_screen", Title: "Full screen", About: "The game fills the display.",
		Switch: func(s *Settings) *bool { return &s.FullScreen },
	},
	{
		Name: "reduced_motion", Title: "Reduced motion", About: "No shaking, and no idle movement.",
		Switch: func(s *Settings) *bool { return &s.ReducedMotion },
	},
	{
		Name: "reduced_flashing", Title: "Reduced flashing", About: "Nothing flashes, blinks or flickers.",
		Switch: func(s *Settings) *bool { return &s.ReducedFlashing },
	},
	{
		Name: "colour_blind", Title: "Colour-blind palette", About: "Keeps reds, greens and blues apart.",
		Switch: func(s *Settings) *bool { return &s.ColourBlind },
	},
	{
		Name: "hints", Title: "Hints", About: "A line teaches each rule as it comes.",
		Switch: func(s *Settings) *bool { return &s.Hints },
	},
	{
		Name: "open_all", Title: "Open everything", About: "Every bin and missed collection.",
		Switch: func(s *Settings) *bool { return &s.OpenAll }, Late: true,
	},
	{
		Name: "dead_zone", Title: "Stick dead zone", About: "How far a stick leans unnoticed, in %.",
		Number: func(s *Settings) *int { return &s.DeadZone }, Least: 10, Most: 90, Step: 10,
	},
}
