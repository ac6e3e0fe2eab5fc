package mapfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/pasted"
	"github.com/binday-game/binday/internal/toolkit/tilefile"
)

// jsonFile leaves its lists raw, to be checked an item at a time: a list of
// rubbish then fails before it can fill memory.
type jsonFile struct {
	Version   int             `json:"version"`
	Generator string          `json:"generator"`
	Seed      *string         `json:"seed"`
	Width     *int            `json:"width"`
	Height    *int            `json:"height"`
	Tiles     json.RawMessage `json:"tiles"`
	Terrain   json.RawMessage `json:"terrain"`
	Rooms     json.RawMessage `json:"rooms"`
	Objects   json.RawMessage `json:"objects"`
	Start     *jsonPoint      `json:"start"`
	Exit      *jsonPoint      `json:"exit"`
	Doors     json.RawMessage `json:"doors"`
}

// ReadJSON reads what [WriteJSON] writes. Only "version" and "terrain" must be
// there; unlike a text map, it may have any number of starts. An error names the
// line, or the key and index.
//
// The file is UTF-8, or UTF-16 with a byte order mark. Reading stops with an error
// past 64 MiB, or past the options' MaxSide.
func ReadJSON(r io.Reader, options JSONOptions) (*dungeon.Map, Origin, error) {
	maxSide, err := sideLimit(options.MaxSide)
	if err != nil {
		return nil, Origin{}, err
	}
	file, err := decodeFile(r)
	if err != nil {
		return nil, Origin{}, err
	}
	origin := Origin{Generator: file.Generator}
	if file.Seed != nil {
		if origin.Seed, err = strconv.ParseUint(*file.Seed, 10, 64); err != nil {
			return nil, Origin{}, fmt.Errorf("seed: %.40q is not a whole number from 0 to 18446744073709551615", *file.Seed)
		}
	}
	m := &dungeon.Map{}
	tiles, err := file.declareTiles(m)
	if err != nil {
		return nil, Origin{}, err
	}
	if m.Terrain, err = file.terrain(tiles, maxSide); err != nil {
		return nil, Origin{}, err
	}
	if err := cmp.Or(file.addRooms(m), file.addObjects(m), file.checkLandmarks(m)); err != nil {
		return nil, Origin{}, err
	}
	return m, origin, nil
}

func decodeFile(r io.Reader) (file jsonFile, err error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxJSONMiB<<20+1))
	switch {
	case err != nil:
		return file, err
	case len(data) > maxJSONMiB<<20:
		return file, fmt.Errorf("the file is too large: the limit is %d MiB", maxJSONMiB)
	case len(bytes.TrimSpace(data)) == 0:
		return file, errors.New("the map is empty")
	case !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0:
		return file, errors.New("this is not UTF-8 text, or UTF-16 with a byte order mark")
	}
	// The version comes first, since a newer file may differ in any other way.
	var head struct {
		Version int `json:"version"`
	}
	err = json.Unmarshal(data, &head)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line, cause := pasted.BlameJSON(data, syntax)
		return file, fmt.Errorf("line %d: %w", line, cause)
	}
	switch {
	case err != nil:
		return file, explain(err)
	case head.Version < 1:
		return file, errors.New(`a map needs "version": 1, or 2 if it has "tiles"`)
	case head.Version > newestJSONVersion:
		return file, fmt.Errorf("the map is version %d, and this release reads only versions 1 and 2", head.Version)
	}
	err = explain(strictDecoder(data).Decode(&file))
	return file, err
}

func strictDecoder(data []byte) *json.Decoder {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder
}

// explain rewords a decoder's error without Go's names.
func explain(err error) error {
	if err == nil {
		return nil
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return fmt.Errorf("%.80s", strings.Replace(err.Error(), "json: unknown field", "unknown key", 1))
	}
	kinds := map[reflect.Kind]string{
		reflect.Int: "a whole number", reflect.String: "a string in quotes", reflect.Bool: "true or false",
	}
	want := kinds[mismatch.Type.Kind()]
	err = fmt.Errorf("expected %s, and found %.40s", cmp.Or(want, "an object"), mismatch.Value)
	if mismatch.Field != "" {
		err = fmt.Errorf("%s: %w", strings.ReplaceAll(mismatch.Field, "jsonPoint.", ""), err)
	}
	return err
}

// readList passes on each item of a list, which may be missing or null.
func readList[T jsonValue](key string, list json.RawMessage, take func(T) error) error {
	decoder := strictDecoder(list)
	if opening, _ := decoder.Token(); opening == nil { // the syntax has been checked
		return nil
	} else if opening != json.Delim('[') {
		return fmt.Errorf("%s: expected a list", key)
	}
	for i := 0; decoder.More(); i++ {
		var item T
		err := explain(decoder.Decode(&item))
		if err == nil {
			err = take(item)
		}
		if err != nil {
			return fmt.Errorf("%s[%d]: %w", key, i, err)
		}
	}
	return nil
}

func (f jsonFile) declareTiles(m *dungeon.Map) (alphabet, error) {
	if f.Tiles != nil && f.Version < 2 {
		return nil, errors.New(`a map with "tiles" needs "version": 2`)
	}
	tiles := alphabet{}
	return tiles, readList("tiles", f.Tiles, func(read tilefile.Tile) error {
		kind, err := read.Kind()
		if err != nil {
			return err
		}
		return tiles.declare(m, kind)
	})
}

func (f jsonFile) terrain(tiles alphabet, maxSide int) (*grid.Grid[dungeon.Tile], error) {
	var rows [][]dungeon.Tile
	err := readList("terrain", f.Terrain, func(text string) error {
		width := utf8.RuneCountInString(text)
		if max(width, len(rows)+1) > maxSide {
			return fmt.Errorf("the map is too large: the limit is %[1]dx%[1]d", maxSide)
		}
		row := make([]dungeon.Tile, 0, width)
		for _, glyph := range text {
			tile, known := tiles.tile(glyph)
			if !known {
				const message = `unknown character %+q at x %d: terrain is space and %s, and the rest goes in "objects"`
				return fmt.Errorf(message, glyph, len(row), tiles.visible())
			}
			row = append(row, tile)
		}
		rows = append(rows, row)
		if width != len(rows[0]) {
			return fmt.Errorf("the row is %d wide, and the first is %d: pad rows with spaces", width, len(rows[0]))
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case len(rows) == 0 || len(rows[0]) == 0:
		return nil, errors.New(`a map needs "terrain", with at least one tile`)
	case f.Width != nil && *f.Width != len(rows[0]):
		return nil, fmt.Errorf("width is %d, and the terrain's is %d", *f.Width, len(rows[0]))
	case f.Height != nil && *f.Height != len(rows):
		return nil, fmt.Errorf("height is %d, and the terrain's is %d", *f.Height, len(rows))
	}
	terrain := grid.New[dungeon.Tile](len(rows[0]), len(rows))
	for p := range grid.Points(terrain.Bounds()) {
		terrain.Set(p, rows[p.Y][p.X])
	}
	return terrain, nil
}

func (p jsonPoint) point() (image.Point, error) {
	if p.X == nil || p.Y == nil {
		return image.Point{}, errors.New(`"x" and "y" are both needed`)
	}
	return image.Pt(*p.X, *p.Y), nil
}

func (f jsonFile) addRooms(m *dungeon.Map) error {
	return readList("rooms", f.Rooms, func(read jsonRoom) error {
		corner, err := read.point()
		room := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(read.Width, read.Height))}
		m.Rooms = append(m.Rooms, room)
		return cmp.Or(err, checkRoom(room, m.Terrain.Bounds()))
	})
}

func (f jsonFile) addObjects(m *dungeon.Map) error {
	return readList("objects", f.Objects, func(read jsonObject) error {
		at, err := read.point()
		object := dungeon.Object{Kind: read.Kind, At: at}
		if len(read.Properties) > 0 {
			object.Properties = read.Properties
		}
		m.Objects = append(m.Objects, object)
		return cmp.Or(err, checkObject(object, m.Terrain.Bounds()))
	})
}

// checkLandmarks holds the keys that only repeat the terrain and objects to them,
// so that an edit to one is not silently lost.
func (f jsonFile) checkLandmarks(m *dungeon.Map) error {
	const advice = "correct it or remove it"
	agrees := func(said *jsonPoint, actual func() (image.Point, bool)) bool {
		p, err := said.point()
		at, ok := actual()
		return err == nil && ok && p == at
	}
	if f.Start != nil && !agrees(f.Start, m.Start) {
		return errors.New(`"start" is not where the first object of kind "start" is: ` + advice)
	}
	if f.Exit != nil && !agrees(f.Exit, m.Exit) {
		return errors.New(`"exit" is not where the terrain's first > is: ` + advice)
	}
	return readList("doors", f.Doors, func(door jsonPoint) error {
		p, err := door.point()
		if err == nil && m.Terrain.At(p) != dungeon.Door {
			return fmt.Errorf("the terrain has no + at %v: %s", p, advice)
		}
		return err
	})
}
