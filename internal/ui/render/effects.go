package render

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/symbol"
)

const (
	fadeTime  = 280 * time.Millisecond
	burstTime = 420 * time.Millisecond
	floatTime = 700 * time.Millisecond
	doorTime  = 140 * time.Millisecond
)

// drawEffects draws what recent events leave in the air. None of it holds up
// the next turn.
func (f *floorPainter) drawEffects() {
	for m := range f.recentEvents {
		at := f.corner(m.At)
		switch {
		case m.Type == view.Opened && !m.turn.Settled && m.during(0, doorTime):
			sunk := paint.Portion(tile, m.age, doorTime)
			f.Blit(f.door(m.At), at.Add(image.Pt(0, sunk)), paint.Style{Rows: tile - sunk})
		case m.Type == view.Struck && m.during(windUp, recovery):
			slash := art.Named("slash")
			f.Blit(slash.Frame(paint.Portion(len(slash), m.age-windUp, recovery)), at, paint.Style{Mirrored: m.From.X > m.At.X})
		case m.Falls():
			f.drawFall(m)
		case (m.Type == view.Thrown || m.Type == view.Moved) && play.IsLarge(m.Event):
			f.drawExhaust(m)
		case m.Type == view.Stalled:
			f.drawCrash(m)
		case m.Type == view.Phased:
			f.drawPhase(m)
		case m.Type == view.Died && play.IsLarge(m.Event):
			f.drawWrecking(m)
		case m.Type == view.Fled:
			f.drawEscape(m)
		case m.Type == view.Reflected:
			f.playOnce(art.Named("fx.glare"), at, m.age, burstTime)
		case m.Type == view.Dudded:
			f.drawDust(m.At, m.age)
		case play.Slides(m.Event):
			f.drawSkid(m)
		case m.Type == view.Hurt && m.Tile != nil && !m.Tile.Walk:
			f.drawSplash(m.Tile, m.At, m.age)
		case m.Type == view.HeldBack:
			f.drawDust(m.At, m.age)
		case m.Type == view.Arrived:
			f.drawDust(m.At, m.age-play.RiseTime)
		case m.Type == view.Cleared:
			f.drawSparkle(m)
		case m.Type == view.Died && !fell(m):
			f.drawBurst(m)
			if m.Subject.Creature.Boss {
				f.drawShockwave(m, art.Yellow, art.Orange)
			}
		case (m.Type == view.PickedUp || m.Type == view.Took) && !m.turn.Settled && m.during(0, dropTime):
			sunk := paint.Portion(tile, m.age, dropTime)
			f.Blit(f.spriteOf(m.Object).Frame(0), at.Sub(image.Pt(0, tile-sunk)), paint.Style{Rows: tile - sunk + 2})
		case (m.Type == view.Blocked || m.Type == view.Shielded) && m.during(0, floatTime):
			icon := art.Named(symbol.Shield.Sprite).Frame(0)
			f.Blit(icon, at.Add(image.Pt(4, -4-arc(8, m.age, 2*floatTime))), paint.Style{})
		case m.IsCollision() && !m.turn.Settled && m.during(0, dropTime):
			f.playOnce(art.Named("impact"), middleOf(f.boxOn(boxOf(m.Event))).Sub(halfTile), m.age, dropTime)
		case m.Type == view.Swept:
			f.drawSwing(m)
		case m.Type == view.Cleaned:
			f.drawShockwave(m, art.Lime, art.Green)
		case m.Type == view.LadderOpened && f.board.Rules.Relic() >= 0:
			f.drawShockwave(m, art.Lilac, art.Violet)
		case m.Type == view.Cast:
			f.drawCast(m)
		case m.Type == view.Countered && m.during(0, play.CastTime):
			f.drawSwallow(m)
		case m.Type == view.Noticed && m.during(0, floatTime) && !f.board.Rules.HasClock():
			if _, alive := f.bodyAt(m.Subject.ID); alive {
				lift := 9 + arc(3, min(m.age, dropTime), dropTime)
				f.Blit(art.Named("alarm").Frame(0), f.above(m).Sub(image.Pt(2, lift)), paint.Style{})
			}
		}
	}
}

func (f *floorPainter) bodyAt(id view.ID) (image.Point, bool) {
	for _, enemy := range f.view.Enemies {
		if enemy.ID == id {
			return enemy.At, true
		}
	}
	return f.view.Hero.At, id == view.HeroID
}

// above returns the top middle of an event's subject, wherever that is now.
func (f *floorPainter) above(m timedEvent) image.Point {
	at, _ := f.bodyAt(m.Subject.ID)
	return f.corner(at).Add(f.glide(m.Subject.ID)).Add(image.Pt(tile/2, -2))
}

// drawBurst flashes a dying body, and then scatters its own pixels.
func (f *floorPainter) drawBurst(m timedEvent) {
	body, at := f.spriteOf(m.Subject).Frame(0), f.corner(m.At)
	at = at.Add(footing(body)).Add(f.glide(m.Subject.ID))
	if m.age < flashTime {
		if s := (paint.Style{}); !m.turn.Settled {
			if m.age >= 0 && !f.NoFlashing {
				s.Solid = art.White
			}
			f.Blit(body, at, s)
		}
		return
	}
	age := m.age - flashTime
	for i := 0; age < burstTime && i < len(body.Pix); i += 7 {
		if body.Pix[i] == art.Transparent || body.Pix[i] == art.Ink {
			continue
		}
		from, roll := image.Pt(i%body.Size.X, i/body.Size.X), paint.Noise(i, int(m.Subject.ID), 0)
		flight := from.Sub(halfTile).Mul(paint.Portion(64*(1+roll%3), age, burstTime)).Div(96)
		flight.Y -= arc(4+roll/3%8, age, burstTime)
		size := 2 - paint.Portion(2, age, burstTime)
		f.Fill(paint.Sized(at.Add(from).Add(flight), image.Pt(size, size)), body.Pix[i])
	}
}

// hpChange is the sum of one turn's gains, or losses, of HP on a tile.
type hpChange struct {
	at     image.Rectangle
	gain   bool
	amount int
	shade  art.Shade
	age    time.Duration
	turn   *play.Turn
}

// drawNumbers floats changes of HP. A tile shows only those of its latest turn.
func (s *signPainter) drawNumbers() {
	f := s.floor
	f.hpChanges = f.hpChanges[:0]
	for m := range f.recentEvents {
		t := hpChange{at: boxOf(m.Event), amount: m.Amount, shade: art.Yellow, age: m.age, turn: m.turn}
		switch {
		case m.Type == view.Healed:
			t.gain, t.shade = true, art.Lime
		case m.HurtsHero():
			t.shade = art.Salmon
		case m.Type != view.Struck && m.Type != view.Hurt:
			continue
		}
		if m.Type == view.Struck {
			t.at, t.age = spell.Box(m.At, 1), t.age-windUp
		}
		if t.age < 0 {
			continue
		}
		f.hpChanges = slices.DeleteFunc(f.hpChanges, func(old hpChange) bool { return old.at == t.at && old.turn != t.turn })
		alike := func(old hpChange) bool { return old.at == t.at && old.gain == t.gain }
		if i := slices.IndexFunc(f.hpChanges, alike); i >= 0 {
			f.hpChanges[i].amount += t.amount
		} else {
			f.hpChanges = append(f.hpChanges, t)
		}
	}
	for _, t := range f.hpChanges {
		at, sign := s.area(t.at.Min).Min.Add(image.Pt(t.at.Dx()*s.side/2, -6)), "-"
		if t.gain {
			at.X, sign = at.X-14, "+"
		}
		if t.age < floatTime {
			at.Y -= arc(10, t.age, 2*floatTime)
			s.BoldText(sign+strconv.Itoa(t.amount), at, t.shade.Dim(paint.Portion(6, t.age, floatTime)-3))
		}
	}
}

// fade brings a new floor up out of the dark.
func (f *floorPainter) fade(picture *paint.Canvas) {
	if turn, moving := f.unsettled(); moving && turn.Arrived && turn.Age < fadeTime {
		picture.Tint(picture.Bounds(), art.Dim(paint.Portion(art.Darkest+1, fadeTime-turn.Age, fadeTime)))
	}
}
