// Command figures draws the manual's pictures into a folder. docs/pictures.md lists them.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: figures FOLDER")
	}
	if err := drawAll(folder(os.Args[1])); err != nil {
		log.Fatal(err)
	}
}

func drawAll(to folder) error {
	if err := os.MkdirAll(string(to), 0o755); err != nil {
		return err
	}
	return errors.Join(
		filmBeat(to), drawStrips(to), drawScreen(to), drawChoice(to),
		drawGuide(to), drawGenerators(to), drawRooms(to), drawTerrain(to), drawPalette(to),
	)
}

// folder is where the pictures go.
type folder string

func (f folder) save(name string, content []byte) error {
	return os.WriteFile(filepath.Join(string(f), name), content, 0o644)
}

func (f folder) savePNG(name string, picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return f.save(name+".png", file.Bytes())
}
