package screen

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/settings"
	"github.com/binday-game/binday/internal/ui/symbol"
	"github.com/binday-game/binday/internal/ui/things"
)

// Frame is all that there is to show: a scene, a board or a stage, and maybe a page on
// top.
type Frame struct {
	// Clock is the time since launch, for things that move by themselves.
	Clock time.Duration
	// Rules is the campaign whose sprites are meant.
	Rules *campaign.Campaign
	Scene Scene
	// Backdrop names where a win or a loss is set, if not in the street.
	Backdrop string
	Board    *Board
	Stage    *Stage
	// Between is set between yards. Route is set then, and at the end of a campaign of yards.
	Between *Between
	Route   *Route
	// Highlight is set at the end of one that had a Beat worth showing.
	Highlight *Highlight
	// Almanac, if set, is shown in place of any scene or board.
	Almanac *Almanac
	// Coach, if set, is all that there is under any page.
	Coach *Coach
	Page  *Page
	// Leaf is the part to show of a page that does not fit, from 1. With 0 it is the selection's.
	Leaf int
	// Timeline is set while a replay is watched.
	Timeline *Timeline
	// Notice is news from outside the game, such as of a save that failed.
	Notice   string
	NoHUD    bool
	Settings settings.Settings
	// Device is the one in use, and Held what is down on it.
	Device input.Device
	Held   input.Held
}

// Scene is an illustration that fills the picture.
type Scene uint8

// The scenes.
const (
	NoScene Scene = iota
	TitleScene
	WinScene
	LossScene
)

// Board is a run: the map and its HUD.
type Board struct {
	Rules *campaign.Campaign
	View  *view.View
	// Things are all that is on the map.
	Things things.List
	Turns  []play.Turn
	Live   Live
	// Look names the floor's tiles and light.
	Look string
	// Zoom has large tiles, whatever the camera would choose.
	Zoom   bool
	Camera Camera

	Floor, Place string
	// Daily says that it is a daily run.
	Daily bool
	// Fields are the HUD's labelled values, any of which can be examined.
	Fields []Field
	// Log holds the latest messages, oldest first.
	Log []Message
	// Hint is a line that teaches a rule.
	Hint string
	// HintOf says what the hint is about, for a host that tells of that in its own way.
	HintOf HintSubject
	// Urgent says that the hint is a warning.
	Urgent bool
	// Lesson is the number of the one that is being played, or 0. Pointer, if set, is the tile
	// that its hint speaks of.
	Lesson  int
	Pointer *image.Point
	// Aim is the action being previewed, or else a wait. It is nil once the run is over.
	Aim *game.Preview
	// Steps are what each direction key would cost, while there is any danger in a turn-based
	// run. Intents are the enemies' parts in the action that Aim previews.
	Steps   []outlook.Step
	Intents []outlook.Intent
	// In a yard, Courses are where Aim's action would send bodies, and Blasts what it would set off.
	// Previewing says that the player has picked that action.
	Courses    []outlook.Course
	Blasts     []image.Point
	Previewing bool
	// These are its hits that would come to nothing, be turned back or jump, and the steps before a blow.
	Parries  []outlook.Parry
	Rebounds []outlook.Rebound
	Arcs     []outlook.Arc
	Lunges   []outlook.Lunge
	// Landings are the bodies that it would bring on.
	Landings []outlook.Landing
	// Tethers join the enemies that mark what lies between them.
	Tethers []game.Tether
	// Trade sets a counter beside the safest of the other moves.
	Trade []outlook.Option
	// Trail is the next few tiles of the way out, while the hero escapes.
	Trail   []image.Point
	Focus   *Focus
	Buttons []Button
}

// RosterTarget returns the target of one of the intents. It examines that enemy, and never steps.
func (b *Board) RosterTarget(index int) input.Target {
	return input.Target{Kind: input.Field, Index: len(b.Fields) + index}
}

// Roster returns the places of the intents to list. A yard's traps fire on every Beat, so there
// they are left out, unless they bear on the hero.
func (b *Board) Roster() (indexes []int) {
	for i := range b.Intents {
		intent := &b.Intents[i]
		if b.View.Yard == nil || !intent.Creature.IsTrap() || intent.Harm > 0 || intent.Counterable {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// HasCard reports whether something is being examined that has a description.
func (b *Board) HasCard() bool { return b.Focus != nil && len(b.Focus.Entries) > 0 }

// CastIsNear reports whether the clock warns of the next cast.
func (b *Board) CastIsNear() bool {
	return slices.ContainsFunc(b.Fields, func(f Field) bool { return f.Group == Beat && f.Tone == narrate.Warning })
}

// Timeline is a replay's controls.
type Timeline struct {
	Turn, Turns int
	// Floors has the turn on which each was reached.
	Floors  []int
	Label   string
	Buttons []Button
}

// Scale is where a timeline's turns are, along a track of pixels or cells.
type Scale struct {
	Track image.Rectangle
	Turns int
}

// X returns where a turn is.
func (s Scale) X(turn int) int {
	return s.Track.Min.X + int(int64(turn)*int64(s.Track.Dx()-1)/int64(max(1, s.Turns)))
}

// TurnAt returns the turn that is nearest to an x.
func (s Scale) TurnAt(x int) int {
	span := int64(s.Track.Dx() - 1)
	return max(0, min(s.Turns, int((int64(x-s.Track.Min.X)*int64(s.Turns)+span/2)/span)))
}

// Stage is a side-view stage and its HUD.
type Stage struct {
	play.RideView
	Title, Look string
	Zoom        bool
	// Hero is its sprite, or empty for the recycling bin.
	Hero string
	// Time is in seconds. Best, Papers (as in "3/12") and Prize, which names what
	// the can holds, may be empty.
	Time, Best, Papers, Prize string
	Hint                      string
	Buttons                   []Button
}

// Live is the time of a real-time run. All of it stands still during a pause.
type Live struct {
	Played time.Duration
	// SinceTurn and IntoCycle are as in [play.Session].
	SinceTurn, IntoCycle time.Duration
}

// FieldGroup says which part of the HUD a field belongs to.
type FieldGroup uint8

// The groups.
const (
	Health FieldGroup = iota
	Score
	Effect
	Legend
	Beat
	Can
	// These are for a yard. Its Score field has the turn, and tells of the yard as a whole.
	Wave
	Reward
	Stolen
	Rewind
	Lining
	// Rival is the score to beat, from a link.
	Rival
)

// Field is one value on the HUD.
type Field struct {
	Group        FieldGroup
	Sprite       string
	Label, Value string
	Tone         narrate.Tone
	About        narrate.Entry
	// Terser has other wordings of a can's Value, for [Fitting].
	Terser []string
	// Shape is set for a can. Stolen says that it is a counter's spell, in the front can's place.
	Shape  spell.Shape
	Stolen bool
	// Ways are those that a can fires, if not only ahead. Tab is the one on its place, if any.
	Ways []spell.Veer
	Tab  *content.Tab
	// Empty says that it is a dud or has been swallowed, and so fires nothing.
	Large, Primed, TabStolen, Empty bool
	// Sprites has a wave's enemies, or the cans or the prize that may be won.
	Sprites []string
}

// Message is a line of the log, and the turn on which it was last said.
type Message struct {
	narrate.Line
	Turn int
	// Fresh says that it is of the latest turn, or in real time the latest moments.
	Fresh bool
}

// Focus is what is being examined.
type Focus struct {
	// Target is a tile or a field.
	Target  input.Target
	Entries []narrate.Entry
	// Path is the tiles that travel there would step on.
	Path []image.Point
	// Reach is that of an enemy there, in a yard.
	Reach game.Reach
	// ByKeys says that the keyboard moves the focus, so it must stay in view.
	ByKeys bool
}

// Button is a prompt for a key that can also be clicked. On a touchscreen, only a
// direction has a key.
type Button struct {
	Key, Label string
	Command    input.Command
	Way        grid.Direction
	// A button may be of no use just now, or stand out. On a touchscreen it may have an icon,
	// or work for as long as it is held.
	Icon           string
	Off, Lit, Held bool
}

var closeButton = Button{Label: "Close", Command: input.Back}

// Page is a panel of text, or a menu, or both.
type Page struct {
	Title, Subtitle string
	// Teaches says that it explains play, so that a host may add a legend.
	Teaches bool
	// Pictured says that it is another part of the frame in words, which a host that draws leaves out.
	Pictured bool
	// Wide gives a menu the width of a page of text.
	Wide bool
	// BesideBoard asks that the fight stay in sight.
	BesideBoard bool
	Rows        []Row
	Menu        []string
	// Leads is how many of Menu are the main ways on, which stand out from the rest.
	Leads int
	// Slots, if set, is how many choices to leave room for.
	Slots int
	// Values has, for each of Menu, what is shown beside it.
	Values []Value
	// Note explains the selected choice, and HasNotes says that some choice has one.
	Note     string
	HasNotes bool
	// List is set if Menu is only a part of something longer.
	List *List
	// Start is set on the page before a run.
	Start *Start
	// Entry is set on a page that takes text.
	Entry *Entry
	// Offer and Cards are cans side by side: one to take, and the choice of which
	// it replaces.
	Offer *Card
	Cards []Card
	// Selected is an index into Menu or Cards.
	Selected int
	Buttons  []Button
}

// Value is text beside a choice.
type Value struct {
	Text string
	// Adjustable says that left and right change it.
	Adjustable bool
}

// Row is a line or a paragraph of a page. With a sprite, the label heads the
// text; without, the two are the columns of a table.
type Row struct {
	Sprite, Label, Text string
	Tone                narrate.Tone
	// Glyph, if set, stands for the sprite in a terminal.
	Glyph   symbol.Glyph
	Picture Picture
	// Gauge asks a host that draws for a bar, Percent full, in place of the text.
	Gauge   bool
	Percent int
}

// Entry returns a row that has a sprite as the thing that it describes.
func (r Row) Entry() narrate.Entry {
	return narrate.Entry{Title: r.Label, Text: r.Text, Symbol: symbol.Symbol{Sprite: r.Sprite, Glyph: r.Glyph}}
}

// Card is a can on a page.
type Card struct {
	narrate.Entry
	Caption string
	Shape   spell.Shape
}
