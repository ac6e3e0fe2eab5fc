package export_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/export"
	"github.com/binday-game/binday/mapfile"
)

func read(t *testing.T, text string) *dungeon.Map {
	t.Helper()
	m, err := mapfile.ReadVault(strings.NewReader(text), mapfile.TextOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func write(t *testing.T, m *dungeon.Map, name string) (string, error) {
	t.Helper()
	format, err := export.Choose(&name, "")
	if err != nil {
		t.Fatal(err)
	}
	job, err := format.Prepare(m.Terrain.Bounds().Size(), export.Request{})
	if err != nil {
		t.Fatal(err)
	}
	job.Level = m
	files, err := job.Files()
	if err != nil {
		return "", err
	}
	return string(files[0].Content), nil
}

func TestALockInTextSkipsTheLettersOfTerrainAndObjects(t *testing.T) {
	m := read(t, "; version 2\n; tile a ash: passable\n; tile B boulder\n@aB..+>\n")
	first := map[string]string{"key": "1"}
	m.Objects = append(m.Objects,
		dungeon.Object{Kind: "C", At: image.Pt(3, 0)},
		dungeon.Object{Kind: dungeon.KindKey, At: image.Pt(4, 0), Properties: first},
		dungeon.Object{Kind: dungeon.KindLock, At: image.Pt(5, 0), Properties: first})
	if got, err := write(t, m, "text"); !strings.HasSuffix(got, "\n@aBCdD>\n") {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestAGraphRefusesRoomsThatOverlapTooMuch(t *testing.T) {
	const side, mostRooms = 128, 2048
	m := read(t, strings.Repeat(strings.Repeat(".", side)+"\n", side))
	m.Rooms = slices.Repeat([]image.Rectangle{m.Terrain.Bounds()}, mostRooms+1)
	if _, err := write(t, m, "dot"); !strings.Contains(fmt.Sprint(err), "the rooms overlap too much") {
		t.Errorf("got %v", err)
	}
	m.Rooms = m.Rooms[:2]
	if got, err := write(t, m, "dot"); !strings.Contains(got, "0 -- 1") {
		t.Errorf("got %q and %v", got, err)
	}
}
