package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// Guess is a game rebuilt from a view, to try actions on. It holds nothing that
// the hero does not know: the unseen is stone, an untried can has a footprint
// and no effects, any ladder wins, and no missile is in flight.
type Guess struct{ g *Game }

// Imagine rebuilds a game from a view of a run of the campaign.
func Imagine(rules *campaign.Campaign, v *view.View) Guess {
	g := &Game{plan: newPlan(rules), imagined: true}
	g.spells = slices.Clone(g.spells)
	g.outcome, g.clock = v.Outcome, clock{count: v.BeatIn, ticking: v.Ticking, settled: v.Ticking && !v.Shaken}
	g.floor = floor{terrain: v.Terrain, bodies: []body{g.imagineBody(v.Hero, body{})}, bossUnseen: v.LadderShut && !v.Dormant, dormant: v.Dormant}
	for _, can := range v.Bin {
		g.hero().spells = append(g.hero().spells, g.imagineCan(can))
	}
	for _, seen := range slices.Concat(v.Enemies, v.Traps) {
		g.imagineEnemy(seen, v)
	}
	for _, mark := range v.Marks {
		if mark.Flying {
			continue
		}
		index := slices.IndexFunc(g.floor.bodies, func(b body) bool { return b.id == mark.Source.ID })
		if index < 0 {
			index = g.imagineEnemy(view.Body{Ref: mark.Source, At: mark.From}, v)
		}
		b := &g.floor.bodies[index]
		_, b.marks.spell = rules.SpellNamed(mark.Spell)
		b.marks.tiles, b.marks.turns, b.facing = append(b.marks.tiles, mark.At), mark.In, mark.Way
	}
	for _, it := range v.Items {
		if _, kind := rules.ItemNamed(it.Kind); it.Label == "" {
			g.floor.items = append(g.floor.items, item{itemKind{kind: kind}, it.ID, it.At})
		}
	}
	if can, there := v.CanUnderfoot(); there {
		g.floor.items = append(g.floor.items, item{itemKind: itemKind{canKind, g.imagineCan(can)}, at: v.Hero.At})
	}
	for _, c := range v.Clouds {
		if _, spell := rules.SpellNamed(c.Spell); !c.Hostile {
			g.floor.clouds = append(g.floor.clouds, cloud{spell: spell, turns: c.Turns, tiles: []image.Point{c.At}})
		}
	}
	g.labels = make([]string, len(g.spells))
	g.survey()
	return Guess{g}
}

// imagineCan returns a can's spell, or a stand-in for one that is untried.
func (g *Game) imagineCan(can view.Can) int {
	if _, index := g.rules.SpellNamed(can.Spell); index >= 0 {
		return index
	}
	g.spells = append(g.spells, campaign.Spell{Footprint: can.Shape.Footprint, Range: int32(can.Shape.Range)})
	return len(g.spells) - 1
}

func (g *Game) imagineBody(seen view.Body, b body) body {
	b.id, b.at, b.facing, b.hp = seen.ID, seen.At, seen.Facing, seen.HP
	b.pause, b.rest, b.countered = seen.Pause, seen.Rest, seen.Countered
	b.windUp, b.grace, b.armed = seen.WindUp, seen.Grace, seen.Armed
	for _, status := range seen.Statuses {
		_, index := g.rules.StatusNamed(status.Name)
		b.statuses[index] = int8(status.Turns)
	}
	return b
}

// imagineEnemy adds an enemy and returns its index. One with no HP only casts.
func (g *Game) imagineEnemy(seen view.Body, v *view.View) int {
	enemy, kind := g.rules.EnemyNamed(seen.Kind)
	b := g.imagineBody(seen, g.newBody(kind, seen.At))
	if b.memory = (brain.Memory{Awareness: seen.Awareness, LastKnown: v.Hero.At}); b.hp == 0 {
		b.form = fixture
	} else if enemy.Boss {
		g.floor.bossUnseen = false
	}
	if seen.Spell != "" && seen.Spell == enemy.LastSpell && b.form == fixture {
		b.spells = []int{g.kinds[kind].lastSpell}
	} else if b.front = max(0, slices.Index(enemy.Spells, seen.Spell)); len(b.spells) > 0 &&
		slices.ContainsFunc(v.Marks, func(m view.Mark) bool { return m.Source.ID == seen.ID }) {
		b.advance()
	}
	g.floor.order.Add(len(g.floor.bodies))
	g.floor.bodies = append(g.floor.bodies, b)
	return len(g.floor.bodies) - 1
}

// AppendLegal appends the actions that would take a turn, as in a view.
func (s Guess) AppendLegal(actions []view.Action) []view.Action { return s.g.appendLegal(actions) }

// after returns the guess one legal action on.
func (s Guess) after(action view.Action) Guess {
	next := s.g.Clone()
	_, _ = next.Do(action) // it is legal
	return Guess{next}
}

// Preview is what an action would come to, as far as the hero can tell.
type Preview struct {
	// Hero is the hero just after the action.
	Hero view.Body
	// Aim is the tiles that the front can would hit from there, and Counter those
	// of the Swallowed spell.
	Aim, Counter []image.Point
	Swallowed    string
	// Attacker is the kind of enemy that would be countered.
	Attacker string
	// Harm is the HP that the hero would lose in the turn.
	Harm int
	// Wounds are what enemies would lose, by the tiles where they stand now.
	Wounds []Wound
}

// Wound is HP that an enemy would lose.
type Wound struct {
	At    image.Point
	HP    int
	Fatal bool
}

// Preview tries an action. It fails if that is not legal.
func (s Guess) Preview(action view.Action) (p Preview, err error) {
	if err := s.g.refusal(action); err != nil {
		return p, err
	}
	after := s.after(action)
	p.Harm = max(0, s.Hero().HP-after.Hero().HP)
	for index := firstEnemy; index < len(s.g.floor.bodies); index++ {
		if now, then := s.g.floor.bodies[index], after.g.floor.bodies[index]; then.hp < now.hp {
			p.Wounds = append(p.Wounds, Wound{now.at, now.hp - then.hp, then.hp == 0})
		}
	}
	if action.Verb == view.Counter {
		p.Attacker = s.g.bodyView(s.g.attackerOf(s.Hero().At)).Kind
	}
	g := s.g.Clone()
	swallowed, hero := g.heroActs(action), g.hero()
	p.Hero = g.bodyView(heroIndex)
	if len(hero.spells) > 0 {
		p.Aim = g.appendAim(nil, heroIndex, hero.slot(0), hero.at, hero.facing)
	}
	if swallowed != noSpell {
		g.heroCasts(hero.slot(0), g.shake()) // it may clear or move what the other would hit
		p.Swallowed, p.Counter = g.spells[swallowed].Name, g.appendAim(nil, heroIndex, swallowed, hero.at, hero.facing)
	}
	return p, nil
}
