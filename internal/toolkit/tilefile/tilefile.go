// Package tilefile spells a kind of terrain as every map file does.
package tilefile

import (
	"fmt"
	"maps"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/binday-game/binday/dungeon"
)

// Tile is a kind of tile in JSON. A text map's heading, and a tile's properties in
// Tiled, have the same words and values.
type Tile struct {
	Name        string `json:"name"`
	Glyph       string `json:"glyph"`
	Passable    bool   `json:"passable"`
	Transparent bool   `json:"transparent"`
	Cost        *int   `json:"cost,omitempty"`
	Look        string `json:"look,omitempty"`
	Colour      string `json:"colour,omitempty"`
}

// Of spells a kind.
func Of(kind dungeon.TileKind) Tile {
	t := Tile{Name: kind.Name, Glyph: string(kind.Glyph), Passable: kind.Passable, Transparent: kind.Transparent}
	if kind.Cost != 0 {
		t.Cost = new(int(kind.Cost))
	}
	if kind.Look != 0 {
		t.Look = kind.Look.String()
	}
	if kind.Colour != 0 {
		t.Colour = fmt.Sprintf("#%06x", kind.Colour)
	}
	return t
}

// Kind reads the values. It is for [dungeon.Map.Declare] to check the name and the glyph.
func (t Tile) Kind() (kind dungeon.TileKind, err error) {
	if utf8.RuneCountInString(t.Glyph) != 1 {
		return kind, fmt.Errorf("the glyph %.40q must be one character", t.Glyph)
	}
	kind = dungeon.TileKind{Name: t.Name, Glyph: []rune(t.Glyph)[0], Passable: t.Passable, Transparent: t.Transparent}
	if t.Cost != nil {
		if *t.Cost < 1 || *t.Cost > math.MaxUint8 {
			return kind, fmt.Errorf("the cost is %d, and must be from 1 to %d", *t.Cost, math.MaxUint8)
		}
		kind.Cost = uint8(*t.Cost)
	}
	if kind.Look, err = parseLook(t.Look); err != nil {
		return kind, err
	}
	kind.Colour, err = parseColour(t.Colour)
	return kind, err
}

// Properties returns the values as text, with no name: in Tiled, that is the tile's class.
func (t Tile) Properties() map[string]string {
	all := map[string]string{
		"glyph": t.Glyph, "passable": strconv.FormatBool(t.Passable), "transparent": strconv.FormatBool(t.Transparent),
		"look": t.Look, "colour": t.Colour,
	}
	if t.Cost != nil {
		all["cost"] = strconv.Itoa(*t.Cost)
	}
	maps.DeleteFunc(all, func(_, value string) bool { return value == "" })
	return all
}

func parseLook(text string) (dungeon.Look, error) {
	if text == "" {
		return 0, nil
	}
	var names []string
	for look := dungeon.LookGround; look <= dungeon.LookDoor; look++ {
		if strings.EqualFold(text, look.String()) {
			return look, nil
		}
		names = append(names, look.String())
	}
	return 0, fmt.Errorf("the look %.40q is not one of %s", text, strings.Join(names, ", "))
}

func parseColour(text string) (uint32, error) {
	if text == "" {
		return 0, nil
	}
	digits := strings.TrimPrefix(text, "#")
	colour, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != len("rrggbb") {
		return 0, fmt.Errorf("the colour %.40q is not like #4a6b3a", text)
	}
	return uint32(colour), nil
}
