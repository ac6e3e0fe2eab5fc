// Package scene draws the illustrations behind the title menu and the endings.
package scene

import (
	"time"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// The backdrops that a campaign may ask for.
const (
	Street = "street"
	Tomb   = "tomb"
)

const tile = art.TileSize

// Options say which illustration to draw, and how it is laid out.
type Options struct {
	Scene screen.Scene
	// Backdrop is [Tomb], or anything else for the street.
	Backdrop string
	Clock    time.Duration
	Calm     paint.Calm
	// Upright puts the subject in the middle, below the menu, and not to its left.
	Upright bool
	// Doubled says that the canvas will be shown at twice its size.
	Doubled bool
	// NoLadder is for a campaign that has none.
	NoLadder bool
	// Hero is a sprite among Sprites. The recycling bin stands in for one that has no poses for a scene.
	Hero    string
	Sprites art.Set
}

// Draw covers a canvas with an illustration.
func Draw(c *paint.Canvas, o Options) {
	s := street{Canvas: c, scene: o.Scene, clock: o.Calm.Motion(o.Clock), kerb: c.Size.Y - 36}
	s.hero, s.sprites = o.Hero, o.Sprites
	s.low = !o.Doubled && c.Size.Y < 220
	switch {
	case o.Upright:
		s.bin = c.Size.X/2 + 10
	case o.Doubled:
		s.bin = c.Size.X * 3 / 10
	default:
		s.bin = c.Size.X / 5
	}
	if o.Backdrop == Tomb {
		drawTomb(s, o)
	} else {
		drawStreet(s, o)
	}
}

func drawStreet(s street, o Options) {
	s.drawSky()
	s.drawSkyline()
	s.drawWorks()
	s.drawGround()
	if !o.NoLadder {
		s.stand("scene.manhole", 0, 52, 20, paint.Style{Dim: 1})
	}
	s.drawCast()
	if !o.Calm.NoMotion {
		s.drawWeather()
	}
}

func drawTomb(s street, o Options) {
	t := tomb{s}
	if o.Upright || !o.Doubled {
		t.bin -= 10 // its subject is wider than the bin
	}
	if o.Scene == screen.WinScene {
		t.drawEscape()
	} else {
		t.drawVault()
	}
}
