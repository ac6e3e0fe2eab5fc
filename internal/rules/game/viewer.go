package game

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// viewer writes down what the hero knows.
type viewer struct {
	*state
	witness *witness
	v       *view.View
	// listed has the bodies that the view's lists hold, by index.
	listed []bool
}

func viewOf(w *world) *view.View {
	f, known := &w.floor, w.witness
	v := &view.View{
		Rules: w.rules, Turn: w.turn, Floor: w.depth, Score: w.score, Outcome: w.outcome,
		Terrain: known.remembered.Clone(), Seen: known.seen.Clone(),
		Visible:    grid.NewMask(f.bounds().Dx(), f.bounds().Dy()),
		Sight:      tighter(w.rules.Sight, w.hero().condition(w.rules).sight),
		LadderShut: f.ladderShut(), Dormant: f.dormant, Clean: w.clean(), Cleaned: f.cleaned,
		BeatIn: w.clock.count, CountLength: w.clock.length, Ticking: w.clock.ticking, Unseen: w.clock.unseen,
		Shaken: w.clock.shaken(w.rules), Primed: w.clock.primed, Dud: w.bin.dud, Linings: w.bin.linings,
		CounterExtra: w.counterExtra(),
		Legal:        w.appendLegal(make([]view.Action, 0, 8)),
		MayRide:      w.refusal(view.Action{Verb: view.Ride}) == nil,
		Floors:       len(w.deal.Levels),
	}
	if w.cause != nil {
		v.Cause = *w.cause
	}
	for p := range f.sight.Tiles() {
		v.Visible.Set(p, f.sees(p))
	}
	v.WouldFollow = w.rules.Follow && w.rules.CleanHeal > 0 && !v.Clean && v.Floor < v.Floors && !v.LadderShut
	if w.rules.Yards != nil {
		v.Yard = describeYard(w)
	}
	r := viewer{state: &w.state, witness: known, v: v, listed: make([]bool, len(f.bodies))}
	r.addBodies()
	r.addItems()
	r.addChutes()
	r.addBin()
	r.addClouds()
	r.addMarks()
	r.addMissiles()
	slices.SortStableFunc(v.Marks, func(a, b view.Mark) int { return cmp.Compare(a.Source.ID, b.Source.ID) })
	r.addOrder()
	v.Attacker = view.NoID
	if w.refusal(view.Action{Verb: view.Counter}) == nil {
		v.Attacker = known.name(f.attackerOf(v.Hero.At)).ID
	}
	v.LastID = known.lastID
	v.Threats = threatsIn(v)
	return v
}

// addBodies sorts before it builds, since real time asks twenty times a second.
func (r *viewer) addBodies() {
	f, v := &r.floor, r.v
	v.Hero = r.body(heroIndex)
	var enemies, props, sleepers, traps, corpses []int
	for index := firstEnemy; index < len(f.bodies); index++ {
		b := &f.bodies[index]
		switch {
		case b.isFoe() && f.sees(b.At):
			enemies = append(enemies, index)
		case b.form == alive && f.sees(b.At):
			props = append(props, index)
		case v.Dormant && r.witness.remembersSleeper(index):
			sleepers = append(sleepers, index)
		case b.form == fixture && (f.sees(b.At) || b.found && b.kind.IsTrap()):
			traps = append(traps, index)
		case b.form == corpse && b.found:
			corpses = append(corpses, index)
		}
		if b.Summoned && b.id != 0 {
			v.Summoned++
		}
	}
	v.Enemies = r.list(enemies)
	v.Props = r.list(props)
	v.Sleepers = r.list(sleepers)
	for i, index := range sleepers {
		lastSeen := body{State: r.witness.sleepers[index], kind: f.bodies[index].kind}
		v.Sleepers[i] = describeBody(&lastSeen, v.Sleepers[i].Ref, r.rules)
	}
	v.Traps = r.list(traps)
	v.Corpses = r.list(corpses)
	for _, prop := range r.witness.props {
		if !f.sees(prop.At) {
			v.LeftProps = append(v.LeftProps, prop)
		}
	}
	r.addPacks(enemies)
	for _, index := range enemies {
		r.addSweep(index)
	}
}

// list sorts some indexes by ID, and returns their bodies.
func (r *viewer) list(indexes []int) (bodies []view.Body) {
	slices.SortFunc(indexes, func(a, b int) int { return cmp.Compare(r.floor.bodies[a].id, r.floor.bodies[b].id) })
	bodies = slices.Grow(bodies, len(indexes))
	for _, index := range indexes {
		r.listed[index] = true
		bodies = append(bodies, r.body(index))
	}
	return bodies
}

func (r *viewer) body(index int) view.Body {
	seen := describeBody(&r.floor.bodies[index], r.witness.name(index), r.rules)
	seen.MayMark = r.clock.mayMark(r.rules, &r.floor.bodies[index])
	// It may be making for a noise, at a place that the hero knows nothing of.
	if seen.Awareness != brain.Unaware && !r.v.Seen.At(seen.LastKnown) {
		seen.LastKnown = r.hero().At
	}
	return seen
}

func describeBody(b *body, ref view.Ref, rules *content.Rules) view.Body {
	seen := view.Body{Ref: ref, State: b.State, MaxHP: b.kind.MaxHP, Spell: b.nextSpell()}
	if b.hasMarks() {
		seen.Spell = b.marks.spell
	}
	for _, status := range rules.Statuses {
		if turns := b.StatusTurns[status.ID]; turns > 0 {
			seen.Statuses = append(seen.Statuses, view.Status{Status: status, Turns: int(turns)})
		}
	}
	return seen
}

// addPacks names each pack after the first of it that is in sight.
func (r *viewer) addPacks(enemies []int) {
	names := map[int32]view.ID{}
	for i, index := range enemies {
		if b := &r.floor.bodies[index]; b.pack != 0 {
			names[b.pack] = cmp.Or(names[b.pack], b.id)
			r.v.Enemies[i].Pack = names[b.pack]
		}
	}
}

func (r *viewer) addSweep(index int) {
	b := &r.floor.bodies[index]
	if b.WindUp == 0 {
		return
	}
	for _, p := range r.floor.glimpsed(r.floor.sweptTiles(b)) {
		sweep := view.Mark{At: p, Source: r.witness.name(index), From: b.At, Way: b.Facing, In: b.WindUp}
		r.v.Sweeps = append(r.v.Sweeps, sweep)
	}
}

func (r *viewer) addItems() {
	v := r.v
	hasCan := map[image.Point]bool{}
	for _, it := range r.floor.items {
		top := it.Look.IsCan && !hasCan[it.At]
		if top {
			hasCan[it.At] = true
		}
		if it.id == 0 {
			continue
		}
		v.Items = append(v.Items, view.Item{Ref: view.ItemRef(it.id, it.Look), At: it.At, Top: top})
		if it.Look.IsCan {
			r.addCan(it.Spell)
		}
	}
	slices.SortFunc(v.Items, func(a, b view.Item) int { return cmp.Compare(a.ID, b.ID) })
	for _, m := range r.floor.meanings {
		label := view.Label{Look: m.Look}
		if m.known {
			label.Status = m.Status
		}
		v.Labels = append(v.Labels, label)
	}
}

// addCan lists a can, unless it is there, and returns what is known of it.
func (r *viewer) addCan(s *content.Spell) view.Can {
	can := view.Can{Look: r.lookOf(s), Shape: s.Shape, Spell: r.witness.spellOf(s)}
	byLabel := func(a, b view.Can) int { return cmp.Compare(a.Look.Label, b.Look.Label) }
	if place, there := slices.BinarySearchFunc(r.v.Cans, can, byLabel); !there {
		r.v.Cans = slices.Insert(r.v.Cans, place, can)
	}
	return can
}

func (r *viewer) addChutes() {
	chute := r.floor.chute
	for _, mouth := range chute.Mouths {
		if r.v.Seen.At(mouth) {
			r.v.Chutes = append(r.v.Chutes, view.Chute{At: mouth, Seed: chute.Seed, Grade: chute.Grade, Prize: r.prize()})
		}
	}
}

func (r *viewer) addBin() {
	v := r.v
	for _, can := range r.bin.cans() {
		v.Bin = append(v.Bin, r.addCan(can))
	}
	if r.rules.Yards != nil {
		v.Bin = r.bin.describe()
	}
	if len(v.Bin) == 0 {
		return
	}
	// From the view alone, or the aim would find out unseen walls and bodies.
	front := v.Bin[0]
	if v.FrontFires() {
		v.Aim = front.AppendTiles(nil, v, v.Hero.At, v.Hero.Facing)
	}
	if front.Spell == nil || front.Spell.Shakes() {
		v.Shake = r.clock.shake(r.rules)
	}
}

// describe is for yards, where every can is known.
func (b *bin) describe() (cans []view.Can) {
	for place, s := range b.cans() {
		can := view.FittedCan(s, b.tabAt(place))
		can.Tab, can.Swallowed, can.TabStolen = b.tabs[place], b.lost[place].can, b.lost[place].tab
		cans = append(cans, can)
	}
	return cans
}

func (r *viewer) addClouds() {
	v, number := r.v, 0
	for _, c := range r.floor.clouds {
		source := view.Nobody
		if c.caster == heroIndex || r.listed[c.caster] {
			source = r.witness.name(c.caster)
		}
		before := len(v.Clouds)
		for _, p := range c.tiles {
			if r.floor.glimpses(p) || c.caster == heroIndex && v.Seen.At(p) {
				v.Clouds = append(v.Clouds, view.Cloud{At: p, Spell: c.spell, Turns: c.turns, Source: source, Number: number})
			}
		}
		if len(v.Clouds) > before {
			number++
		}
	}
}

func (r *viewer) addMarks() {
	f := &r.floor
	for index := firstEnemy; index < len(f.bodies); index++ {
		b := &f.bodies[index]
		for _, p := range b.marks.tiles {
			if !f.glimpses(p) && (!f.sees(b.At) || !r.v.Seen.At(p)) {
				continue
			}
			mark := view.Mark{At: p, From: p, Way: b.Facing, Spell: b.marks.spell, In: b.marks.turns}
			if f.sees(b.At) || b.found {
				mark.From = b.At
			}
			r.addMark(mark, index)
		}
	}
}

func (r *viewer) addMark(mark view.Mark, source int) {
	mark.Source = r.witness.name(source)
	_, harms := harmToHero(r.v, view.Threat{At: mark.At, Danger: view.FromMark, Source: mark.Source, Spell: mark.Spell})
	mark.Harmless = !harms
	r.listed[source] = true
	r.v.Marks = append(r.v.Marks, mark)
}

// addMissiles adds those in sight, and the marks ahead of the enemies' ones.
func (r *viewer) addMissiles() {
	f := &r.floor
	for _, m := range f.missiles {
		inSight := f.glimpsed(m.tiles)
		if f.glimpses(m.tiles[0]) {
			r.v.Missiles = append(r.v.Missiles, view.Missile{
				At: m.tiles[0], Way: m.way, Spell: m.spell, Turns: m.turns,
				Source: r.witness.name(m.caster), Ahead: inSight[1:],
			})
		}
		for i, p := range m.tiles {
			if m.caster != heroIndex && f.glimpses(p) {
				in := max(1, m.turns+(i-1)*m.spell.FlightTurns)
				r.addMark(view.Mark{At: p, From: inSight[0], Way: m.way, Spell: m.spell, In: in, Flying: true}, m.caster)
			}
		}
	}
}

func (r *viewer) addOrder() {
	for index := firstEnemy; index < len(r.listed); index++ {
		if r.listed[index] {
			r.v.Order = append(r.v.Order, r.floor.bodies[index].id)
		}
	}
}
