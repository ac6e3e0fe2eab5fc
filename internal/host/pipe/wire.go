package pipe

import (
	"cmp"
	"image"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/mapfile"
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
	*clock
	*realTime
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
	Label     string `json:"label,omitempty"`
	Footprint string `json:"footprint,omitempty"`
	Range     int    `json:"range,omitempty"`
	Spell     string `json:"spell,omitempty"`
	Effect    string `json:"effect,omitempty"`
}

type mark struct {
	position
	Source view.ID `json:"source"`
	Spell  string  `json:"spell,omitempty"`
	In     int     `json:"in"`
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
	Spell  string `json:"spell,omitempty"`
}

var (
	outcomeNames = [...]string{view.Playing: "playing", view.Won: "won", view.Lost: "lost"}
	eventNames   = [view.EventTypes]string{
		view.Moved: "move", view.Waited: "wait", view.Opened: "open", view.Noticed: "notice",
		view.Struck: "hit", view.Died: "kill", view.Dropped: "drop", view.PickedUp: "pickup",
		view.Healed: "heal", view.Hurt: "hurt", view.StatusStarted: "status_start", view.StatusEnded: "status_end",
		view.Descended: "descend", view.RunWon: "win", view.RunLost: "lose",
		view.Shoved: "shove", view.Thrown: "thrown", view.Resisted: "resist", view.Marked: "mark", view.Cancelled: "cancel",
		view.Countered: "counter", view.Cast: "cast", view.Identified: "identify", view.Took: "take",
		view.Rested: "rest", view.LadderOpened: "ladder_open", view.WoundUp: "wind_up", view.Swept: "sweep",
		view.Cleaned: "clean", view.Followed: "follow",
	}
)

func at(p image.Point) position { return position{p.X, p.Y} }

func newState(rules *campaign.Campaign, v *view.View, events []view.Event) state {
	s := state{
		Turn: v.Turn, Floor: v.Floor, Outcome: outcomeNames[v.Outcome], Cause: cmp.Or(v.Cause.Enemy, v.Cause.Status, v.Cause.Spell), Score: v.Score,
		Hero:    hero{at(v.Hero.At), v.Hero.HP, v.Hero.MaxHP, v.Hero.Facing.String(), v.Hero.Rest, v.Hero.Grace},
		Enemies: []enemy{}, Items: []item{}, Statuses: statuses(v.Hero), Legal: []string{}, Events: []event{},
	}
	s.Map, s.Visible = rows(v)
	if rules.HasClock() {
		s.clock = newClock(rules, v)
	}
	if rules.Rules.RealTime {
		s.realTime = &realTime{Sweeps: marks(v.Sweeps), Missiles: []missile{}}
		for _, m := range v.Missiles {
			s.Missiles = append(s.Missiles, missile{at(m.At), m.Way.String(), m.Spell})
		}
	}
	for _, e := range v.Enemies {
		s.Enemies = append(s.Enemies, enemy{e.ID, e.Kind, at(e.At), e.HP, e.MaxHP, e.Awareness.String(), statuses(e), e.Spell, e.Facing.String(), e.Armed})
	}
	for _, it := range v.Items {
		details := can{Label: it.Label, Effect: v.Known(it.Ref)}
		if known, isCan := v.CanLabelled(it.Label); isCan && it.Kind == campaign.CanKind {
			details = newCan(rules, known)
		}
		s.Items = append(s.Items, item{it.ID, it.Kind, at(it.At), details})
	}
	for _, action := range v.Legal {
		s.Legal = append(s.Legal, action.String())
	}
	for _, e := range events {
		s.Events = append(s.Events, event{eventNames[e.Type], narrate.Event(rules, e).Text, e.Subject.ID, at(e.At), e.Amount, e.Status, e.Spell})
	}
	return s
}

func statuses(body view.Body) map[string]int {
	turns := map[string]int{}
	for _, status := range body.Statuses {
		turns[status.Name] = status.Turns
	}
	return turns
}

func marks(seen []view.Mark) []mark {
	all := []mark{}
	for _, m := range seen {
		all = append(all, mark{at(m.At), m.Source.ID, m.Spell, m.In})
	}
	return all
}

func newCan(rules *campaign.Campaign, c view.Can) can {
	known := can{Label: c.Label, Footprint: string(c.Shape.Footprint), Range: c.Shape.Range, Spell: c.Spell}
	if spell, index := rules.SpellNamed(c.Spell); index >= 0 {
		known.Effect = narrate.Effects(rules, spell)
	}
	return known
}

func newClock(rules *campaign.Campaign, v *view.View) *clock {
	c := &clock{
		BeatIn: v.BeatIn, Ticking: v.Ticking, Shake: v.Shake, Clean: v.Clean, LadderShut: v.LadderShut,
		Cans: []can{}, Aim: []position{}, Marks: marks(v.Marks), Traps: []trap{}, Clouds: []cloud{},
	}
	for _, held := range v.Bin {
		c.Cans = append(c.Cans, newCan(rules, held))
	}
	for _, p := range v.Aim {
		c.Aim = append(c.Aim, at(p))
	}
	for _, t := range v.Traps {
		c.Traps = append(c.Traps, trap{t.ID, t.Kind, at(t.At)})
	}
	for _, puff := range v.Clouds {
		c.Clouds = append(c.Clouds, cloud{at(puff.At), puff.Spell, puff.Turns})
	}
	return c
}

func rows(v *view.View) (terrain, visible []string) {
	size := v.Terrain.Bounds().Size()
	glyphs, bits := make([]rune, size.X), make([]rune, size.X)
	for y := range size.Y {
		for x := range size.X {
			p := image.Pt(x, y)
			glyphs[x], bits[x] = '?', '0'
			if v.Seen.At(p) {
				glyphs[x] = mapfile.Glyph(v.Terrain.At(p))
			}
			if v.Visible.At(p) {
				bits[x] = '1'
			}
		}
		terrain, visible = append(terrain, string(glyphs)), append(visible, string(bits))
	}
	return terrain, visible
}
