package game

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/terrain"
	"github.com/binday-game/binday/internal/rules/view"
)

// witness keeps what the hero knows, and passes on only the events that it perceives.
// A nil witness may be told of events, and ignores them.
type witness struct {
	floor  *floor
	events []view.Event // of the turn under way
	lastID view.ID
	tried  spellSet // cans that have fired
	kills  int

	remembered terrain.Map
	seen       *grid.Mask
	// props are as they were last seen. The list is replaced, never changed.
	props []view.Body
	// sleepers has each dormant enemy as it was last seen, by index, or else no HP.
	sleepers []view.State
}

// spellSet has room for the longest list that a campaign file may hold.
type spellSet [4]uint64

var everySpell = spellSet{math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64}

func (s *spellSet) add(can *content.Spell) { s[can.ID/64] |= 1 << (can.ID % 64) }

func (s *spellSet) has(can *content.Spell) bool { return s[can.ID/64]>>(can.ID%64)&1 != 0 }

func (w *witness) cloneFor(f *floor) *witness {
	clone := *w
	clone.floor = f
	clone.remembered = w.remembered.Clone()
	clone.seen = w.seen.Clone()
	clone.sleepers = slices.Clone(w.sleepers)
	return &clone
}

// forgetFloor readies it for a new one.
func (w *witness) forgetFloor() {
	size := w.floor.bounds().Size()
	w.remembered = terrain.NewMap(w.floor.rules, size)
	w.seen = grid.NewMask(size.X, size.Y)
	w.props = nil
	w.sleepers = nil
}

func (w *witness) takeEvents() []view.Event {
	events := w.events
	w.events = nil
	return events
}

// report passes on an event at a body's tile, if the hero perceives that body.
func (w *witness) report(event view.Event, subject int) {
	if w != nil && w.floor.perceives(subject) {
		event.Subject = w.name(subject)
		event.At = w.floor.bodies[subject].At
		w.events = append(w.events, event)
		if event.IsKill() {
			w.kills++
		}
	}
}

// reportMove leaves out half of a move, which would tell of a tile that the hero cannot see.
func (w *witness) reportMove(how view.EventType, subject int, from image.Point, by *content.Tile) {
	if w == nil || subject != heroIndex && !w.floor.sees(from) {
		return
	}
	event := view.Event{Type: how, From: from, Tile: by}
	event.Onto = w.floor.layout.At(w.floor.bodies[subject].At) == by
	if how == view.Moved && w.floor.rules.RealTime {
		event.Amount = w.floor.bodies[subject].kind.StepTurns
	}
	w.report(event, subject)
}

// reportDeed passes on what one body does to another, when one is the hero.
func (w *witness) reportDeed(event view.Event, subject, object int) {
	if w == nil {
		return
	}
	event.Subject, event.From = w.name(subject), w.floor.bodies[subject].At
	event.Object, event.At = w.name(object), w.floor.bodies[object].At
	if !w.floor.perceives(object) {
		event.At = event.From // a mark can be countered from out of its maker's sight
	}
	w.events = append(w.events, event)
}

func (w *witness) reportOpened(subject int, door image.Point) {
	if w != nil && w.floor.sees(door) && w.floor.perceives(subject) {
		from := w.floor.bodies[subject].At
		w.events = append(w.events, view.Event{Type: view.Opened, Subject: w.name(subject), From: from, At: door})
	}
}

// reportArea passes on as much as the hero sees of an event on some tiles, even if its
// subject is out of sight, or is nobody.
func (w *witness) reportArea(event view.Event, subject int) {
	if w == nil {
		return
	}
	event.Tiles = w.floor.glimpsed(event.Tiles)
	inSight := subject == heroIndex || w.floor.sees(event.At)
	if !inSight && len(event.Tiles) == 0 {
		return
	}
	if !inSight {
		event.At = event.Tiles[0]
	}
	event.Subject = w.name(subject)
	w.events = append(w.events, event)
}

// describeHurt returns the event of some damage that is not a blow, with as much of its
// source as the hero can tell.
func (w *witness) describeHurt(victim int, h harm) view.Event {
	event := view.Event{Type: view.Hurt, Object: view.Nobody}
	switch {
	case h.by == spell.ByCollision:
		event.Carrier = h.tile
	case h.status != nil:
		event.Status = h.status
	case h.tile != nil:
		event.Tile = h.tile
	case victim == heroIndex || h.from == nobody || w.floor.perceives(h.from):
		event.Spell = h.spell
		event.Object = w.name(h.from)
	}
	return event
}

// reportBlocked passes on a hit that a shield has taken, with its dealer if the hero can make that out.
func (w *witness) reportBlocked(victim int, h harm) {
	if w == nil {
		return
	}
	event := view.Event{Type: view.Blocked, Object: view.Nobody, Amount: w.floor.bodies[victim].Shield}
	if (h.by == spell.ByBlow || h.spell != nil) && h.from != nobody && w.floor.perceives(h.from) {
		event.Object = w.name(h.from)
	}
	w.report(event, victim)
}

// name refers to a body, and numbers it if the hero is only now learning of it.
func (w *witness) name(index int) view.Ref {
	if index == nobody {
		return view.Nobody
	}
	b := &w.floor.bodies[index]
	if index != heroIndex {
		w.number(&b.id)
	}
	return view.BodyRef(b.id, b.kind)
}

// number gives out an ID, unless there is one.
func (w *witness) number(id *view.ID) {
	if *id == 0 {
		w.lastID++
		*id = w.lastID
	}
}

// spellOf returns what is in a can, if the hero knows.
func (w *witness) spellOf(can *content.Spell) *content.Spell {
	if can == nil || !w.tried.has(can) {
		return nil
	}
	return can
}

// remember notes what is in sight, and returns the bounty of the corpses that it finds.
func (w *witness) remember() (bounty int) {
	f := w.floor
	for p := range f.sight.Tiles() {
		if f.nearEnoughToSee(p) {
			w.seen.Set(p, true)
			w.remembered.Set(p, f.layout.At(p).ID)
		}
	}
	for index := firstEnemy; index < len(f.bodies); index++ {
		if b := &f.bodies[index]; b.form != alive && f.sees(b.At) {
			bounty += int(b.bounty)
			b.bounty = 0
			b.found = true
		}
	}
	w.numberNewcomers()
	w.rememberProps()
	w.rememberSleepers()
	return bounty
}

// rememberTiles notes those of some tiles that are in sight.
func (w *witness) rememberTiles(tiles []image.Point) {
	for _, p := range tiles {
		if w != nil && w.floor.glimpses(p) {
			w.seen.Set(p, true)
			w.remembered.Set(p, w.floor.layout.At(p).ID)
		}
	}
}

// rememberProps forgets one only when it, or the place where it stood, is seen again.
func (w *witness) rememberProps() {
	f := w.floor
	var props []view.Body
	inSight := map[view.ID]bool{}
	for index := firstEnemy; index < len(f.bodies); index++ {
		b := &f.bodies[index]
		if !b.kind.IsProp() || !f.sees(b.At) {
			continue
		}
		inSight[b.id] = true
		if b.form == alive {
			props = append(props, describeBody(b, w.name(index), f.rules))
		}
	}
	for _, old := range w.props {
		if !inSight[old.ID] && !f.sees(old.At) {
			props = append(props, old)
		}
	}
	w.props = props
}

// rememberSleepers is rememberProps for enemies, for as long as they lie still.
func (w *witness) rememberSleepers() {
	f := w.floor
	if !f.dormant {
		w.sleepers = nil
		return
	}
	w.sleepers = append(w.sleepers, make([]view.State, len(f.bodies)-len(w.sleepers))...)
	for index := firstEnemy; index < len(f.bodies); index++ {
		switch b, last := &f.bodies[index], &w.sleepers[index]; {
		case b.kind.Brain != nil && f.sees(b.At):
			*last = b.State
		case last.HP > 0 && (b.found || last.At != b.At && f.sees(last.At)):
			*last = view.State{}
		}
	}
}

// remembersSleeper reports whether the hero takes a body to be lying where it was last seen.
func (w *witness) remembersSleeper(index int) bool {
	return index < len(w.sleepers) && w.sleepers[index].HP > 0
}

// numberNewcomers numbers whatever is seen for the first time. That goes in reading order,
// since the order of placing would tell how many others there are.
func (w *witness) numberNewcomers() {
	type newcomer struct {
		at image.Point
		id *view.ID
	}
	var newcomers []newcomer
	f := w.floor
	for index := firstEnemy; index < len(f.bodies); index++ {
		// A mark in sight names its source.
		if b := &f.bodies[index]; b.id == 0 && (f.sees(b.At) || slices.ContainsFunc(b.marks.tiles, f.glimpses)) {
			newcomers = append(newcomers, newcomer{b.At, &b.id})
		}
	}
	for index := range f.items {
		if it := &f.items[index]; it.id == 0 && f.sees(it.At) {
			newcomers = append(newcomers, newcomer{it.At, &it.id})
		}
	}
	for _, m := range f.missiles {
		if b := &f.bodies[m.caster]; m.caster != heroIndex && b.id == 0 && slices.ContainsFunc(m.tiles, f.glimpses) {
			newcomers = append(newcomers, newcomer{b.At, &b.id})
		}
	}
	slices.SortStableFunc(newcomers, func(a, b newcomer) int { return cmp.Or(a.at.Y-b.at.Y, a.at.X-b.at.X) })
	for _, n := range newcomers {
		w.number(n.id)
	}
}
