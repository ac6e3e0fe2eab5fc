// Package chute is the side-view game: its stages, their rules, a generator, and a
// solver that proves them. Like the dungeon's rules, it is pure.
package chute

import (
	"fmt"
	"image"
	"io"
	"strings"
	"unicode"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/textgrid"
	"github.com/binday-game/binday/platformer"
)

// TileSize is the side of a tile in pixels.
const TileSize = 16

const (
	glyphs = ".#=^@>%$bckuew"
	// maxOfAKind keeps what is taken or stomped to one word of bits.
	maxOfAKind = 64
)

var format = textgrid.Format{Noun: "stage", MaxSize: image.Pt(1000, 100), MaxMiB: 1}

// Stage is a stage as it is before anything has happened. It is never changed.
// Positions are tiles.
type Stage struct {
	Tiles  *grid.Grid[platformer.Tile]
	Spikes *grid.Mask
	Start  image.Point

	Goals, Papers, Cans []image.Point
	Bags                []Bag
	Compactors          []Compactor
	Gusts               []Gust

	text textgrid.Text
	// corner is where an editor shows the first tile, if the stage was drawn in one.
	corner  *image.Point
	index   index
	physics *platformer.Controller
}

// Place gives a tile's line and column in the stage's file, or its position in an editor.
func (s *Stage) Place(p image.Point) string {
	if s.corner != nil {
		return fmt.Sprint("the tile at ", p.Add(*s.corner))
	}
	return s.text.Place(p)
}

// Text returns the stage as a file.
func (s *Stage) Text() string { return strings.Join(s.text.Rows, "\n") }

// Physics returns every setting of the bin's movement.
func (s *Stage) Physics() platformer.Settings { return s.physics.Settings() }

// WithoutCan returns the same stage with no can in it.
func (s *Stage) WithoutCan() *Stage { return mustParse(strings.ReplaceAll(s.Text(), "$", ".")) }

// Read reads a stage file, which docs/stages.md describes.
func Read(r io.Reader) (*Stage, error) { return ReadWith(r, platformer.Settings{}) }

// ReadWith reads a stage to be played with a recording's physics.
func ReadWith(r io.Reader, physics platformer.Settings) (*Stage, error) { return read(r, physics, nil) }

func read(r io.Reader, physics platformer.Settings, corner *image.Point) (*Stage, error) {
	text, err := format.Read(r)
	if err != nil {
		return nil, err
	}
	width, height := text.Width, len(text.Rows)
	s := &Stage{text: text, corner: corner, Tiles: grid.New[platformer.Tile](width, height), Spikes: grid.NewMask(width, height)}
	found := map[rune][]image.Point{}
	for y, row := range text.Rows {
		// Every known glyph is one byte, so x is the column up to the first error.
		for x, glyph := range row {
			if glyph <= unicode.MaxASCII {
				glyph = unicode.ToLower(glyph)
			}
			if fault := s.put(glyph, image.Pt(x, y), found); fault != "" {
				return nil, fmt.Errorf("%s: %s", s.Place(image.Pt(x, y)), fault)
			}
		}
	}
	if err := s.build(found); err != nil {
		return nil, err
	}
	s.index = s.buildIndex()
	physics.TileSize = TileSize
	s.physics, err = platformer.New(s.Tiles, physics)
	return s, err
}

// put lays a tile, or notes where a thing is.
func (s *Stage) put(glyph rune, p image.Point, found map[rune][]image.Point) (fault string) {
	switch glyph {
	case ' ', '.':
	case '#':
		s.Tiles.Set(p, platformer.Solid)
	case '=':
		s.Tiles.Set(p, platformer.OneWay)
	case '^':
		s.Spikes.Set(p, true)
	case 'c', 'k':
		s.Tiles.Set(p, platformer.Solid)
		fallthrough
	case '@', '>', '%', '$', 'b', 'u', 'e', 'w':
		found[glyph] = append(found[glyph], p)
	default:
		return format.Unknown(glyph, glyphs)
	}
	if glyph == '@' && len(found[glyph]) > 1 {
		return "a second start (@); the first is at " + s.Place(found[glyph][0])
	}
	if len(found['c'])+len(found['k']) > maxOfAKind {
		return fmt.Sprintf("too many compactors: the limit is %d", maxOfAKind)
	}
	if len(found[glyph]) > maxOfAKind {
		return fmt.Sprintf("too many of %q: the limit is %d", glyph, maxOfAKind)
	}
	return ""
}

// build makes the things, which need all the terrain.
func (s *Stage) build(found map[rune][]image.Point) error {
	for _, needed := range [...]struct {
		glyph rune
		what  string
	}{{'@', "start"}, {'>', "goal"}} {
		if len(found[needed.glyph]) == 0 {
			return fmt.Errorf("the stage has no %s: put %c above a platform", needed.what, needed.glyph)
		}
	}
	s.Start, s.Goals, s.Papers, s.Cans = found['@'][0], found['>'], found['%'], found['$']
	for _, p := range found['b'] {
		s.Bags = append(s.Bags, s.newBag(p))
	}
	for phase, glyph := range "ck" {
		for _, p := range found[glyph] {
			s.Compactors = append(s.Compactors, s.newCompactor(p, phase*Cycle/2))
		}
	}
	for way, glyph := range [...]rune{grid.North: 'u', grid.East: 'e', grid.West: 'w'} {
		for _, p := range found[glyph] {
			s.Gusts = append(s.Gusts, Gust{p, grid.Direction(way)})
		}
	}
	return nil
}

// Area returns the pixels of a tile.
func Area(p image.Point) image.Rectangle { return pixels(image.Rect(p.X, p.Y, p.X+1, p.Y+1)) }

func pixels(tiles image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: tiles.Min.Mul(TileSize), Max: tiles.Max.Mul(TileSize)}
}

// Hangs reports whether the spikes on a tile point down from a ceiling.
func (s *Stage) Hangs(p image.Point) bool {
	return s.Tiles.At(grid.North.Step(p)) == platformer.Solid && s.Tiles.At(grid.South.Step(p)) == platformer.Empty
}
