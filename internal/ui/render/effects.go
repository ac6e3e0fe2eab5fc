package render

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
)

const (
	fadeTime  = 280 * time.Millisecond
	burstTime = 420 * time.Millisecond
	floatTime = 700 * time.Millisecond
	doorTime  = 140 * time.Millisecond
)

// drawEffects draws what recent events leave in the air. None of it holds up
// the next turn.
func (w *world) drawEffects() {
	for m := range w.moments {
		at := w.corner(m.At)
		switch {
		case m.Type == view.Opened && !m.turn.Settled && m.during(0, doorTime):
			sunk := portion(tile, m.age, doorTime)
			w.draw(w.door(m.At), at.Add(image.Pt(0, sunk)), style{rows: tile - sunk})
		case m.Type == view.Struck && m.during(windUp, recovery):
			slash := art.Named("slash")
			w.draw(slash.Frame(portion(len(slash), m.age-windUp, recovery)), at, style{mirrored: m.From.X > m.At.X})
		case m.Type == view.Died:
			if w.drawBurst(m); w.isBoss(m.Subject) {
				w.drawShockwave(m, art.Yellow, art.Orange)
			}
		case (m.Type == view.PickedUp || m.Type == view.Took) && !m.turn.Settled && m.during(0, dropTime):
			sunk := portion(tile, m.age, dropTime)
			w.draw(w.spriteOf(m.Object).Frame(0), at.Sub(image.Pt(0, tile-sunk)), style{rows: tile - sunk + 2})
		case m.Type == view.Swept:
			w.drawSwing(m)
		case m.Type == view.Cleaned:
			w.drawShockwave(m, art.Lime, art.Green)
		case m.Type == view.LadderOpened && w.board.Rules.Relic() >= 0:
			w.drawShockwave(m, art.Lilac, art.Violet)
		case m.Type == view.Cast:
			w.drawCast(m)
		case m.Type == view.Countered && m.during(0, play.CastTime):
			w.drawSwallow(m)
		case m.Type == view.Noticed && m.during(0, floatTime) && !w.board.Rules.HasClock():
			if _, alive := w.bodyAt(m.Subject.ID); alive {
				w.draw(art.Named("alarm").Frame(0), w.above(m).Sub(image.Pt(2, 9+arc(3, min(m.age, dropTime), dropTime))), style{})
			}
		}
	}
	w.drawNumbers()
}

func (w *world) bodyAt(id view.ID) (image.Point, bool) {
	for _, enemy := range w.view.Enemies {
		if enemy.ID == id {
			return enemy.At, true
		}
	}
	return w.view.Hero.At, id == view.HeroID
}

// above returns the top middle of an event's subject, wherever that is now.
func (w *world) above(m moment) image.Point {
	at, _ := w.bodyAt(m.Subject.ID)
	return w.corner(at).Add(w.glide(m.Subject.ID)).Add(image.Pt(tile/2, -2))
}

// drawBurst flashes a dying body, and then scatters its own pixels.
func (w *world) drawBurst(m moment) {
	body, at := w.spriteOf(m.Subject).Frame(0), w.corner(m.At)
	at = at.Add(footing(body))
	if m.age < flashTime {
		if s := (style{}); !m.turn.Settled {
			if m.age >= 0 && !w.steady {
				s.solid = art.White
			}
			w.draw(body, at, s)
		}
		return
	}
	age := m.age - flashTime
	for i := 0; age < burstTime && i < len(body.Pix); i += 7 {
		if body.Pix[i] == art.Transparent || body.Pix[i] == art.Ink {
			continue
		}
		from, roll := image.Pt(i%body.Size.X, i/body.Size.X), noise(i, int(m.Subject.ID), 0)
		flight := from.Sub(halfTile).Mul(portion(64*(1+roll%3), age, burstTime)).Div(96)
		flight.Y -= arc(4+roll/3%8, age, burstTime)
		size := 2 - portion(2, age, burstTime)
		w.fill(sized(at.Add(from).Add(flight), image.Pt(size, size)), body.Pix[i])
	}
}

// tally is the sum of one turn's gains, or losses, of HP on a tile.
type tally struct {
	at     image.Point
	gain   bool
	amount int
	shade  art.Shade
	age    time.Duration
	turn   *play.Turn
}

// drawNumbers floats changes of HP. A tile shows only those of its latest turn.
func (w *world) drawNumbers() {
	w.tallies = w.tallies[:0]
	for m := range w.moments {
		t := tally{at: m.At, amount: m.Amount, shade: art.Yellow, age: m.age, turn: m.turn}
		switch {
		case m.Type == view.Healed:
			t.gain, t.shade = true, art.Lime
		case m.HurtsHero():
			t.shade = art.Salmon
		case m.Type != view.Struck && m.Type != view.Hurt:
			continue
		}
		if m.Type == view.Struck {
			t.age -= windUp
		}
		if t.age < 0 {
			continue
		}
		w.tallies = slices.DeleteFunc(w.tallies, func(old tally) bool { return old.at == t.at && old.turn != t.turn })
		if i := slices.IndexFunc(w.tallies, func(old tally) bool { return old.at == t.at && old.gain == t.gain }); i >= 0 {
			w.tallies[i].amount += t.amount
		} else {
			w.tallies = append(w.tallies, t)
		}
	}
	for _, t := range w.tallies {
		at, sign := w.corner(t.at).Add(image.Pt(8, -6)), "-"
		if t.gain {
			at.X, sign = at.X-14, "+"
		}
		if t.age < floatTime {
			at.Y -= arc(10, t.age, 2*floatTime)
			w.boldText(sign+strconv.Itoa(t.amount), at, t.shade.Dim(portion(6, t.age, floatTime)-3))
		}
	}
}

// fade brings a new floor up out of the dark.
func (w *world) fade() {
	if turn, moving := w.unsettled(); moving && turn.Arrived && turn.Age < fadeTime {
		w.tint(w.bounds(), art.Dim(portion(art.Darkest+1, fadeTime-turn.Age, fadeTime)))
	}
}
