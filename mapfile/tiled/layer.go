package tiled

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// layer is a layer of tiles or of objects, with what it has from its groups.
type layer struct {
	*element
	// offset is in pixels.
	offset           vector
	forWalls, hidden bool
}

func (l layer) String() string { return fmt.Sprintf("layer %.40q", l.text("name")) }

// layersIn appends the layers of a map or a group, from the bottom up.
func (r *reader) layersIn(parent *element, group layer, layers []layer) (_ []layer, err error) {
	for _, e := range parent.children {
		if !slices.Contains([]string{"layer", "objectgroup", "imagelayer", "group"}, e.name) {
			continue
		}
		f := fields{element: e}
		l := layer{
			element:  e,
			offset:   group.offset.plus(vector{f.number("offsetx"), f.number("offsety")}),
			forWalls: group.forWalls || namesWalls(e.text("name")) || namesWalls(e.text("class")),
			hidden:   group.hidden || !f.flag("visible", true),
		}
		switch {
		case f.err != nil:
			return nil, fmt.Errorf("%v: %w", l, f.err)
		case e.name == "imagelayer":
			r.notes.Of("skipped for being a picture").Add(l.String)
		case e.name == "group":
			if layers, err = r.layersIn(e, l, layers); err != nil {
				return nil, err
			}
		default:
			if l.hidden {
				r.notes.Of("read although it is hidden").Add(l.String)
			}
			layers = append(layers, l)
		}
	}
	return layers, nil
}

// word finds the words of "outer_walls", "WallLayer" and "WALLS 2".
var word = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

func namesWalls(name string) (named bool) {
	const longest = 200
	for _, w := range word.FindAllString(name[:min(len(name), longest)], -1) {
		switch strings.TrimSuffix(strings.ToLower(w), "s") {
		case "no", "non", "not":
			return false
		case "wall", "collision", "solid", "obstacle":
			named = true
		}
	}
	return named
}
