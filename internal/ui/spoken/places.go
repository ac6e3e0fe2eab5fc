package spoken

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/things"
)

// How many places are listed, and how many legs of a way.
const (
	namedPlaces = 20
	namedLegs   = 6
)

const directions = 4

// Place is something that the hero knows of, other than an enemy.
type Place struct {
	At    image.Point
	title string
	// others is how many more like it are farther off.
	others int
	// spread says that it is ground, of which only the nearest tile is worth naming.
	spread bool
	key    placeKey
	// terrain says that it is a tile of the map. A yard's patch has its extent in words.
	terrain bool
	extent  string
}

// placeKey tells places apart from turn to turn: by ID, or else by tile and sprite.
type placeKey struct {
	id     view.ID
	at     image.Point
	sprite string
}

// everyPlace lists them nearest first.
func (b *board) everyPlace() (places []Place) {
	v := b.View
	for _, thing := range b.Things.All() {
		place := Place{At: thing.At, key: placeKey{at: thing.At, sprite: thing.Sprite}}
		switch {
		case b.isSpent(thing):
			continue
		case thing.Item != nil:
			place.key = placeKey{id: thing.Item.ID}
		case thing.Layer == things.Clouds:
			place.spread = true
		case thing.Layer == things.Landmarks:
			place.terrain = len(thing.Due) == 0
			place.spread = place.terrain && v.Terrain.At(thing.At).Own
		case thing.Layer == things.Remains || thing.Body == nil:
			continue
		case thing.Body.Creature.IsProp() || thing.Layer == things.Traps:
			place.key = placeKey{id: thing.Body.ID}
		default:
			continue
		}
		place.title = b.titleOf(thing)
		places = append(places, place)
	}
	slices.SortStableFunc(places, func(x, y Place) int { return b.nearer(x.At, y.At) })
	return places
}

// titleOf says that a can is one, since a known can goes by the name of its spell.
func (b *board) titleOf(thing things.Thing) string {
	title := thing.Entry().Title
	switch {
	case len(thing.Due) > 0:
		return fmt.Sprintf("%s, with %s due in %d", title, thing.Due[0].Kind.Name, thing.Due[0].In)
	case thing.Tile != nil && thing.Tile.Way != 0:
		return tileName(thing.Tile)
	case thing.Item == nil:
		return title
	}
	if can, isCan := b.View.CanOf(thing.Item.Item); isCan && can.Spell != nil {
		return title + " " + thing.Item.Kind
	}
	return title
}

// grouped makes one place of a pile, and of each kind of ground.
func grouped(places []Place) (groups []Place) {
	for _, place := range places {
		alike := func(g Place) bool { return g.title == place.title && (g.spread || g.At == place.At) }
		if i := slices.IndexFunc(groups, alike); i >= 0 {
			groups[i].others++
		} else {
			groups = append(groups, place)
		}
	}
	return groups
}

// Places lists what a look around names, in the order that it numbers them.
func Places(b *screen.Board) []Place { return newBoard(b, true).places() }

func (b *board) places() []Place {
	places := grouped(b.everyPlace())
	if b.View.Yard != nil {
		places = b.yardPlaces()
	}
	return places[:min(len(places), namedPlaces)]
}

func (b *board) placeName(p Place) string {
	switch {
	case p.extent != "":
		return p.title + ", " + p.extent
	case p.others > 0 && p.spread:
		return fmt.Sprintf("%s, %d tiles, the nearest %s", p.title, 1+p.others, b.where(p.At))
	case p.others > 0:
		return fmt.Sprintf("%s, %d of them, %s", p.title, 1+p.others, b.where(p.At))
	}
	return p.title + ", " + b.where(p.At)
}

func (b *board) placeList() (s speech) {
	for i, place := range b.places() {
		s.say(numbered(b.typed, i, narrate.Capital(b.placeName(place))))
	}
	return s
}

// numbered gives an item the number that a player types for it.
func numbered(typed bool, index int, text string) string {
	if !typed {
		return text
	}
	return fmt.Sprintf("%d: %s", index+1, text)
}

// ground names a tile's terrain.
func (b *board) ground(p image.Point) string {
	switch v := b.View; {
	case !p.In(v.Terrain.Bounds()):
		return "the edge"
	case !v.Seen.At(p):
		return "unexplored"
	case v.Terrain.At(p).Is(dungeon.Stone):
		return "wall" // the two differ only to the eye
	default:
		return tileName(v.Terrain.At(p))
	}
}

// walls says which ways the hero can go.
func (b *board) walls() string {
	var open []string
	for _, way := range grid.Directions() {
		if slices.Contains(b.View.Legal, view.StepTo(way)) {
			open = append(open, way.String())
		}
	}
	if len(open) == directions {
		return "Open all round"
	}
	return cmp.Or(labelled("Open", open...), "No way is open")
}

// bearings says how far the hero could walk each way, and what comes then.
func (b *board) bearings() (s speech) {
	v := b.View
	stops := map[image.Point]string{}
	for _, place := range b.everyPlace() {
		stops[place.At] = place.title
	}
	for _, enemy := range v.Enemies {
		for p := range grid.Points(enemy.Box()) {
			stops[p] = enemy.Kind
		}
	}
	var said []string
	for _, way := range grid.Directions() {
		free, p := 0, way.Step(v.Hero.At)
		for p.In(v.Terrain.Bounds()) && v.Seen.At(p) && v.Terrain.At(p).Walk && stops[p] == "" {
			free++
			p = way.Step(p)
		}
		end := cmp.Or(stops[p], b.ground(p))
		if free > 0 {
			end = fmt.Sprintf("%d clear, then %s", free, end)
		}
		said = append(said, fmt.Sprintf("%v: %s", way, end))
	}
	s.say(said...)
	return s
}

// way gives the steps to the ladder, and to the nearest place left to explore.
func (b *board) way() (s speech) {
	if b.View.Yard != nil {
		return b.survey()
	}
	v, planner := b.View, route.New(b.View)
	ladders := planner.Ladders()
	switch steps := planner.To(ladders...); {
	case len(ladders) == 0:
		s.say("You have not found the ladder")
	case slices.Contains(ladders, v.Hero.At):
		s.say("You are on the ladder")
	case len(steps) == 0:
		s.say("You know of no way to the ladder, which is " + b.where(ladders[0]))
	default:
		s.say("Ladder, "+legs(steps), narrate.Terrain(v, v.Terrain.At(ladders[0])).Text)
	}
	if steps := planner.To(planner.Frontier()...); len(steps) > 0 {
		s.say("Unexplored, " + legs(steps))
	} else {
		s.say("Nothing that you can reach is left to explore")
	}
	return s
}

// legs words a way, as in "5 steps: 3 east, 2 north".
func legs(steps []grid.Direction) string {
	total := narrate.Count(len(steps), "step")
	var said []string
	for len(steps) > 0 && len(said) < namedLegs {
		length := 1
		for length < len(steps) && steps[length] == steps[0] {
			length++
		}
		said = append(said, fmt.Sprintf("%d %v", length, steps[0]))
		steps = steps[length:]
	}
	if len(steps) > 0 {
		said = append(said, "and on from there")
	}
	return labelled(total, said...)
}
