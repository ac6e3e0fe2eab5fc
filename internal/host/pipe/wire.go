package pipe

import (
	"image"

	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/narrate"
	"github.com/binday-game/binday/internal/view"
	"github.com/binday-game/binday/mapfile"
)

// These types are the protocol. Add to them freely, and rename nothing.

type refusal struct {
	Error string `json:"error"`
	Code  string `json:"code"`
}

type state struct {
	Protocol int    `json:"protocol,omitempty"`
	Campaign string `json:"campaign,omitempty"`
	Seed     string `json:"seed,omitempty"`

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
}

type position struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type hero struct {
	position
	HP     int    `json:"hp"`
	Facing string `json:"facing"`
}

type enemy struct {
	ID   view.ID `json:"id"`
	Kind string  `json:"kind"`
	position
	HP        int    `json:"hp"`
	MaxHP     int    `json:"max_hp"`
	Awareness string `json:"awareness"`
}

type item struct {
	ID   view.ID `json:"id"`
	Kind string  `json:"kind"`
	position
	Label  string `json:"label,omitempty"`
	Effect string `json:"effect,omitempty"`
}

type event struct {
	Type    string  `json:"type"`
	Text    string  `json:"text"`
	Subject view.ID `json:"subject"`
	position
	Amount int    `json:"amount,omitempty"`
	Status string `json:"status,omitempty"`
}

var (
	outcomeNames   = [...]string{view.Playing: "playing", view.Won: "won", view.Lost: "lost"}
	awarenessNames = [...]string{view.Unaware: "unaware", view.Aware: "aware"}
	eventNames     = [...]string{
		view.Moved: "move", view.Waited: "wait", view.Opened: "open", view.Noticed: "notice",
		view.Struck: "hit", view.Died: "kill", view.Dropped: "drop", view.PickedUp: "pickup",
		view.Healed: "heal", view.Hurt: "hurt", view.StatusStarted: "status_start", view.StatusEnded: "status_end",
		view.Descended: "descend", view.RunWon: "win", view.RunLost: "lose",
	}
)

func at(p image.Point) position { return position{p.X, p.Y} }

func newState(rules *campaign.Campaign, v *view.View, events []view.Event) state {
	s := state{
		Turn: v.Turn, Floor: v.Floor, Outcome: outcomeNames[v.Outcome], Cause: v.Cause.Enemy + v.Cause.Status, Score: v.Score,
		Hero:    hero{at(v.Hero.At), v.Hero.HP, v.Hero.Facing.String()},
		Enemies: []enemy{}, Items: []item{}, Statuses: map[string]int{}, Legal: []string{}, Events: []event{},
	}
	s.Map, s.Visible = rows(v)
	for _, e := range v.Enemies {
		s.Enemies = append(s.Enemies, enemy{e.ID, e.Kind, at(e.At), e.HP, e.MaxHP, awarenessNames[e.Awareness]})
	}
	for _, it := range v.Items {
		s.Items = append(s.Items, item{it.ID, it.Kind, at(it.At), it.Label, v.Known(it.Ref)})
	}
	for _, status := range v.Statuses {
		s.Statuses[status.Name] = status.Turns
	}
	for _, action := range v.Legal {
		s.Legal = append(s.Legal, action.String())
	}
	for _, e := range events {
		s.Events = append(s.Events, event{eventNames[e.Type], narrate.Event(rules, e).Text, e.Subject.ID, at(e.At), e.Amount, e.Status})
	}
	return s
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
