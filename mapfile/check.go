package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"
	"unicode/utf8"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

func sideLimit(option int) (int, error) {
	if option < 0 || option > dungeon.MaxSide {
		return 0, fmt.Errorf("MaxSide is %d, and must be from 1 to %d", option, dungeon.MaxSide)
	}
	return cmp.Or(option, dungeon.MaxSide), nil
}

// checkTerrain refuses terrain that no reader would take.
func checkTerrain(m *dungeon.Map) error {
	if err := m.CheckTerrain(); err != nil {
		return err
	}
	bounds := m.Terrain.Bounds()
	if bounds.Empty() || max(bounds.Dx(), bounds.Dy()) > dungeon.MaxSide {
		return fmt.Errorf("the map is %dx%d, and each side must be from 1 to %d", bounds.Dx(), bounds.Dy(), dungeon.MaxSide)
	}
	return nil
}

// checkMap refuses a map that no file should hold, or text that this one cannot.
func checkMap(m *dungeon.Map, checkText func(string) error) error {
	if err := checkTerrain(m); err != nil {
		return err
	}
	bounds := m.Terrain.Bounds()
	for i, room := range m.Rooms {
		if err := checkRoom(room, bounds); err != nil {
			return fmt.Errorf("rooms[%d]: %w", i, err)
		}
	}
	for i, object := range m.Objects {
		err := cmp.Or(checkObject(object, bounds), checkText(object.Kind))
		for name, value := range object.Properties {
			err = cmp.Or(err, checkText(name), checkText(value))
		}
		if err != nil {
			return fmt.Errorf("objects[%d]: %w", i, err)
		}
	}
	return nil
}

func checkRoom(room, bounds image.Rectangle) error {
	if room.Empty() || !room.In(bounds) {
		const message = "the room of %dx%d at %v is empty or off the %dx%d map"
		return fmt.Errorf(message, room.Dx(), room.Dy(), room.Min, bounds.Dx(), bounds.Dy())
	}
	return nil
}

func checkObject(object dungeon.Object, bounds image.Rectangle) error {
	if object.Kind == "" {
		return errors.New("the object has no kind")
	}
	if !object.At.In(bounds) {
		return fmt.Errorf("%.40q at %v is off the %dx%d map", object.Kind, object.At, bounds.Dx(), bounds.Dy())
	}
	return nil
}

func checkUTF8(text string) error {
	if !utf8.ValidString(text) {
		return fmt.Errorf("%.40q is not UTF-8", text)
	}
	return nil
}

// checkPortable refuses what XML cannot hold, and so keeps every export alike.
func checkPortable(text string) error {
	if strings.ContainsFunc(text, func(r rune) bool {
		return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xfffe || r == 0xffff
	}) {
		return fmt.Errorf("%.40q has a control character, which cannot be exported", text)
	}
	return checkUTF8(text)
}

// find returns every tile of one kind, in reading order.
func find(m *dungeon.Map, tile dungeon.Tile) (found []image.Point) {
	for p := range grid.Points(m.Terrain.Bounds()) {
		if m.Terrain.At(p) == tile {
			found = append(found, p)
		}
	}
	return found
}
