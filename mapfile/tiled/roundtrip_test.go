package tiled_test

import (
	"bytes"
	"io"
	"reflect"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/mapfile/tiled"
)

var writers = map[string]func(io.Writer, *dungeon.Map, mapfile.ExportOptions) error{
	".tmx": mapfile.WriteTMX, ".tmj": mapfile.WriteTMJ,
}

func TestAnExportComesBackTheSame(t *testing.T) {
	m, _, err := mapfile.ReadJSON(bytes.NewReader([]byte(`{"version":2,"terrain":["#.~+> "],
		"tiles":[{"name":"ice","glyph":"_"},{"name":"swamp","glyph":"~","passable":true,"cost":3,"colour":"#4a6b3a"}],
		"rooms":[{"x":1,"y":0,"width":2,"height":1}],"objects":[{"kind":"rat","x":1,"y":0,"properties":{"hp":"3"}}]}`)), mapfile.JSONOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for extension, write := range writers {
		var file bytes.Buffer
		if err := write(&file, m, mapfile.ExportOptions{}); err != nil {
			t.Fatal(err)
		}
		got, report, err := tiled.Read(&file, tiled.Options{})
		if err != nil || !reflect.DeepEqual(got, m) || report.Notes != nil {
			t.Errorf("%s: got %+v, %q, %v", extension, got, report.Notes, err)
		}
	}
}
