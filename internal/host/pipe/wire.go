package pipe

import (
	"github.com/binday-game/binday/internal/rules/view"
)

// These types are the protocol. Add to them freely, and rename nothing.

type refusal struct {
	Error string `json:"error"`
	Code  string `json:"code"`
}

type state struct {
	Protocol   int    `json:"protocol,omitempty"`
	Campaign   string `json:"campaign,omitempty"`
	Seed       string `json:"seed,omitempty"`
	Difficulty string `json:"difficulty,omitempty"`
	TurnMillis int64  `json:"turn_ms,omitempty"`

	Turn     int            `json:"turn"`
	Floor    int            `json:"floor"`
	Outcome  string         `json:"outcome"`
	Cause    string         `json:"cause,omitempty"`
	Score    int            `json:"score"`
	Hero     hero           `json:"hero"`
	Map      []string       `json:"map"`
	Visible  []string       `json:"visible"`
	Enemies  []enemy        `json:"enemies"`
	Items    []item         `json:"items"`
	Statuses map[string]int `json:"statuses"`
	Legal    []string       `json:"legal"`
	Events   []event        `json:"events"`
	Order    []view.ID      `json:"order"`
	Threats  []threat       `json:"threats"`
	*clock
	*realTime
	*scenery
	*round
}

// scenery is the part of the state that only campaigns with tiles or props of their own have.
type scenery struct {
	Features []feature `json:"features"`
	Props    []enemy   `json:"props"`
}

type feature struct {
	position
	Kind  string `json:"kind"`
	Walk  bool   `json:"walk"`
	See   bool   `json:"see"`
	Shoot bool   `json:"shoot"`

	Way      string `json:"way,omitempty"`
	Slippery bool   `json:"slippery,omitempty"`
}

type threat struct {
	position
	Type   string  `json:"type"`
	Source view.ID `json:"source"`
	In     int     `json:"in"`
	Harm   int     `json:"harm"`
}

type previewLine struct {
	Preview preview `json:"preview"`
}

type preview struct {
	HP      int    `json:"hp"`
	Harm    int    `json:"harm"`
	Outcome string `json:"outcome"`
	Leaves  bool   `json:"leaves"`
	*stance
	Aim     []position `json:"aim"`
	Counter *counter   `json:"counter,omitempty"`
	Wounds  []wound    `json:"wounds"`
	Events  []event    `json:"events"`
	*aftermath
	*build
}

type stance struct {
	position
	Facing string `json:"facing"`
}

type counter struct {
	Source view.ID    `json:"source"`
	Spell  string     `json:"spell"`
	Aim    []position `json:"aim"`
}

type wound struct {
	ID view.ID `json:"id"`
	position
	Amount int  `json:"amount"`
	Fatal  bool `json:"fatal"`
}

// realTime is the part of the state that only real-time campaigns have.
type realTime struct {
	Sweeps   []mark    `json:"sweeps"`
	Missiles []missile `json:"missiles"`
}

type missile struct {
	position
	Heading string `json:"heading"`
	Spell   string `json:"spell"`
}

// clock is the part of the state that only campaigns with a clock have.
type clock struct {
	BeatIn     int        `json:"beat_in"`
	Ticking    bool       `json:"ticking"`
	Shake      int        `json:"shake"`
	Clean      bool       `json:"clean"`
	Cans       []can      `json:"cans"`
	Aim        []position `json:"aim"`
	Marks      []mark     `json:"marks"`
	Traps      []trap     `json:"traps"`
	Clouds     []cloud    `json:"clouds"`
	LadderShut bool       `json:"ladder_shut"`
}

type can struct {
	Label     string     `json:"label,omitempty"`
	Footprint string     `json:"footprint,omitempty"`
	Range     int        `json:"range,omitempty"`
	Spell     string     `json:"spell,omitempty"`
	Effect    string     `json:"effect,omitempty"`
	Drawing   []position `json:"drawing,omitempty"`
	*canDetail
}

type mark struct {
	position
	Source view.ID `json:"source"`
	Spell  string  `json:"spell,omitempty"`
	In     int     `json:"in"`
	*markDetail
}

type trap struct {
	ID   view.ID `json:"id"`
	Kind string  `json:"kind"`
	position
}

type cloud struct {
	position
	Spell string `json:"spell"`
	Turns int    `json:"turns"`
}

type position struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type hero struct {
	position
	HP           int    `json:"hp"`
	MaxHP        int    `json:"max_hp,omitempty"`
	Facing       string `json:"facing"`
	Busy         int    `json:"busy,omitempty"`
	Invulnerable int    `json:"invulnerable,omitempty"`
	Shield       int    `json:"shield,omitempty"`
}

type enemy struct {
	ID   view.ID `json:"id"`
	Kind string  `json:"kind"`
	position
	HP        int            `json:"hp"`
	MaxHP     int            `json:"max_hp"`
	Awareness string         `json:"awareness"`
	Statuses  map[string]int `json:"statuses,omitempty"`
	Spell     string         `json:"spell,omitempty"`
	Facing    string         `json:"facing"`
	Armed     bool           `json:"armed,omitempty"`
	Shield    int            `json:"shield,omitempty"`
	*enemyDetail
}

type item struct {
	ID   view.ID `json:"id"`
	Kind string  `json:"kind"`
	position
	can
}

type event struct {
	Type    string  `json:"type"`
	Text    string  `json:"text"`
	Subject view.ID `json:"subject"`
	position
	Amount int    `json:"amount,omitempty"`
	Status string `json:"status,omitempty"`
	Tile   string `json:"tile,omitempty"`
	Spell  string `json:"spell,omitempty"`
	*eventDetail
}
