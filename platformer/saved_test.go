package platformer_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"image"
	"os"
	"testing"

	"github.com/binday-game/binday/grid"
	. "github.com/binday-game/binday/platformer" //nolint:revive // the tests read as button presses
)

// save holds each of the package's plain types.
type save struct {
	Settings Settings
	Body     Body
	Rider    Rider
	Platform Platform
	Tile     Tile
	Buttons  Buttons
	Events   Events
}

// sample has no zero field. Its literals have no keys, so a new field fails to build.
func sample() save {
	type (
		settings Settings
		body     Body
		rider    Rider
		platform Platform
	)
	b := Body(body{1<<60 - 1, -2, 3, -4, true, true, true, 5, 6})
	return save{
		Settings(settings{8, 6, 7, 90, 5, 3, 60, 40, 18, 50, 2, 70, 300, 4, Off, 1}),
		b, Rider(rider{b, 7, -8, true, 9}), Platform(platform{Pixel, -Pixel, 48, 8, 10, -11, true}),
		OneWay, Left | Drop, Dropped | Squeezed,
	}
}

// codec writes a value, and reads one.
type codec struct {
	write func(value any) ([]byte, error)
	read  func(data []byte, into any) error
}

var codecs = map[string]codec{
	"json": {json.Marshal, json.Unmarshal},
	"gob": {
		func(value any) ([]byte, error) {
			var data bytes.Buffer
			err := gob.NewEncoder(&data).Encode(value)
			return data.Bytes(), err
		},
		func(data []byte, into any) error { return gob.NewDecoder(bytes.NewReader(data)).Decode(into) },
	},
}

func reloaded[T any](t *testing.T, c codec, value T) (loaded T) {
	t.Helper()
	data, err := c.write(value)
	if err == nil {
		err = c.read(data, &loaded)
	}
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestPlainDataIsSavedWholeByValueAndByPointer(t *testing.T) {
	for name, c := range codecs {
		want := sample()
		if byValue, byPointer := reloaded(t, c, want), *reloaded(t, c, &want); byValue != want || byPointer != want {
			t.Errorf("%s: %+v and %+v", name, byValue, byPointer)
		}
	}
}

// The files must never change: they stand for what games have stored.
func TestStoredSavesOpenWhole(t *testing.T) {
	for name, c := range codecs {
		data, err := os.ReadFile("testdata/save." + name)
		if err != nil {
			t.Fatal(err)
		}
		var loaded save
		if err := c.read(data, &loaded); err != nil || loaded != sample() {
			t.Errorf("%s: %+v, %v", name, loaded, err)
		}
	}
}

func TestAGameSavedInTheMiddleOfADropPlaysOnTheSame(t *testing.T) {
	for name, c := range codecs {
		y := aboard(t, "one-way", Pixel, Pixel)
		y.hold(Drop, 1)
		y.platforms[0].DY = Pixels(3) // so that it would catch a rider that had forgotten the drop
		twin := &yard{on(t, "@", reloaded(t, c, y.Settings())).Controller, reloaded(t, c, y.Rider), reloaded(t, c, y.platforms)}
		if twin.hold(Drop, 40) != y.hold(Drop, 40) || twin.Rider != y.Rider || y.Grounded {
			t.Errorf("%s: %+v, want %+v", name, twin.Rider, y.Rider)
		}
	}
}

func TestASavedMapKeepsItsTiles(t *testing.T) {
	kinds, tiles := []Tile{Empty, Solid, OneWay, 200}, grid.New[Tile](4, 1)
	for x, kind := range kinds {
		tiles.Set(image.Pt(x, 0), kind)
	}
	for name, c := range codecs {
		loaded := reloaded(t, c, tiles)
		for x, want := range kinds {
			if got := loaded.At(image.Pt(x, 0)); got != want {
				t.Errorf("%s: tile %d is %d, want %d", name, x, got, want)
			}
		}
	}
}
