// Package route finds ways across what the hero knows, for travel and for bots.
package route

import (
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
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
	Marked           // a spell will land or lingers there
	Enemy            // one is there, or could strike there
)

// Planner plans from one view.
type Planner struct {
	rules   *campaign.Campaign
	view    *view.View
	hazards *grid.Grid[Hazard] // those that do not move
}

// New returns a planner for a view of a run of the campaign.
func New(rules *campaign.Campaign, v *view.View) *Planner {
	bounds := v.Terrain.Bounds()
	p := &Planner{rules: rules, view: v, hazards: grid.New[Hazard](bounds.Dx(), bounds.Dy())}
	for _, tile := range p.Ladders() {
		if !v.LadderShut {
			p.hazards.Set(tile, Ladder)
		}
	}
	for _, item := range v.Items {
		if p.risky(item) {
			p.hazards.Set(item.At, RiskyItem)
		}
	}
	for _, mark := range v.Marks {
		p.hazards.Set(mark.At, Marked)
	}
	for _, cloud := range v.Clouds {
		if cloud.Hostile {
			p.hazards.Set(cloud.At, Marked)
		}
	}
	return p
}

// HazardAt returns the most pressing hazard on a tile.
func (p *Planner) HazardAt(tile image.Point) Hazard {
	for _, enemy := range p.view.Enemies {
		if view.Distance(enemy.At, tile) <= 1 && !p.view.Dormant {
			return Enemy
		}
	}
	return p.hazards.At(tile)
}

func (p *Planner) risky(item view.Item) bool {
	status, index := p.rules.StatusNamed(p.view.Known(item.Ref))
	kind, _ := p.rules.ItemNamed(item.Kind)
	return kind.Relic && p.view.Dormant || item.Label != "" && !p.isCan(item) && (index < 0 || status.Harmful())
}

func (p *Planner) isCan(item view.Item) bool {
	_, isCan := p.view.CanLabelled(item.Label)
	return isCan && item.Kind == campaign.CanKind
}

// wasted reports whether an item would heal a hero who needs none.
func (p *Planner) wasted(item view.Item) bool {
	kind, _ := p.rules.ItemNamed(item.Kind)
	return kind.Heal > 0 && p.view.Hero.HP == p.view.Hero.MaxHP
}

// Relics lists where the hero has seen a relic.
func (p *Planner) Relics() (tiles []image.Point) {
	for _, item := range p.view.Items {
		if kind, _ := p.rules.ItemNamed(item.Kind); kind.Relic {
			tiles = append(tiles, item.At)
		}
	}
	return tiles
}

// Cans lists the spell cans that the hero has seen.
func (p *Planner) Cans() []view.Item {
	return slices.DeleteFunc(slices.Clone(p.view.Items), func(item view.Item) bool { return !p.isCan(item) })
}

// Ladders lists the ladders that the hero has seen.
func (p *Planner) Ladders() (ladders []image.Point) {
	for tile := range grid.Points(p.view.Terrain.Bounds()) {
		if p.view.Terrain.At(tile) == dungeon.Ladder {
			ladders = append(ladders, tile)
		}
	}
	return ladders
}

// Prizes lists the tiles of items that are used by stepping on them, and are
// sure to be neither harmful nor wasted.
func (p *Planner) Prizes() (prizes []image.Point) {
	for _, item := range p.view.Items {
		if p.hazards.At(item.At) == Safe && !p.isCan(item) && !p.wasted(item) && item.At != p.view.Hero.At {
			prizes = append(prizes, item.At)
		}
	}
	return prizes
}

// Frontier lists closed doors, and floor from which something new would be seen.
func (p *Planner) Frontier() (frontier []image.Point) {
	bounds := p.view.Terrain.Bounds()
	for tile := range grid.Points(bounds) {
		terrain := p.view.Terrain.At(tile)
		leadsOn := terrain == dungeon.Door
		for _, way := range grid.Directions() {
			next := way.Step(tile)
			leadsOn = leadsOn || terrain == dungeon.Floor && next.In(bounds) && !p.view.Seen.At(next)
		}
		if leadsOn {
			frontier = append(frontier, tile)
		}
	}
	return frontier
}

// To returns the steps of a shortest way to the nearest goal, through doors, or
// nothing if no way is known. It goes round risky and wasted items if it can,
// and never crosses an open ladder. It takes no notice of enemies, which move,
// unless they are dormant.
func (p *Planner) To(goals ...image.Point) []grid.Direction {
	if len(goals) == 0 {
		return nil
	}
	open := p.view.Terrain.Mask(func(t dungeon.Tile) bool { return t.Passable() && (t != dungeon.Ladder || p.view.LadderShut) })
	open.Set(p.view.Hero.At, true)
	for _, goal := range goals {
		open.Set(goal, p.view.Terrain.At(goal).Passable())
	}
	if p.view.Dormant {
		for _, enemy := range slices.Concat(p.view.Enemies, p.view.Sleepers) {
			open.Set(enemy.At, false)
		}
	}
	safe, thrifty := open.Clone(), open.Clone()
	for _, item := range p.view.Items {
		if item.At != p.view.Hero.At && (len(goals) != 1 || item.At != goals[0]) {
			safe.Set(item.At, safe.At(item.At) && !p.risky(item))
			thrifty.Set(item.At, thrifty.At(item.At) && !p.risky(item) && !p.wasted(item))
		}
	}
	for _, mask := range [...]*grid.Mask{thrifty, safe} {
		if steps := p.descend(mask, goals); len(steps) > 0 {
			return steps
		}
	}
	return p.descend(open, goals)
}

func (p *Planner) descend(open *grid.Mask, goals []image.Point) (steps []grid.Direction) {
	var field pathfind.Field
	pathfind.New(open, pathfind.Four).Fill(&field, goals...)
	at := p.view.Hero.At
	for left, _ := field.At(at); left > 0; left-- {
		for _, way := range grid.Directions() {
			if there, reachable := field.At(way.Step(at)); reachable && there < left {
				at, steps = way.Step(at), append(steps, way)
				break
			}
		}
	}
	return steps
}
