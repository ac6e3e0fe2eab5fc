package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/mapfile"
)

func pictureOf(m *dungeon.Map, tileSize int) (image.Image, error) {
	var file bytes.Buffer
	if err := mapfile.WritePNG(&file, m, mapfile.PNGOptions{TileSize: tileSize}); err != nil {
		return nil, err
	}
	return png.Decode(&file)
}

func generate(r recipe.Recipe, tileSize int) (image.Image, error) {
	plan, err := r.Plan()
	if err != nil {
		return nil, err
	}
	m, _, err := plan.Make()
	if err != nil {
		return nil, err
	}
	return pictureOf(m, tileSize)
}

// drawGenerators shows a map from each generator, three to a row.
func drawGenerators(to folder) error {
	const columns, tileSize, seed = 3, 8, 7
	tiles := image.Pt(53, 35)
	pitch := tiles.Add(image.Pt(1, 1)).Mul(tileSize)
	rows := (len(recipe.Generators) + columns - 1) / columns
	sheet := image.NewRGBA(image.Rect(0, 0, columns*pitch.X-tileSize, rows*pitch.Y-tileSize))
	draw.Draw(sheet, sheet.Rect, image.Black, image.Point{}, draw.Src)
	for i, generator := range recipe.Generators {
		picture, err := generate(recipe.Recipe{Generator: generator.Name, Width: tiles.X, Height: tiles.Y, Seed: seed}, tileSize)
		if err != nil {
			return err
		}
		corner := image.Pt(i%columns*pitch.X, i/columns*pitch.Y)
		draw.Draw(sheet, picture.Bounds().Add(corner), picture, image.Point{}, draw.Src)
	}
	return to.savePNG("generators", sheet)
}

// drawRooms shows what the first command of docs/maps.md makes.
func drawRooms(to folder) error {
	rooms := recipe.Recipe{Generator: "rooms", Width: 56, Height: 32, Seed: 7, Numbers: map[string]string{"max-room-side": "10"}}
	picture, err := generate(rooms, art.TileSize)
	if err != nil {
		return err
	}
	return to.savePNG("map", picture)
}

// drawTerrain shows a map of mapfile's tests, so it must be run from the top of the clone.
func drawTerrain(to folder) error {
	marsh, err := os.ReadFile("mapfile/testdata/marsh-2.txt")
	if err != nil {
		return err
	}
	m, err := mapfile.ReadText(bytes.NewReader(marsh), mapfile.TextOptions{Legend: mapfile.Legend{'b': "treasure"}})
	if err != nil {
		return err
	}
	picture, err := pictureOf(m, art.TileSize)
	if err != nil {
		return err
	}
	return to.savePNG("terrain", picture)
}

// drawPalette gives each colour a square, for a painter to pick from.
func drawPalette(to folder) error {
	const colours = art.Lilac + 1
	var swatches paint.Canvas
	swatches.Reset(image.Pt(int(colours)*art.TileSize, art.TileSize))
	for shade := range colours {
		swatches.Fill(paint.Box(int(shade)*art.TileSize, 0, art.TileSize, art.TileSize), shade)
	}
	picture := render.Enlarge(swatches.Pix, swatches.Size, 1)
	picture.Palette = picture.Palette[:colours]
	return to.savePNG("palette", picture)
}
