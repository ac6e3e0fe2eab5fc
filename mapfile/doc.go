// Package mapfile reads and writes [dungeon.Map] files, and exports them to other
// engines.
//
//   - Text, to type and to read: [ReadText] and [WriteText].
//   - JSON, which keeps everything in a map: [ReadJSON] and [WriteJSON].
//   - Tiled: [WriteTMX] or [WriteTMJ], and [WriteTileset] for the image beside it.
//   - Godot: [WriteGodot3] and [WriteGodot4].
//   - A picture: [WritePNG].
//
// A writer that refuses a map has written nothing. The layers, nodes and keys of
// each format are listed in docs/maps.md.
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
// A file is version 1 unless its first line is "; version N".
package mapfile
