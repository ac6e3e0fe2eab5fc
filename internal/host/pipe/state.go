package pipe

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/mapfile"
)

var (
	outcomeNames = [...]string{view.Playing: "playing", view.Won: "won", view.Lost: "lost"}
	eventNames   = [view.EventTypes]string{
		view.Moved: "move", view.Waited: "wait", view.Opened: "open", view.Noticed: "notice",
		view.Struck: "hit", view.Died: "kill", view.Dropped: "drop", view.PickedUp: "pickup",
		view.Healed: "heal", view.Hurt: "hurt", view.StatusStarted: "status_start", view.StatusEnded: "status_end",
		view.Descended: "descend", view.RunWon: "win", view.RunLost: "lose",
		view.Shoved: "shove", view.Thrown: "thrown", view.Resisted: "resist",
		view.Marked: "mark", view.Cancelled: "cancel",
		view.Countered: "counter", view.Cast: "cast", view.Identified: "identify", view.Took: "take",
		view.Rested: "rest", view.LadderOpened: "ladder_open", view.WoundUp: "wind_up", view.Swept: "sweep",
		view.Cleaned: "clean", view.Followed: "follow",
		view.Shielded: "shield", view.Blocked: "block", view.Summoned: "summon", view.Split: "split",
		view.Laid: "lay", view.Fizzled: "fizzle",
		view.Arrived: "arrive", view.HeldBack: "hold", view.Cleared: "clear", view.Rewound: "rewind",
		view.Kept: "keep", view.Ordered: "order", view.Began: "begin",
		view.Fitted: "fit", view.Lined: "line", view.Recycled: "recycle",
		view.Deflected: "deflect", view.Reflected: "reflect", view.Phased: "phase", view.Stalled: "stall",
		view.Robbed: "rob", view.Restored: "restore", view.Fled: "flee",
		view.Clogged: "clog", view.Dudded: "dud", view.Primed: "prime", view.Reloaded: "reload",
	}
	dangerNames = [...]string{
		view.FromMark: "mark", view.FromSweep: "sweep", view.FromCloud: "cloud", view.FromTrigger: "trigger",
		view.FromBlow: "blow", view.FromHatch: "hatch",
	}
)

func at(p image.Point) position { return position{p.X, p.Y} }

// each converts a list. The result is never nil, so that it is never null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, 0, len(list))
	for _, entry := range list {
		converted = append(converted, convert(entry))
	}
	return converted
}

func newState(v *view.View, events []view.Event) state {
	self, cause := v.Hero, v.Cause
	s := state{
		Turn: v.Turn, Floor: v.Floor, Score: v.Score,
		Outcome:  outcomeNames[v.Outcome],
		Cause:    cmp.Or(cause.Enemy, cause.Status, cause.Tile, cause.Spell),
		Hero:     newHero(self),
		Enemies:  newEnemies(v, v.Enemies),
		Items:    each(v.Items, func(it view.Item) item { return newItem(v, it) }),
		Statuses: statuses(self),
		Legal:    each(v.Legal, view.Action.String),
		Events:   newEvents(v, events),
		Order:    order(v),
		Threats:  each(v.Threats, newThreat),
	}
	s.Map, s.Visible = rows(v)
	if v.Rules.Beat > 0 {
		s.clock = newClock(v)
	}
	if v.Rules.RealTime {
		s.realTime = &realTime{Sweeps: each(v.Sweeps, newMark), Missiles: each(v.Missiles, newMissile)}
	}
	hasProps := slices.ContainsFunc(v.Rules.Enemies, (*content.Creature).IsProp)
	if len(v.Rules.Campaign.Tiles) > 0 || hasProps || v.Yard != nil {
		s.scenery = newScenery(v)
	}
	if v.Yard != nil {
		s.round = newRound(v)
	}
	return s
}

func newHero(b view.Body) hero {
	return hero{at(b.At), b.HP, b.MaxHP, b.Facing.String(), b.Rest, b.Grace, b.Shield}
}

func newTrap(t view.Body) trap { return trap{t.ID, t.Kind, at(t.At)} }

func newClock(v *view.View) *clock {
	return &clock{
		BeatIn: v.BeatIn, Ticking: v.Ticking, Shake: v.Shake, Clean: v.Clean, LadderShut: v.LadderShut,
		Cans:   cansOf(v, v.Bin),
		Aim:    each(v.Aim, at),
		Marks:  newMarks(v),
		Traps:  each(v.Traps, newTrap),
		Clouds: each(v.Clouds, func(c view.Cloud) cloud { return cloud{at(c.At), c.Spell.Name, c.Turns} }),
	}
}

func newScenery(v *view.View) *scenery {
	own := v.Terrain.Find(func(t *content.Tile) bool { return t.Own })
	features := each(own, func(p image.Point) feature { return newFeature(p, v.Terrain.At(p)) })
	return &scenery{Features: features, Props: newEnemies(v, v.Props)}
}

func newFeature(p image.Point, tile *content.Tile) feature {
	return feature{at(p), tile.Name, tile.Walk, tile.See, tile.Shoot, wayName(tile.Way), tile.Slippery}
}

// wayName is empty for none, so that the field is left out.
func wayName(way grid.Direction) string {
	if way == 0 {
		return ""
	}
	return way.String()
}

// order leaves the corpses and props out of the view's.
func order(v *view.View) []view.ID {
	idle := map[view.ID]bool{}
	for _, body := range slices.Concat(v.Corpses, v.Props, v.Sleepers) {
		idle[body.ID] = true
	}
	return slices.DeleteFunc(append([]view.ID{}, v.Order...), func(id view.ID) bool { return idle[id] })
}

func newEnemies(v *view.View, bodies []view.Body) []enemy {
	return each(bodies, func(body view.Body) enemy {
		e := newEnemy(body)
		if v.Yard != nil {
			e.enemyDetail = newEnemyDetail(v, body)
		}
		return e
	})
}

func newEnemy(e view.Body) enemy {
	return enemy{
		ID: e.ID, Kind: e.Kind, position: at(e.At), HP: e.HP, MaxHP: e.MaxHP,
		Awareness: e.Awareness.String(), Statuses: statuses(e), Spell: e.Spell.String(),
		Facing: e.Facing.String(), Armed: e.Armed, Shield: e.Shield,
	}
}

func newItem(v *view.View, it view.Item) item {
	details := can{Label: it.Label, Effect: v.Known(it.Item).String()}
	if known, isCan := v.CanOf(it.Item); isCan {
		details = newCan(v, known)
	}
	return item{it.ID, it.Kind, at(it.At), details}
}

func newCan(v *view.View, c view.Can) can {
	known := can{Label: c.Look.Label, Footprint: string(c.Shape.Footprint), Range: c.Shape.Range}
	for offset := range c.Shape.Drawing.Offsets() {
		known.Drawing = append(known.Drawing, at(offset))
	}
	if c.Spell != nil {
		known.Spell = c.Spell.Name
		known.Effect = narrate.Effects(v.Rules.Campaign, c.Spell)
	}
	if c.Spell != nil && v.Yard != nil {
		known.canDetail = newCanDetail(v, c)
	}
	return known
}

func newEvents(v *view.View, events []view.Event) []event {
	return each(events, func(e view.Event) event {
		told := event{
			Type: eventNames[e.Type], Text: narrate.Event(v.Rules.Campaign, e).Text,
			Subject: e.Subject.ID, position: at(e.At),
			Amount: e.Amount, Status: e.Status.String(), Spell: e.Spell.String(),
		}
		if e.Tile != nil {
			told.Tile = e.Tile.Name
		}
		if v.Yard != nil {
			told.eventDetail = newEventDetail(e)
		}
		return told
	})
}

func newMarks(v *view.View) []mark {
	return each(v.Marks, func(m view.Mark) mark {
		told := newMark(m)
		if v.Yard != nil {
			told.markDetail = &markDetail{Counterable: !m.Spell.Unstoppable, Harmless: m.Harmless}
		}
		return told
	})
}

func newMark(m view.Mark) mark {
	return mark{position: at(m.At), Source: m.Source.ID, Spell: m.Spell.String(), In: m.In}
}

func newMissile(m view.Missile) missile { return missile{at(m.At), m.Way.String(), m.Spell.Name} }

func newThreat(t view.Threat) threat {
	return threat{at(t.At), dangerNames[t.Danger], t.Source.ID, t.In, t.Harm}
}

func statuses(body view.Body) map[string]int {
	turns := map[string]int{}
	for _, status := range body.Statuses {
		turns[status.Name] = status.Turns
	}
	return turns
}

// glyph keeps to the text map's characters, with ground that cannot be walked on as stone.
func glyph(tile *content.Tile) rune {
	if tile.Own && !tile.Walk {
		return mapfile.Glyph(dungeon.Stone)
	}
	return mapfile.Glyph(tile.Base)
}

func rows(v *view.View) (terrain, visible []string) {
	size := v.Terrain.Bounds().Size()
	glyphs, bits := make([]rune, size.X), make([]rune, size.X)
	for y := range size.Y {
		for x := range size.X {
			p := image.Pt(x, y)
			glyphs[x], bits[x] = '?', '0'
			if v.Seen.At(p) {
				glyphs[x] = glyph(v.Terrain.At(p))
			}
			if v.Visible.At(p) {
				bits[x] = '1'
			}
		}
		terrain, visible = append(terrain, string(glyphs)), append(visible, string(bits))
	}
	return terrain, visible
}
