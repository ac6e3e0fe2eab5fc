package mapfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"strconv"
	"unicode/utf8"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/tilefile"
)

const (
	// A map with terrain of its own is version 2, and any other is version 1.
	newestJSONVersion = 2
	maxJSONMiB        = 64
)

// Origin tells how a map was made. The zero Origin is not written.
type Origin struct {
	// Generator is any name, such as "rooms".
	Generator string
	// Seed is written as a string, since many readers would round a number.
	Seed uint64
}

// JSONOptions configures [ReadJSON] and [WriteJSON].
type JSONOptions struct {
	// Origin is written with the map. Reading ignores it.
	Origin Origin
	// MaxSide is the most rows or columns to read. The default, and the most,
	// is [dungeon.MaxSide].
	MaxSide int
}

// Positions are pointers, so that a missing one is not read as 0.
type jsonPoint struct {
	X *int `json:"x"`
	Y *int `json:"y"`
}

func pointOf(p image.Point) jsonPoint { return jsonPoint{&p.X, &p.Y} }

type jsonRoom struct {
	jsonPoint
	Width  int `json:"width"`
	Height int `json:"height"`
}

type jsonObject struct {
	Kind string `json:"kind"`
	jsonPoint
	Properties map[string]string `json:"properties,omitempty"`
}

// WriteJSON writes a map as JSON, which [ReadJSON] reads back unchanged: version 1,
// or version 2 if it has TileKinds. It refuses a map that would take over 64 MiB.
func WriteJSON(w io.Writer, m *dungeon.Map, options JSONOptions) error {
	if err := cmp.Or(checkMap(m, checkUTF8), checkUTF8(options.Origin.Generator)); err != nil {
		return err
	}
	out, size := &bytes.Buffer{}, m.Terrain.Bounds().Size()
	version := 1
	if len(m.TileKinds) > 0 {
		version = 2
	}
	fmt.Fprintf(out, "{\n  \"version\": %d", version)
	if options.Origin != (Origin{}) {
		writeMember(out, "generator", options.Origin.Generator)
		writeMember(out, "seed", strconv.FormatUint(options.Origin.Seed, 10))
	}
	writeMember(out, "width", size.X)
	writeMember(out, "height", size.Y)
	if len(m.TileKinds) > 0 {
		writeList(out, "tiles", len(m.TileKinds), func(i int) tilefile.Tile { return tilefile.Of(m.TileKinds[i]) })
	}
	glyphs := glyphsOf(m)
	var row []byte
	writeList(out, "terrain", size.Y, func(y int) string {
		row = row[:0]
		for x := range size.X {
			row = utf8.AppendRune(row, glyphs[m.Terrain.At(image.Pt(x, y))])
		}
		return string(row)
	})
	writeList(out, "rooms", len(m.Rooms), func(i int) jsonRoom {
		return jsonRoom{pointOf(m.Rooms[i].Min), m.Rooms[i].Dx(), m.Rooms[i].Dy()}
	})
	writeList(out, "objects", len(m.Objects), func(i int) jsonObject {
		return jsonObject{m.Objects[i].Kind, pointOf(m.Objects[i].At), m.Objects[i].Properties}
	})
	if start, ok := m.Start(); ok {
		writeMember(out, "start", pointOf(start))
	}
	if exit, ok := m.Exit(); ok {
		writeMember(out, "exit", pointOf(exit))
	}
	doors := find(m, dungeon.Door)
	writeList(out, "doors", len(doors), func(i int) jsonPoint { return pointOf(doors[i]) })
	out.WriteString("\n}\n")
	if out.Len() > maxJSONMiB<<20 {
		return fmt.Errorf("the map is too large for JSON: the limit is %d MiB", maxJSONMiB)
	}
	_, err := out.WriteTo(w)
	return err
}

type jsonValue interface {
	int | string | jsonPoint | jsonRoom | jsonObject | tilefile.Tile
}

// writeValue leaves > as it is, so that the terrain looks like the map.
func writeValue[T jsonValue](out *bytes.Buffer, value T) {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // these types always encode
	out.Truncate(out.Len() - len("\n"))
}

func writeMember[T jsonValue](out *bytes.Buffer, key string, value T) {
	fmt.Fprintf(out, ",\n  %q: ", key)
	writeValue(out, value)
}

// writeList gives each item one line, where json.Indent would give it several.
func writeList[T jsonValue](out *bytes.Buffer, key string, length int, item func(int) T) {
	fmt.Fprintf(out, ",\n  %q: [", key)
	for i := range length {
		out.WriteString("\n    ")
		writeValue(out, item(i))
		if i < length-1 {
			out.WriteString(",")
		} else {
			out.WriteString("\n  ")
		}
	}
	out.WriteString("]")
}
