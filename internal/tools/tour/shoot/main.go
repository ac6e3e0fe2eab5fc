// Command shoot writes a picture of every screen, and a contact sheet of the
// sprites, to a folder.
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

	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

func main() {
	width := flag.Int("width", render.Width, "the picture's width")
	height := flag.Int("height", render.Height, "the picture's height")
	by := flag.String("by", "keys", "the device whose controls are shown: keys, pad or touch")
	flag.Parse()
	device := map[string]input.Device{"keys": input.ByKeys, "pad": input.ByPad, "touch": input.ByTouch}[*by]
	if flag.NArg() != 1 || device == 0 {
		log.Fatal("usage: shoot [-width W] [-height H] [-by keys|pad|touch] FOLDER")
	}
	if err := shoot(flag.Arg(0), image.Pt(*width, *height), device); err != nil {
		log.Fatal(err)
	}
}

func shoot(folder string, size image.Point, device input.Device) error {
	var renderer render.Renderer
	failures := []error{os.MkdirAll(folder, 0o755), save(filepath.Join(folder, "sprites.png"), render.ContactSheet())}
	err := tour.VisitBy(device, size.Y > size.X, func(name string, f *screen.Frame) {
		failures = append(failures, save(filepath.Join(folder, name+".png"), renderer.Still(f, size, 2)))
	})
	return errors.Join(append(failures, err)...)
}

func save(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
