package brain_test

import (
	"image"
	"math/rand/v2"
	"strings"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
)

var allMoves = []pathfind.Moves{pathfind.Four, pathfind.Eight, pathfind.King}

// world is one body, its target, and others that stand still.
type world struct {
	costs      *grid.Grid[uint8]
	moves      pathfind.Moves
	at, target image.Point
	others     map[image.Point]bool
}

// parseWorld reads rows between slashes: the body at E, its target at @, others at
// o, walls at #, and a digit for a tile that costs more than 1.
func parseWorld(text string, moves pathfind.Moves) *world {
	rows := strings.Split(text, "/")
	w := &world{costs: grid.New[uint8](len(rows[0]), len(rows)), moves: moves, others: map[image.Point]bool{}}
	for p := range grid.Points(w.costs.Bounds()) {
		w.costs.Set(p, 1)
		switch glyph := rows[p.Y][p.X]; glyph {
		case '.':
		case '#':
			w.costs.Set(p, 0)
		case 'E':
			w.at = p
		case '@':
			w.target = p
		case 'o':
			w.others[p] = true
		default:
			w.costs.Set(p, glyph-'0')
		}
	}
	return w
}

// randomWorld has walls, swamp on some seeds, and others on so many tiles in a hundred.
func randomWorld(seed uint64, moves pathfind.Moves, crowd int) *world {
	random := rand.New(rand.NewPCG(seed, 1))
	w := &world{costs: grid.New[uint8](12, 9), moves: moves, others: map[image.Point]bool{}}
	walls, dearest := random.IntN(35), 1+8*random.IntN(2)
	for p := range grid.Points(w.costs.Bounds()) {
		if random.IntN(100) >= walls {
			w.costs.Set(p, uint8(1+random.IntN(dearest)))
		}
		w.others[p] = random.IntN(100) < crowd
	}
	for w.at == w.target {
		w.at, w.target = image.Pt(random.IntN(12), random.IntN(9)), image.Pt(random.IntN(12), random.IntN(9))
	}
	for _, p := range []image.Point{w.at, w.target} {
		w.costs.Set(p, uint8(1+random.IntN(dearest)))
		w.others[p] = false
	}
	return w
}

func (w *world) finder() *pathfind.Weighted { return pathfind.NewWeighted(w.costs, w.moves) }

func (w *world) cost(from image.Point, way grid.Direction) int {
	to := way.Step(from)
	cutsCorner := w.costs.At(image.Pt(from.X, to.Y)) == 0 || w.costs.At(image.Pt(to.X, from.Y)) == 0
	if way.Diagonal() && (w.moves == pathfind.Four || w.moves == pathfind.Eight && cutsCorner) {
		return 0
	}
	return int(w.costs.At(to))
}

func (w *world) free(p image.Point) bool {
	return w.costs.At(p) > 0 && !w.others[p] && p != w.at && p != w.target
}

// fields returns the costs to a goal, and the flee field from it.
func (w *world) fields(goal image.Point) (steps, away *pathfind.Field) {
	steps, away = &pathfind.Field{}, &pathfind.Field{}
	finder := w.finder()
	finder.Fill(steps, 0, pathfind.Source{At: goal})
	finder.Flee(away, steps)
	return steps, away
}

// scene is for a body that strikes, and has a line of fire of 6 tiles.
func (w *world) scene(memory brain.Memory) brain.Scene {
	steps, away := w.fields(memory.LastKnown)
	transparent := w.costs.Mask(func(cost uint8) bool { return cost > 0 })
	aim := func(from image.Point) (grid.Direction, bool) {
		_, found := fov.AppendLine(nil, transparent, from, w.target)
		return grid.Towards(from, w.target), found && fov.Square.Contains(from, w.target, 6)
	}
	situation := brain.Situation{At: w.at, Memory: memory, Steps: steps.At, Free: w.free, Melee: true, Range: 6, Aim: aim}
	return brain.Scene{Situation: situation, Cost: w.cost, Away: away.At}
}

func (w *world) aware() brain.Scene {
	return w.scene(brain.Memory{Awareness: brain.Aware, LastKnown: w.target})
}
