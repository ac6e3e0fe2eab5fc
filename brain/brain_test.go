package brain_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

// situation reads a map with the body at E, its target at @ and others at o. The
// body fires along rows and columns, up to 6 tiles.
func situation(text string, awareness brain.Awareness, loaded bool) brain.Situation {
	rows := strings.Split(text, "/")
	s := brain.Situation{Facing: grid.North, Memory: brain.Memory{Awareness: awareness}, Melee: true, Loaded: loaded, Range: 6}
	open := grid.NewMask(len(rows[0]), len(rows))
	for p := range grid.Points(open.Bounds()) {
		open.Set(p, rows[p.Y][p.X] != '#')
		if glyph := rows[p.Y][p.X]; glyph == 'E' {
			s.At = p
		} else if glyph == '@' || glyph == '?' {
			s.Memory.LastKnown = p
		}
	}
	var field pathfind.Field
	pathfind.New(open, pathfind.Four).Fill(&field, s.Memory.LastKnown)
	s.Steps = field.At
	s.Free = func(p image.Point) bool { return open.At(p) && !strings.ContainsRune("@o", rune(rows[p.Y][p.X])) }
	s.Aim = func(from image.Point) (grid.Direction, bool) {
		for _, way := range grid.Directions() {
			for p, n := way.Step(from), 0; n < s.Range && open.At(p); p, n = way.Step(p), n+1 {
				if p == s.Memory.LastKnown {
					return way, true
				}
			}
		}
		return grid.West, false
	}
	return s
}

func TestDecisions(t *testing.T) {
	warrior, archer, mage, relentless := brain.Warrior{}, brain.Archer{}, brain.Mage{}, brain.Relentless{}
	const unaware, aware, alert = brain.Unaware, brain.Aware, brain.Alert
	for _, c := range []struct {
		name      string
		mind      brain.Brain
		text      string
		awareness brain.Awareness
		loaded    bool
		want      string
	}{
		{"unaware stays put", warrior, "@.E", unaware, true, "wait none"},
		{"a warrior closes in", warrior, "@.E", aware, false, "step west"},
		{"a warrior strikes", warrior, "@E", aware, false, "strike west"},
		{"a warrior fires if it would hit", warrior, "@.E", aware, true, "fire west"},
		{"a warrior goes round a friend", warrior, "@oE/...", aware, false, "step south"},
		{"and keeps going round", warrior, "@o./..E", aware, false, "step west"},
		{"a warrior queues in a corridor", warrior, "@oE.", aware, false, "wait none"},
		{"alert goes to the last known position", archer, "?.E", alert, true, "step west"},
		{"alert does not attack", warrior, "?E", alert, true, "step west"},
		{"alert looks about once there", mage, "E.", alert, true, "wait east"},
		{"an archer holds at 60% of its range", archer, "@...E..", aware, false, "wait none"},
		{"an archer comes in to its hold", archer, "@.....E", aware, false, "step west"},
		{"an archer backs off", archer, "@.E..", aware, false, "step east"},
		{"an archer lines up", archer, "@..../...../...E.", aware, true, "step north"},
		{"an archer fires when loaded and in line", archer, "@.E..", aware, true, "fire west"},
		{"an archer's hold is a setting", brain.Archer{HoldPercent: 100}, "@...E..", aware, false, "step east"},
		{"a mage fires even to miss", mage, "@../..E", aware, true, "fire west"},
		{"a mage lines up its next spell", mage, "@../..E", aware, false, "step north"},
		{"a mage with a shot stays", mage, "@..E", aware, false, "wait none"},
		{"relentless waits behind a friend", relentless, "@oE/...", aware, false, "wait none"},
		{"relentless breaks ties northwards", relentless, "@./.E", aware, false, "step north"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := c.mind.Decide(situation(c.text, c.awareness, c.loaded))
			if got := describe(d); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestAwareness(t *testing.T) {
	// Each letter is a turn: s for seen, h for heard, a dot for nothing. The
	// target's x is the turn's number.
	for _, c := range []struct {
		name        string
		mind        brain.Brain
		turns, want string
	}{
		{"nothing sensed", brain.Warrior{}, "..", "unaware (0,0)"},
		{"seen", brain.Warrior{}, ".s", "aware (1,0)"},
		{"lost", brain.Warrior{}, ".s.", "alert (1,0)"},
		{"heard", brain.Warrior{}, ".h", "alert (1,0)"},
		{"nine turns out of sight", brain.Warrior{}, ".s.........", "alert (1,0)"},
		{"ten turns out of sight", brain.Warrior{}, ".s..........", "unaware (0,0)"},
		{"noise moves the search", brain.Warrior{}, "s..h.", "alert (3,0)"},
		{"noise does not restart the count", brain.Warrior{}, "s........h.", "unaware (0,0)"},
		{"sight does", brain.Warrior{}, "s........s..", "alert (9,0)"},
		{"patience is a setting", brain.Mage{Lookout: brain.Lookout{Patience: 2}}, "s..", "unaware (0,0)"},
		{"relentless is deaf", brain.Relentless{}, "h.", "unaware (0,0)"},
		{"relentless never gives up", brain.Relentless{}, "s....................", "aware (20,0)"},
	} {
		var m brain.Memory
		for turn, sensed := range c.turns {
			m = c.mind.Perceive(m, brain.Senses{Target: image.Pt(turn, 0), Noise: image.Pt(turn, 0), Seen: sensed == 's', Heard: sensed == 'h', Elapsed: 1})
		}
		if got := fmt.Sprint(m.Awareness, " ", m.LastKnown); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestABodyThatCannotMoveOrAimWaits(t *testing.T) {
	for _, b := range []brain.Brain{brain.Relentless{}, brain.Warrior{}, brain.Archer{}, brain.Mage{}} {
		memory := b.Perceive(brain.Memory{}, brain.Senses{Target: image.Pt(4, 0), Seen: true, Noise: image.Pt(9, 9), Heard: true})
		if got := b.Decide(brain.Situation{Memory: memory, Melee: true}); got != (brain.Decision{}) || memory.LastKnown != image.Pt(4, 0) {
			t.Errorf("%T: %+v, %+v", b, memory, got)
		}
	}
}
