// Package runfile is the format of a run file, which is both a save and a replay. It
// holds facts, never the rules' state. docs/run-file.md describes it.
package runfile

import (
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/platformer"
)

const (
	magic = "binday run "
	// A file has the lowest version that can hold it. The second adds yards.
	firstVersion, version = 1, 2
	// MaxBytes holds a day and a half of real time.
	MaxBytes = 64 << 20
	// maxRides is how many rides a run keeps the recordings of.
	maxRides = 1000
	// MaxRideFrames is the longest of them: an hour.
	MaxRideFrames = 60 * 60 * platformer.Rate
)

// The types below are the format. Add to them freely, and rename nothing.

// Header is all that decides a run besides its actions, and what history lists.
type Header struct {
	Label
	Seed uint64 `json:"seed,string"`
	Variant
	// Campaign is whole, with its options applied.
	Campaign string `json:"campaign"`
	Map      string `json:"map,omitempty"`
}

// Variant is what history shows of a run's campaign. Scores are compared within one.
type Variant struct {
	Title       string `json:"title"`
	Difficulty  string `json:"difficulty,omitempty"`
	RealTime    bool   `json:"real_time,omitempty"`
	CycleMillis int64  `json:"cycle_ms,omitempty"`
	// Edition is the campaign's full name, as in round@1, if it has editions.
	Edition string `json:"edition,omitempty"`
	// Yards says that its floors are yards, and so its score is a [view.Rank].
	Yards bool `json:"yards,omitempty"`
	// Bin is the name of the hero's, unless it is the first.
	Bin string `json:"bin,omitempty"`
	// BinTitle is what a player knows that bin as.
	BinTitle string `json:"bin_title,omitempty"`
	// Missed counts the missed collections.
	Missed int `json:"missed,omitempty"`
}

// Label is what a run is known by. It changes nothing in play.
type Label struct {
	Started time.Time `json:"started,omitzero"`
	// Daily is the UTC date of a daily run, as in 2026-01-31.
	Daily string `json:"daily,omitempty"`
	// Rescues names the damaged run whose good part this one carries on.
	Rescues string `json:"rescues,omitempty"`
	// Profile is the id of the player's on the device where it began, and Serial tells it from
	// their other runs. Both are random.
	Profile string `json:"profile,omitempty"`
	Serial  string `json:"serial,omitempty"`
	// ToBeat is the score of the shared run whose seed it takes up.
	ToBeat int `json:"to_beat,omitempty"`
}

// Step is one turn.
type Step struct {
	Action view.Action
	// Digest is the game's, after the action.
	Digest uint32
	// Ride, if set, shows how a ride came to its outcome.
	Ride *Ride
}

// Ride is a recording of a side-view stage.
type Ride struct {
	Stage   string  `json:"stage"`
	Physics Physics `json:"physics"`
	Frames  int     `json:"frames"`
	// Changes are pairs of a frame, from 0, and the buttons that are down from then.
	Changes [][2]int `json:"changes"`
}

// Physics is [platformer.Settings] under the format's own names.
type Physics struct {
	TileSize           int `json:"tile_size"`
	Width              int `json:"width"`
	Height             int `json:"height"`
	TopSpeed           int `json:"top_speed"`
	FramesToTopSpeed   int `json:"frames_to_top_speed"`
	FramesToStop       int `json:"frames_to_stop"`
	AirControlPercent  int `json:"air_control_percent"`
	JumpHeight         int `json:"jump_height"`
	FramesToApex       int `json:"frames_to_apex"`
	ReleasePercent     int `json:"release_percent"`
	HangFrames         int `json:"hang_frames"`
	HangGravityPercent int `json:"hang_gravity_percent"`
	FallSpeed          int `json:"fall_speed"`
	BufferFrames       int `json:"buffer_frames"`
	CoyoteFrames       int `json:"coyote_frames"`
	CornerPixels       int `json:"corner_pixels"`
}

// Summary closes a finished run, so that history need not replay it.
type Summary struct {
	Won    bool `json:"won"`
	Score  int  `json:"score"`
	Floor  int  `json:"floor"`
	Floors int  `json:"floors"`
	Turns  int  `json:"turns"`
	// Cause is a sentence, and Cans are what the bin held, as the player knew them.
	Cause string   `json:"cause,omitempty"`
	Cans  []string `json:"cans,omitempty"`
	// Linings are the hero's at the end. A can's name has that of any tab on its place.
	Linings []string `json:"linings,omitempty"`
}
