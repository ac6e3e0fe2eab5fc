// Command marsh is a roguelike with a vault, a locked gate, a swamp and torchlight,
// which docs/guide.md explains. Type some keys, and press Enter.
package main

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/turn"
)

var ways = map[rune]grid.Direction{
	'q': grid.NorthWest, 'w': grid.North, 'e': grid.NorthEast,
	'a': grid.West, 'd': grid.East,
	'z': grid.SouthWest, 's': grid.South, 'c': grid.SouthEast,
}

func (g *game) press(key rune, savePath string) {
	switch {
	case g.over():
	case ways[key] != 0:
		g.step(ways[key])
	case key == '.':
		g.endGo(turn.Normal)
	case key == 'x':
		g.repeat(g.explore)
	case key == '>':
		g.repeat(g.leave)
	case key == '!':
		if err := g.save(savePath); err != nil {
			g.tell("Not saved: %v.", err)
		} else {
			g.tell("Saved. Use -load to go on from here.")
		}
	}
}

func (g *game) play(in io.Reader, out io.Writer, savePath string) error {
	for lines := bufio.NewScanner(in); ; {
		if _, err := fmt.Fprintln(out, g.screen()); err != nil || g.over() || !lines.Scan() {
			return cmp.Or(err, lines.Err())
		}
		g.news = nil
		for _, key := range strings.ToLower(lines.Text()) {
			g.press(key, savePath)
		}
	}
}

func main() {
	const savePath = "marsh.json"
	seed := flag.Uint64("seed", 1, "which dungeon to play")
	resume := flag.Bool("load", false, "go on from "+savePath)
	flag.Parse()
	g, err := newGame(*seed)
	if *resume {
		g, err = load(savePath)
	}
	if err == nil {
		err = g.play(os.Stdin, os.Stdout, savePath)
	}
	if err != nil {
		log.Fatal(err)
	}
}
