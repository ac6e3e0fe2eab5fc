package art

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestThePaletteAndItsTintsStayWithinTheirLimits(t *testing.T) {
	if len(keys) != int(colourCount) || colourCount > 32 || len(Shades()) > int(Transparent) {
		t.Fatalf("%d keys, %d colours, %d shades", len(keys), colourCount, len(Shades()))
	}
	brightness := func(s Shade) int { c := Shades()[s]; return int(c.R) + int(c.G) + int(c.B) }
	for shade := range Shade(len(Shades())) {
		for levels := range Darkest {
			if brightness(shade.Dim(levels+1)) > brightness(shade.Dim(levels)) {
				t.Errorf("shade %d brightens at level %d", shade, levels+1)
			}
		}
		if brightness(Glass()[shade])*4 > brightness(Silver) {
			t.Errorf("text cannot be read on glass over shade %d", shade)
		}
	}
}

func TestTerrainIsOpaqueAndAsWideAsATile(t *testing.T) {
	for name, look := range looks() {
		for _, frame := range slices.Concat(look.Floor, look.Dirt, look.Wall.Top, look.Wall.Face, look.Rock.Top, look.Rock.Face) {
			if frame.Size.X != TileSize || slices.Contains(frame.Pix, Transparent) {
				t.Errorf("%s has terrain of size %v, or with holes", name, frame.Size)
			}
		}
		for _, sprite := range slices.Concat(look.OnWalls, look.OnFloor, []Sprite{look.Lamp}) {
			if sprite[0].Size.X != TileSize {
				t.Errorf("%s has a missing or misshapen fixture", name)
			}
		}
	}
}

func TestTheFontHasAllOfASCIIAndABoxForTheRest(t *testing.T) {
	box := Glyph('\x1b')
	for character := ' '; character <= '~'; character++ {
		if Glyph(character) == box {
			t.Errorf("no glyph for %q", character)
		}
	}
	if box == nil || Glyph('語') != box {
		t.Error("unknown characters are not boxes")
	}
}

func TestAFaultInASheetGivesItsLine(t *testing.T) {
	for sheet, want := range map[string]string{
		"= a\nkk\nk":     "row 3: frame 1 is 1 wide",
		"= a\nk k\nk":    "row 3: 1 frames",
		"; c\n= a\nk#\n": "row 3: '#' is not a colour",
	} {
		if _, err := parseSheet(sheet); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("error %v does not say %q", err, want)
		}
	}
}
