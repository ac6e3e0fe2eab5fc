// Command tiny is a whole roguelike made of the toolkit, which docs/guide.md
// explains. Type some of w, a, s and d, or g to go to the ladder, and press Enter.
package main

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"strings"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/pathfind"
	"github.com/binday-game/binday/turn"
)

type rat struct {
	at     image.Point
	memory brain.Memory
}

type game struct {
	level *dungeon.Map
	hero  image.Point
	hp    int

	clear, seen *grid.Mask
	sight       fov.View
	finder      *pathfind.Finder
	rats        map[image.Point]*rat
	order       turn.Queue[*rat]
}

func newGame(seed uint64) (*game, error) {
	level, err := dungeon.Rooms(dungeon.RoomsOptions{Width: 40, Height: 20, Rooms: 6, Seed: seed})
	if err != nil {
		return nil, err
	}
	g := &game{level: level, hp: 5, seen: grid.NewMask(40, 20), rats: map[image.Point]*rat{}}
	g.hero, _ = level.Start()
	g.clear = level.Terrain.Mask(dungeon.Tile.Clear)
	g.finder = pathfind.New(g.clear, pathfind.Four)
	for _, room := range level.Rooms[1:] {
		g.rats[room.Min] = &rat{at: room.Min}
		g.order.Add(g.rats[room.Min])
	}
	g.look()
	return g, nil
}

func (g *game) look() {
	g.sight.Compute(g.clear, g.hero, 7)
	for p := range g.sight.Tiles() {
		g.seen.Set(p, true)
	}
}

func (g *game) step(to image.Point) {
	switch tile := g.level.Terrain.At(to); {
	case g.rats[to] != nil:
		g.order.Remove(g.rats[to])
		delete(g.rats, to)
	case tile == dungeon.Door:
		g.level.Terrain.Set(to, dungeon.Floor)
		g.clear.Set(to, true)
		g.finder.Set(to, true)
	case tile.Clear():
		g.hero = to
	default:
		return // a wall takes no turn
	}
	g.look()
	g.ratsAct()
}

func (g *game) stepToLadder() {
	ladder, _ := g.level.Exit()
	throughDoors := pathfind.New(g.level.Terrain.Mask(dungeon.Tile.Passable), pathfind.Four)
	if path, found := throughDoors.AppendPath(nil, g.hero, ladder); found {
		g.step(path[1])
	}
}

func (g *game) ratsAct() {
	var warrior brain.Warrior
	var distances pathfind.Field
	free := func(p image.Point) bool { return g.clear.At(p) && p != g.hero && g.rats[p] == nil }
	for r, more := g.order.Next(); more; r, more = g.order.Next() {
		r.memory = warrior.Perceive(r.memory, brain.Senses{Target: g.hero, Seen: g.sight.Visible(r.at), Elapsed: 1})
		g.finder.Fill(&distances, r.memory.LastKnown)
		decision := warrior.Decide(brain.Situation{At: r.at, Memory: r.memory, Steps: distances.At, Free: free, Melee: true})
		switch decision.Verb {
		case brain.Strike:
			g.hp--
		case brain.Step:
			delete(g.rats, r.at)
			r.at = decision.Way.Step(r.at)
			g.rats[r.at] = r
		default:
		}
	}
}

func (g *game) glyph(p image.Point) rune {
	switch {
	case p == g.hero:
		return '@'
	case g.rats[p] != nil && g.sight.Visible(p):
		return 'r'
	case g.seen.At(p):
		return mapfile.Glyph(g.level.Terrain.At(p))
	}
	return ' '
}

func (g *game) status() (line string, over bool) {
	if g.hp <= 0 {
		return "The rats win.", true
	} else if g.level.Terrain.At(g.hero) == dungeon.Ladder {
		return "You escape!", true
	}
	return fmt.Sprintf("HP %d. Type w, a, s, d or g, and press Enter.", g.hp), false
}

func (g *game) play(in io.Reader, out io.Writer) error {
	ways := map[rune]grid.Direction{'w': grid.North, 'a': grid.West, 's': grid.South, 'd': grid.East}
	for lines := bufio.NewScanner(in); ; {
		var screen []rune
		for p := range grid.Points(g.seen.Bounds()) {
			screen = append(screen, g.glyph(p))
			if p.X == g.seen.Bounds().Dx()-1 {
				screen = append(screen, '\n')
			}
		}
		status, over := g.status()
		if _, err := fmt.Fprintln(out, string(screen)+status); err != nil || over || !lines.Scan() {
			return cmp.Or(err, lines.Err())
		}
		for _, key := range strings.ToLower(lines.Text()) {
			switch _, over := g.status(); {
			case over:
			case key == 'g':
				g.stepToLadder()
			case ways[key] != 0:
				g.step(ways[key].Step(g.hero))
			}
		}
	}
}

func main() {
	seed := flag.Uint64("seed", 1, "which dungeon to play")
	flag.Parse()
	g, err := newGame(*seed)
	if err == nil {
		err = g.play(os.Stdin, os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}
