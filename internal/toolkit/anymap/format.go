package anymap

import (
	"bytes"
	"encoding/json"
	"maps"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/binday-game/binday/mapfile"
)

// Format is a kind of map file.
type Format uint8

// The formats. Tiled is both TMX and Tiled's own JSON.
const (
	Text Format = iota
	JSON
	Tiled
)

// headBytes is how much of a file tells its format. It holds the longest heading that is written.
const headBytes = 128 << 10

func decoded(start []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), start) // the readers meet any error again
	return text
}

func formatOf(head []byte, name string) Format {
	head = bytes.TrimLeft(head, "\x00 \t\r\n")
	switch {
	case bytes.HasPrefix(head, []byte("<")):
		return Tiled
	case !bytes.HasPrefix(head, []byte("{")):
		return Text
	}
	isTiled := strings.EqualFold(path.Ext(name), ".tmj")
	decoder := json.NewDecoder(bytes.NewReader(head))
	for _, err := decoder.Token(); err == nil; err = decoder.Decode(&json.RawMessage{}) {
		switch key, _ := decoder.Token(); key {
		case "terrain":
			return JSON
		case "layers", "tilesets", "orientation", "infinite", "compressionlevel", "tiledversion", "tilewidth", "tileheight":
			return Tiled
		case "type": // as in a template or a world, which Tiled's reader then names
			isTiled = true
		}
	}
	if isTiled {
		return Tiled
	}
	return JSON
}

var tileLine = regexp.MustCompile(`(?i);\s*tile\s+(\S)\s`)

// withoutTerrain leaves a text map the glyphs that its heading declares, as gen's locks and keys are.
func withoutTerrain(legend mapfile.Legend, head []byte) mapfile.Legend {
	legend = maps.Clone(legend)
	for _, match := range tileLine.FindAllSubmatch(head, -1) {
		delete(legend, bytes.Runes(match[1])[0])
	}
	return legend
}
