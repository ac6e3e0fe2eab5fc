package main

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

var glyphs = map[string]rune{gold: '$', brazier: '&', dungeon.KindKey: 'k', dungeon.KindLock: '='}

// Colours from the terminal's palette of 256.
const (
	remembered = 60
	marshGreen = 71
	white      = 231
)

var flame = [...]int{94, 136, 178, 220, 228}

func (g *game) tell(format string, about ...any) {
	g.news = append(g.news, fmt.Sprintf(format, about...))
}

func (g *game) cell(p image.Point) (glyph rune, colour int) {
	terrain, _ := g.Level.TileKind(g.Level.Terrain.At(p))
	thing := glyphs[objectAt(g.Level, p)]
	switch id := g.bodyAt(p); {
	case !g.Seen.At(p):
		return ' ', remembered
	case id >= 0 && g.sees(p):
		return breeds[g.Bodies[id].Kind].glyph, white
	case thing != 0:
		return thing, white
	case !g.sees(p):
		return terrain.Glyph, remembered
	case terrain.Name == swamp.Name:
		return terrain.Glyph, marshGreen
	}
	return terrain.Glyph, flame[min(g.light.At(p)/20, len(flame)-1)]
}

func (g *game) screen() string {
	var text strings.Builder
	for p := range grid.Points(g.Seen.Bounds()) {
		glyph, colour := g.cell(p)
		fmt.Fprintf(&text, "\x1b[38;5;%dm%c", colour, glyph)
		if p.X == g.Seen.Bounds().Dx()-1 {
			text.WriteString("\x1b[m\n")
		}
	}
	return text.String() + strings.Join(append(slices.Compact(g.news), g.status()), " ")
}

func (g *game) status() string {
	switch {
	case g.Escaped:
		return fmt.Sprintf("You escape with %d gold!", g.Gold)
	case g.over():
		return "You sink into the marsh."
	}
	const help = "Type wasd qezc to move, . to wait, x to fight or explore, > to leave or ! to save."
	return fmt.Sprintf("HP %d, torch %d, gold %d.\n%s", g.hero().HP, g.Torch, g.Gold, help)
}
