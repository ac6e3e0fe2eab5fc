package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/terrain"
	"github.com/binday-game/binday/internal/rules/view"
)

// Forecaster says what actions would lead to, by playing them with the real rules on what
// the hero knows. When nothing is hidden, it is never wrong.
type Forecaster struct {
	v   *view.View
	now *world
}

// NewForecaster returns a forecaster for one view.
func NewForecaster(v *view.View) *Forecaster { return &Forecaster{v, imagine(v)} }

// Preview is what an action would come to, as far as the hero can tell.
type Preview struct {
	// Hero is the hero just after the action.
	Hero view.Body
	// Aim is the tiles that the front can would hit from there, and Counter those
	// of the Swallowed spell, which was the Attacker's. Aim is empty if that fires in its place.
	Aim, Counter []image.Point
	Swallowed    *content.Spell
	Attacker     view.Ref

	// HP is the hero's once the turn is over, and Harm how much less that is than now.
	HP, Harm int
	// Outcome is the run's. Leaves says that the hero would go down to another floor,
	// or clear a yard that is not the last.
	Outcome view.Outcome
	Leaves  bool
	// Wounds are what enemies and props would lose.
	Wounds []Wound
	// mends has the HP that any would gain, on the whole.
	mends map[view.ID]int
	// Bin and Linings are the hero's after an action between yards.
	Bin     []view.Can
	Linings content.Linings
	// Events are the turn's, less those that would tell one can from another.
	Events []view.Event
}

// Wound is HP that a body would lose. What it would give to a new half is not lost.
type Wound struct {
	ID view.ID
	// At is where it stands now.
	At    image.Point
	HP    int
	Fatal bool
	// ByHero is the part of HP that it loses to the hero's action and spells, and all that they set off.
	ByHero int
}

// WoundOf returns that of a body, or the zero Wound if it would not be hurt. A nil preview has none.
func (p *Preview) WoundOf(id view.ID) Wound {
	for i := 0; p != nil && i < len(p.Wounds); i++ {
		if p.Wounds[i].ID == id {
			return p.Wounds[i]
		}
	}
	return Wound{}
}

// MendOf returns how much more HP a body would have than now, or 0. A nil preview has none.
func (p *Preview) MendOf(id view.ID) int {
	if p == nil {
		return 0
	}
	return p.mends[id]
}

// Preview tries an action. It fails if that is not legal.
func (f *Forecaster) Preview(action view.Action) (Preview, error) {
	if err := f.now.refusal(action); err != nil {
		return Preview{}, err
	}
	if action.Verb.IsYardOnly() || f.now.choosing() {
		return f.previewWithoutTurn(action), nil
	}
	after := f.play(action)
	p := Preview{HP: after.hero().HP, Outcome: after.outcome}
	p.Harm = max(0, f.v.Hero.HP-p.HP)
	if p.Outcome == view.Won && f.v.Floor < f.v.Floors {
		p.Outcome = view.Playing
		p.Leaves = true
	}
	p.Events = slices.DeleteFunc(after.witness.takeEvents(), func(e view.Event) bool {
		return e.Type == view.Dropped || e.Type == view.Took || e.Type == view.RunWon && p.Leaves
	})
	own := f.ownPart(action)
	for index := firstEnemy; index < len(f.now.floor.bodies); index++ {
		now, then := &f.now.floor.bodies[index], &after.floor.bodies[index]
		lost := now.HP - then.HP - after.progress.shed[index]
		if fatal := now.HP > 0 && then.HP == 0; (lost > 0 || fatal) && then.form != fled {
			byHero := max(0, min(lost, now.HP-own.floor.bodies[index].HP-own.progress.shed[index]))
			p.Wounds = append(p.Wounds, Wound{now.id, now.At, max(1, lost), fatal, byHero})
		} else if now.HP > 0 && then.HP > now.HP {
			if p.mends == nil {
				p.mends = map[view.ID]int{}
			}
			p.mends[now.id] = then.HP - now.HP
		}
	}
	f.aim(action, &p)
	return p, nil
}

// previewWithoutTurn has only the hero's HP and bin, since nobody acts in a rewind or between yards.
func (f *Forecaster) previewWithoutTurn(action view.Action) Preview {
	p := Preview{Hero: f.v.Hero, HP: f.v.Hero.HP, Bin: f.v.Bin, Linings: f.v.Linings}
	switch action.Verb {
	case view.Rewind:
		p.HP = f.v.Yard.RewindHP
	case view.Enter:
		p.HP = f.v.Yard.Choice.Next[action.Pick-1].Hero.HP
	default:
		w := f.now.clone()
		w.choose(action)
		p.HP, p.Bin, p.Linings = w.hero().HP, w.bin.describe(), w.bin.linings
	}
	return p
}

// play returns the world after a legal action, with a witness who has its events.
func (f *Forecaster) play(action view.Action) *world {
	w := f.now.clone()
	w.floor.ready()
	w.witness = &witness{floor: &w.floor, lastID: f.v.LastID, remembered: f.v.Terrain.Clone(), seen: f.v.Seen.Clone()}
	w.playTurn(action)
	return w
}

// ownPart returns the world once the hero has acted and cast, and before anyone else has.
func (f *Forecaster) ownPart(action view.Action) *world {
	w := f.now.clone()
	w.floor.ready()
	beat, swallowed := w.beginTurn(action)
	if beat && w.playing() {
		w.playBeat(swallowed)
	}
	return w
}

// aim fills in what the preview has of the hero's own part of the turn.
func (f *Forecaster) aim(action view.Action, p *Preview) {
	w := f.now.clone()
	w.floor.ready()
	if action.Verb == view.Counter {
		attacker := &w.floor.bodies[w.floor.attackerOf(w.hero().At)]
		p.Attacker = view.BodyRef(attacker.id, attacker.kind)
	}
	_, p.Swallowed = w.beginTurn(action)
	p.Hero = describeBody(w.hero(), f.v.Hero.Ref, w.rules)
	replaced := p.Swallowed != nil && w.counterReplaces()
	if front := w.bin.front(); front != nil && !replaced {
		p.Aim = front.AppendTiles(nil, &w.floor, w.hero().At, w.hero().Facing)
	}
	if p.Swallowed != nil {
		if !replaced {
			w.playBeat(nil) // the front can may clear or move what the other would hit
		}
		p.Counter = p.Swallowed.AppendTiles(nil, &w.floor, w.hero().At, w.hero().Facing)
	}
}

// Duel returns how many blows it would take to kill an enemy, and the HP that it would cost,
// if the two stood alone and side by side and the hero struck first. It reports false if
// blows alone would not do it, or the enemy is running away.
func Duel(v *view.View, enemy view.Body) (blows, cost int, wins bool) {
	const plenty, longest = 1 << 20, 2000
	if v.Rules.Shoves || v.Rules.Hero.Damage == 0 || enemy.Hatch > 0 {
		return 0, 0, false
	}
	ring := terrain.NewMap(v.Rules, image.Pt(2, 1))
	for p := range grid.Points(ring.Bounds()) {
		ring.Set(p, content.TileID(dungeon.Floor))
	}
	hero := view.Body{Ref: v.Hero.Ref, State: view.State{HP: plenty}}
	enemy.At = image.Pt(1, 0)
	enemy.LastKnown = hero.At
	w := imagine(&view.View{
		Rules: v.Rules, Terrain: ring, Visible: &grid.Mask{}, Seen: &grid.Mask{},
		Hero: hero, Enemies: []view.Body{enemy}, Order: []view.ID{enemy.ID},
		Bin: v.Bin, BeatIn: v.BeatIn, Ticking: v.Ticking, Shaken: v.Shaken,
	})
	for turn := 0; turn < longest && w.floor.bodies[firstEnemy].HP > 0; turn++ {
		action := view.StepTo(spell.Towards(w.hero().At, w.floor.bodies[firstEnemy].At, grid.East))
		if w.refusal(action) != nil || w.hero().Rest > 0 {
			action = view.Action{Verb: view.Wait}
		} else {
			blows++
		}
		w.playTurn(action)
	}
	return blows, max(0, plenty-w.hero().HP), w.floor.bodies[firstEnemy].HP == 0
}
