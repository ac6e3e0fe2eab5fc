package anymap_test

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/binday-game/binday/internal/toolkit/anymap"
	"github.com/binday-game/binday/mapfile"
)

var options = mapfile.TextOptions{Legend: mapfile.Legend{'r': "rat"}, MaxSide: 50}

// sameMaps are one map in each format.
var sameMaps = []string{
	"@r>\n",
	"\ufeff\r\n" + `{"version":1,"objects":[{"kind":"rat","x":1,"y":0},{"kind":"start","x":0,"y":0}],"terrain":["..>"]}`,
	`{"version":1,"width":3,"height":1,"tilewidth":1,"tileheight":1,"layers":[{"type":"tilelayer","data":[1,2,3]}],
		"tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"start"},{"id":1,"type":"Rat"},{"id":2,"type":"ladder"}]}]}`,
	`<map width="3" height="1" tilewidth="1" tileheight="1">
		<tileset firstgid="1"><tile id="5" type="bog"><properties><property name="glyph" value="~"/></properties></tile></tileset>
		<layer><data encoding="csv">1,1,1</data></layer><objectgroup><object type="r" x="1"/><object type="start"/>
		<object type="exit" x="2"><properties><property name="to" value="cellar"/></properties></object></objectgroup></map>`,
}

func read(content string) (*anymap.File, error) {
	source, err := anymap.Open(fstest.MapFS{"floor": {Data: []byte(content)}}, "floor")
	if err != nil {
		return nil, err
	}
	return source.ReadMap(options)
}

func TestTheContentTellsTheFormat(t *testing.T) {
	for _, content := range sameMaps {
		file, err := read(content)
		if err != nil {
			t.Fatal(err)
		}
		if text, err := file.Text(); text != "@r>\n" {
			t.Errorf("got %q and %v from %s", text, err, content)
		}
	}
}

// A run stores its map as text, so a map that can be played must come back from that.
func FuzzPlayable(f *testing.F) {
	for _, content := range sameMaps {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		file, err := read(content)
		if err != nil {
			return
		}
		played, err := file.Playable()
		if err != nil {
			return
		}
		var text strings.Builder
		if err := mapfile.WriteText(&text, played, options); err != nil {
			t.Fatal(err)
		}
		if stored, err := mapfile.ReadText(strings.NewReader(text.String()), options); !reflect.DeepEqual(stored, played) {
			t.Errorf("the stored map differs: %v", err)
		}
	})
}
