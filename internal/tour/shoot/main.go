// Command shoot regenerates the README's screenshot. With -all, it writes a
// picture of every screen, and a contact sheet of the sprites, to a folder.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/render"
	"github.com/binday-game/binday/internal/screen"
	"github.com/binday-game/binday/internal/tour"
)

func main() {
	folder := flag.String("all", "", "write every screen to this `folder` instead")
	width := flag.Int("width", render.Width, "the picture's width")
	height := flag.Int("height", render.Height, "the picture's height")
	flag.Parse()
	if err := shoot(*folder, image.Pt(*width, *height)); err != nil {
		log.Fatal(err)
	}
}

func shoot(folder string, size image.Point) error {
	var (
		renderer render.Renderer
		failures []error
	)
	if folder != "" {
		failures = append(failures, os.MkdirAll(folder, 0o755), save(filepath.Join(folder, "sprites.png"), render.ContactSheet()))
	}
	err := tour.Visit(func(name string, f *screen.Frame) {
		if folder != "" {
			failures = append(failures, save(filepath.Join(folder, name+".png"), renderer.Draw(f, size)))
		} else if name == "floor-3" {
			failures = append(failures, save("docs/screenshot.png", renderer.Draw(f, size)))
		}
	})
	return errors.Join(append(failures, err)...)
}

// save doubles a picture, as the window does.
func save(path string, picture *image.RGBA) error {
	doubled := image.NewRGBA(image.Rectangle{Max: picture.Rect.Max.Mul(2)})
	for p := range grid.Points(doubled.Rect) {
		doubled.SetRGBA(p.X, p.Y, picture.RGBAAt(p.X/2, p.Y/2))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, doubled); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
