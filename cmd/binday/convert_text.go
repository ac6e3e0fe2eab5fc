package main

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/anymap"
	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/internal/toolkit/tally"
	"github.com/binday-game/binday/mapfile"
)

// fitToText leaves a map only the objects that text can hold, and says what it has lost.
// Those of the campaign are renamed to their glyphs, which the text format then writes.
func fitToText(file *anymap.File, legend mapfile.Legend) []string {
	m, names := file.Map, textNames(file.Map, legend)
	var notes tally.Notes
	var kept []dungeon.Object
	taken, hasStart := map[image.Point]bool{}, false
	for _, object := range m.Objects {
		note := func(reason string) {
			notes.Of(reason).Add(func() string { return fmt.Sprintf("%.40q at %v", object.Kind, object.At.Add(file.Corner)) })
		}
		name, hasGlyph := names[object.Kind]
		plain := dungeon.Object{Kind: name, At: object.At}
		switch {
		case isNumberedLockOrKey(object) && !taken[object.At]:
			plain.Kind, plain.Properties = object.Kind, map[string]string{"key": object.Properties["key"]}
		case anymap.IsMarker(m, object):
			note("written without its properties, which text cannot hold")
			continue
		case !hasGlyph:
			note("skipped for having no letter in the campaign")
			continue
		case taken[object.At] || m.Terrain.At(object.At) != dungeon.Floor:
			note("skipped, since text holds only an object that is alone on floor")
			continue
		case name == dungeon.KindStart && hasStart:
			note("skipped, since text holds only one start")
			continue
		}
		if len(object.Properties) > len(plain.Properties) {
			note("written without its properties, which text cannot hold")
		}
		kept, taken[object.At] = append(kept, plain), true
		hasStart = hasStart || name == dungeon.KindStart
	}
	m.Objects = kept
	return notes.Lines()
}

// textNames gives the name under which each kind of object is written, if it can be.
func textNames(m *dungeon.Map, legend mapfile.Legend) map[string]string {
	names := map[string]string{}
	for _, glyphs := range []mapfile.Legend{recipe.OwnNames(), legend} {
		for _, glyph := range slices.Sorted(maps.Keys(glyphs)) {
			if !slices.ContainsFunc(m.TileKinds, func(kind dungeon.TileKind) bool { return kind.Glyph == glyph }) {
				names[glyphs[glyph]] = string(glyph)
			}
		}
	}
	for _, kind := range []string{dungeon.KindStart, dungeon.KindSpawn, dungeon.KindChute} {
		names[kind] = kind
	}
	return names
}

func isNumberedLockOrKey(object dungeon.Object) bool {
	_, err := strconv.ParseUint(object.Properties["key"], 10, 16)
	return err == nil && (object.Kind == dungeon.KindLock || object.Kind == dungeon.KindKey)
}
