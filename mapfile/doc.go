// Package mapfile reads and writes [dungeon.Map] files, and exports them to other
// engines.
//
//   - Text, to type and to read: [ReadText] and [WriteText], or [ReadVault]
//     and [WriteVault] for a map with any number of starts.
//   - JSON, which keeps everything in a map: [ReadJSON] and [WriteJSON].
//   - Tiled: [WriteTMX] or [WriteTMJ], and [WriteTilesetFor] for the image beside it.
//     [ObjectClasses] has the same writers, with a game's objects ready to place.
//     The package tiled reads them.
//   - Godot: [WriteGodot3] and [WriteGodot4].
//   - A picture: [WritePNG].
//
// Every writer refuses a map that fails [dungeon.Map.CheckTerrain], and all but
// WriteText one with a side past [dungeon.MaxSide]. A writer that refuses has
// written nothing. The layers, nodes and keys of each format are listed in
// docs/map-formats.md, docs/tiled-export.md and docs/godot.md.
//
// # Text
//
// The text format is one character a tile:
//
//	#########
//	#@.%+.b>#
//	#########
//
// Space is stone, # wall, . floor, + door and > ladder. On floor, @ is the
// start, * a spawn point and : a chute. ASCII letters, digits and %!$& are a
// game's own glyphs, named by a [Legend], and stand on floor. All other
// characters are reserved. Short rows end in stone.
//
// A file is version 1 unless its first line is "; version N". Version 2 declares
// a game's own terrain, with a line for each [dungeon.TileKind]:
//
//	; version 2
//	; tile ~ swamp: passable, transparent, cost 3, look liquid, colour #4a6b3a
//	; tile = locked door: look door
//	#########
//	#@.~~.=>#
//	#########
package mapfile
