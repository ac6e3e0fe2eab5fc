package art

import (
	"io/fs"
	"strings"
	"testing"
)

func TestNoTwoSheetsDrawTheSameName(t *testing.T) {
	sheets, err := fs.Glob(files, "sheets/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	drawnIn := map[string]string{}
	for _, sheet := range sheets {
		for name := range mustLoad(sheet) {
			if other, taken := drawnIn[name]; taken {
				t.Errorf("%s is in both %s and %s", name, other, sheet)
			}
			drawnIn[name] = sheet
		}
	}
}

func TestACampaignsSpriteMayBeThreeTilesSquare(t *testing.T) {
	const most = 3 * TileSize
	for _, c := range []struct {
		width, height int
		fits          bool
	}{{most, most, true}, {most + 1, most, false}, {most, most + 1, false}} {
		_, err := ParseSprite(strings.Repeat(strings.Repeat("k", c.width)+"\n", c.height))
		if (err == nil) != c.fits {
			t.Errorf("%dx%d: error %v", c.width, c.height, err)
		}
	}
}

func TestAPoseMayBeDrawnForOneFacing(t *testing.T) {
	set := NewSet(map[string]string{
		"cart": "k", "cart.east": "r", "cart.north": "h", "cart.ready": "y", "cart.ready.east": "w",
	})
	for poses, want := range map[string]Shade{
		"ready east": White, "ready north": Yellow, "ready": Yellow, "hurt east": Red, "hurt south": Ink,
	} {
		if got := set.Pose("cart", strings.Fields(poses)...)[0].Pix[0]; got != want {
			t.Errorf("%s is shade %d, not %d", poses, got, want)
		}
	}
}
