package fov_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"image"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
)

type senses struct {
	View, Unused fov.View
	ViewAt       *fov.View
	Lighting     fov.Lighting
	LightingAt   *fov.Lighting
	Light        fov.Light
}

func (s senses) reloaded(t *testing.T) (fromJSON, fromGob senses) {
	text, err := json.Marshal(s)
	var data bytes.Buffer
	for _, err := range []error{
		err, json.Unmarshal(text, &fromJSON),
		gob.NewEncoder(&data).Encode(s), gob.NewDecoder(&data).Decode(&fromGob),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return fromJSON, fromGob
}

func TestSightAndLightAreSavedWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	for range 30 {
		mask := scatter(random.Uint64(), 1+random.IntN(90), 1+random.IntN(50), random.IntN(9))
		s := senses{Light: randomLight(random, mask)}
		s.ViewAt, s.LightingAt = &s.View, &s.Lighting
		s.View.ComputeShape(mask, s.Light.At, s.Light.Radius, s.Light.Shape)
		s.Lighting.Compute(mask, s.Light.At, s.Light, randomLight(random, mask))
		fromJSON, fromGob := s.reloaded(t)
		again, _ := fromGob.reloaded(t)
		for _, got := range []senses{fromJSON, fromGob, again} {
			for p := range grid.Points(mask.Bounds().Inset(-1)) {
				seen, level := s.View.Visible(p), s.Lighting.At(p)
				if got.View.Visible(p) != seen || got.ViewAt.Visible(p) != seen || got.Unused.Visible(p) {
					t.Fatalf("%+v: sight of %v changed", s.Light, p)
				}
				if got.Lighting.At(p) != level || got.LightingAt.At(p) != level || got.Light != s.Light {
					t.Fatalf("%+v: the light on %v changed", s.Light, p)
				}
			}
			compare(t, &got.View, mask, anywhere(random, mask), random.IntN(50))
		}
	}
}

func TestStoredSightAndLightLoad(t *testing.T) {
	var fromJSON, fromGob senses
	text, textErr := os.ReadFile("testdata/senses-1.json")
	data, dataErr := os.ReadFile("testdata/senses-1.gob")
	for _, err := range []error{
		textErr, json.Unmarshal(text, &fromJSON),
		dataErr, gob.NewDecoder(bytes.NewReader(data)).Decode(&fromGob),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, s := range []senses{fromJSON, fromGob} {
		got := draw(image.Rect(0, 0, 7, 3), func(p image.Point) byte {
			if !s.View.Visible(p) {
				return '-'
			}
			return '0' + byte(s.Lighting.At(p))
		})
		want := fov.Light{At: image.Pt(4, 1), Radius: 2, Brightness: 9, Shape: fov.Diamond}
		if got != "---363-/--3696-/---363-" || s.Light != want {
			t.Error(got, s.Light)
		}
	}
}

func TestASaveOfTheFirstReleaseStillOpens(t *testing.T) {
	var game struct {
		View fov.View
		HP   int
	}
	if err := json.Unmarshal([]byte(`{"View": {}, "HP": 5}`), &game); err != nil || game.HP != 5 {
		t.Error(game.HP, err)
	}
}

func TestDamagedSavesAreRefused(t *testing.T) {
	mask, err := json.Marshal(grid.NewMask(2, 2))
	if err != nil {
		t.Fatal(err)
	}
	const view, lighting = `{"View":{"type":"fov.View","version":1`, `{"Lighting":{"type":"fov.Lighting","version":1`
	for text, want := range map[string]string{
		view + `}}`: "seen is missing",
		view + `,"x":-1,"seen":` + string(mask) + `}}`:              "on no map",
		lighting + `,"tiles":[{"y":268435456,"brightness":1}]}}`:    "on no map",
		lighting + `,"tiles":[{"brightness":-1}]}}`:                 "brightness of -1",
		lighting + `,"tiles":[{"brightness":1},{"brightness":2}]}}`: "given twice",
		`{"Light":{"Shape":"star"}}`:                                `"star", not one of round`,
	} {
		if err := json.Unmarshal([]byte(text), &senses{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
