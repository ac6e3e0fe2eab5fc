package chute_test

import (
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/mapfile/tiled"
)

// A ride stores its stage as text, so one that was drawn must come back from that.
func FuzzFromMap(f *testing.F) {
	f.Add(`<map width="3" height="2" tilewidth="1" tileheight="1"><tileset firstgid="1"><tile id="1" type="glass"/></tileset>
		<layer name="walls"><data encoding="csv">0,2,0,1,1,1</data></layer>
		<objectgroup><object type="start"/><object type="goal" x="2"/><object type="compactor" y="1"/></objectgroup></map>`)
	f.Fuzz(func(t *testing.T, file string) {
		m, report, err := tiled.Read(strings.NewReader(file), tiled.Options{ObjectKinds: chute.Classes(), Empty: dungeon.Floor, MaxSide: 120})
		if err != nil {
			return
		}
		drawn, err := chute.FromMap(m, report.Corner)
		if err != nil {
			return
		}
		stored, err := chute.Read(strings.NewReader(drawn.Text()))
		if err != nil || stored.Start != drawn.Start || stored.Tiles.Bounds() != m.Terrain.Bounds() {
			t.Errorf("the stored stage differs: %v", err)
		}
	})
}
