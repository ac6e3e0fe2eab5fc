package render

import (
	"image"
	"strconv"
	"time"

	"github.com/binday-game/binday/internal/art"
	"github.com/binday-game/binday/internal/view"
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
			w.draw(art.Named("door").Frame(0), at.Add(image.Pt(0, sunk)), style{rows: tile - sunk})
		case m.Type == view.Struck && m.during(windUp, recovery):
			slash := art.Named("slash")
			w.draw(slash.Frame(portion(len(slash), m.age-windUp, recovery)), at, style{mirrored: m.From.X > m.At.X})
		case m.Type == view.Died:
			w.drawBurst(m)
		case m.Type == view.PickedUp && !m.turn.Settled && m.during(0, dropTime):
			sunk := portion(tile, m.age, dropTime)
			w.draw(w.spriteOf(m.Object).Frame(0), at.Sub(image.Pt(0, tile-sunk)), style{rows: tile - sunk + 2})
		case m.Type == view.Noticed && m.during(0, floatTime):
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
	body, at := w.spriteOf(m.Subject).Frame(0), w.corner(m.At).Sub(image.Pt(0, 2))
	if m.age < flashTime {
		if s := (style{}); !m.turn.Settled {
			if m.age >= 0 {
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

// drawNumbers floats each change of HP. Those of one turn on the hero stand side
// by side.
func (w *world) drawNumbers() {
	onHero := 0
	for m := range w.moments {
		if m.index == 0 {
			onHero = 0
		}
		sign, shade, age := "-", art.Salmon, m.age
		switch m.Type {
		case view.Struck:
			if age -= windUp; !m.HurtsHero() {
				shade = art.Yellow
			}
		case view.Healed:
			sign, shade = "+", art.Lime
		case view.Hurt:
			shade = art.Lilac
		default:
			continue
		}
		at := w.corner(m.At).Add(image.Pt(3, -9))
		if shade != art.Yellow {
			at = at.Add([...]image.Point{{0, 0}, {12, -3}, {-12, -3}, {6, -11}, {-6, -11}}[onHero%5])
			onHero++
		}
		if age >= 0 && age < floatTime {
			at.Y -= arc(12, age, 2*floatTime)
			shade = shade.Dim(portion(6, age, floatTime) - 3)
			w.outlinedText(strconv.Itoa(m.Amount), w.outlinedText(sign, at, shade), shade)
		}
	}
}

// fade brings a new floor up out of the dark.
func (w *world) fade() {
	if turn, moving := w.unsettled(); moving && turn.Arrived && turn.Age < fadeTime {
		w.tint(w.bounds(), art.Dim(portion(art.Darkest+1, fadeTime-turn.Age, fadeTime)))
	}
}
