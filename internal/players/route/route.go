// Package route finds ways across what the hero knows, for travel and for bots.
package route

import (
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/pathfind"
)

// Hazard is a reason not to step on a tile unless the player means to.
type Hazard uint8

// The hazards, from the least to the most pressing.
const (
	Safe      Hazard = iota
	Ladder           // there is no way back up
	RiskyItem        // it is unknown, known to be harmful, or wakes the dead
	Threat           // a spell, a sweep or the ground would do harm there
	Enemy            // one could strike there, or a body is there
)

// Planner plans from one view.
type Planner struct {
	view    *view.View
	ladders []image.Point
	// hazards are those that do not move, and reach is where enemies are or could strike.
	hazards map[image.Point]Hazard
	reach   map[image.Point]bool
}

// New returns a planner for a view.
func New(v *view.View) *Planner {
	p := &Planner{view: v, hazards: map[image.Point]Hazard{}, reach: map[image.Point]bool{}}
	p.ladders = v.Terrain.Find(func(t *content.Tile) bool { return t.Is(dungeon.Ladder) })
	for _, tile := range p.ladders {
		if !v.LadderShut {
			p.hazards[tile] = Ladder
		}
	}
	for _, item := range v.Items {
		if p.risky(item) {
			p.hazards[item.At] = RiskyItem
		}
	}
	for _, threat := range v.Threats {
		if threat.Danger == view.FromBlow {
			p.reach[threat.At] = true
		} else {
			p.hazards[threat.At] = Threat
		}
	}
	for _, body := range slices.Concat(v.Enemies, v.Props) {
		for tile := range grid.Points(body.Box()) {
			p.reach[tile] = true
		}
	}
	return p
}

// HazardAt returns the most pressing hazard on a tile.
func (p *Planner) HazardAt(tile image.Point) Hazard {
	if p.reach[tile] {
		return Enemy
	}
	return p.hazards[tile]
}

// LeadsDown reports whether a step onto a tile would take a ladder, whatever lies on it.
func (p *Planner) LeadsDown(tile image.Point) bool {
	return !p.view.LadderShut && slices.Contains(p.ladders, tile)
}

func (p *Planner) risky(item view.Item) bool {
	if item.Item.Relic {
		return p.view.Dormant
	}
	status := p.view.Known(item.Item)
	return len(item.Item.Statuses) > 0 && (status == nil || status.Harmful)
}

// wasted reports whether an item would heal a hero who needs none.
func (p *Planner) wasted(item view.Item) bool {
	return item.Item.Heal > 0 && p.view.Hero.HP == p.view.Hero.MaxHP
}

// Relics lists where the hero has seen a relic.
func (p *Planner) Relics() (tiles []image.Point) {
	for _, item := range p.view.Items {
		if item.Item.Relic {
			tiles = append(tiles, item.At)
		}
	}
	return tiles
}

// Cans lists the spell cans that the hero has seen.
func (p *Planner) Cans() []view.Item {
	return slices.DeleteFunc(slices.Clone(p.view.Items), func(item view.Item) bool { return !item.Item.IsCan })
}

// Ladders lists the ladders that the hero has seen.
func (p *Planner) Ladders() []image.Point { return slices.Clone(p.ladders) }

// Prizes lists the tiles of items that are used by stepping on them, and are
// sure to be neither harmful nor wasted.
func (p *Planner) Prizes() (prizes []image.Point) {
	for _, item := range p.view.Items {
		if p.hazards[item.At] == Safe && !item.Item.IsCan && !p.wasted(item) && item.At != p.view.Hero.At {
			prizes = append(prizes, item.At)
		}
	}
	return prizes
}

// Frontier lists closed doors, and floor from which something new would be seen.
func (p *Planner) Frontier() (frontier []image.Point) {
	bounds := p.view.Terrain.Bounds()
	for tile := range grid.Points(bounds) {
		ground := p.view.Terrain.At(tile)
		if !ground.Passable() || ground.Is(dungeon.Ladder) || ground.Own && p.hazards[tile] == Threat {
			continue
		}
		leadsOn := ground.Is(dungeon.Door)
		for _, way := range grid.Directions() {
			next := way.Step(tile)
			leadsOn = leadsOn || next.In(bounds) && !p.view.Seen.At(next)
		}
		if leadsOn {
			frontier = append(frontier, tile)
		}
	}
	return frontier
}

// To returns the steps of a shortest way to the nearest goal, through doors, or
// nothing if no way is known. If it can, it goes round props, harmful ground, and risky and
// wasted items. It never crosses an open ladder. It takes no notice of enemies, which move,
// unless they are dormant.
func (p *Planner) To(goals ...image.Point) []grid.Direction {
	if len(goals) == 0 {
		return nil
	}
	v, open := p.view, p.openFor(goals)
	safe, thrifty := open.Clone(), open.Clone()
	avoid := func(tile image.Point, masks ...*grid.Mask) {
		for _, mask := range masks {
			mask.Set(tile, mask.At(tile) && (tile == v.Hero.At || len(goals) == 1 && tile == goals[0]))
		}
	}
	for _, item := range v.Items {
		if p.risky(item) {
			avoid(item.At, safe, thrifty)
		} else if p.wasted(item) {
			avoid(item.At, thrifty)
		}
	}
	for _, threat := range v.Threats {
		if threat.Danger == view.FromTrigger && threat.Source.ID == view.NoID {
			avoid(threat.At, safe, thrifty)
		}
	}
	for _, prop := range slices.Concat(v.Props, v.LeftProps) {
		avoid(prop.At, safe, thrifty)
	}
	for _, mask := range [...]*grid.Mask{thrifty, safe, open} {
		if steps := Descend(mask, v.Hero.At, goals); len(steps) > 0 {
			return steps
		}
	}
	return nil
}

// openFor is on wherever a way to some goals may go.
func (p *Planner) openFor(goals []image.Point) *grid.Mask {
	v := p.view
	open := v.Terrain.Mask(func(t *content.Tile) bool { return t.Passable() && (!t.Is(dungeon.Ladder) || v.LadderShut) })
	open.Set(v.Hero.At, true)
	for _, goal := range goals {
		open.Set(goal, v.Terrain.At(goal).Passable())
	}
	if v.Dormant {
		for _, body := range slices.Concat(v.Enemies, v.Sleepers, v.Props, v.LeftProps) {
			open.Set(body.At, false)
		}
	}
	return open
}

// Descend returns a shortest walk over open tiles to the nearest goal.
func Descend(open *grid.Mask, from image.Point, goals []image.Point) (steps []grid.Direction) {
	var field pathfind.Field
	finder := pathfind.New(open, pathfind.Four)
	finder.Fill(&field, goals...)
	for {
		way, lower := finder.Downhill(&field, from, nil)
		if !lower {
			return steps
		}
		from = way.Step(from)
		steps = append(steps, way)
	}
}
