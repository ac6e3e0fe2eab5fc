package campaign_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render"
)

func encoded(t testing.TB, picture image.Image) string {
	t.Helper()
	var file strings.Builder
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// pngOf paints rows of a sprite's characters.
func pngOf(t testing.TB, rows ...string) string {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, key := range row {
			if sprite, _ := art.ParseSprite(string(key)); key != '.' {
				picture.Set(x, y, art.Shades()[sprite[0].Pix[0]])
			}
		}
	}
	return encoded(t, picture)
}

// claiming returns a PNG file whose header gives another size.
func claiming(file string, width, height uint32) string {
	data := []byte(file)
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func withSprite(keys string) string {
	return "extends = 'classic'\n[[sprites]]\nname = 'moth'\n" + keys
}

func TestASheetIsCutIntoFrames(t *testing.T) {
	sheet := pngOf(t, "kw.r", "Y1hn", "abcd", "qsop")
	for keys, want := range map[string]string{
		"":                                "kw.r\nY1hn\nabcd\nqsop\n",
		"frames = 2":                      "kw .r\nY1 hn\nab cd\nqs op\n",
		"area = [0, 2, 4, 2]":             "ab cd\nqs op\n",
		"area = [1, 1, 3, 2]":             "1hn\nbcd\n",
		"area = [0, 0, 4, 1]\nframes = 1": "kw.r\n",
	} {
		mod := files{"mine.toml": withSprite("file = 'art\\sheet.png'\n" + keys), "art/sheet.png": sheet}.mustLoad(t)
		if got := mod.Campaign.Drawings()["moth"]; got != want || len(mod.Warnings) > 0 {
			t.Errorf("%q gives\n%s%v", keys, got, mod.Warnings)
		}
	}
}

func TestAnyKindOfPNGIsBroughtToThePalette(t *testing.T) {
	colours := color.Palette{color.NRGBA{220, 50, 60, 255}, color.White, color.Black, color.NRGBA{80, 170, 80, 200}, color.NRGBA{255, 0, 0, 100}}
	row := image.Rect(0, 0, len(colours), 1)
	indexed, deep := image.NewPaletted(row, colours), image.NewNRGBA64(row)
	for x, colour := range colours {
		indexed.Set(x, 0, colour)
		deep.Set(x, 0, colour)
	}
	for _, picture := range []image.Image{indexed, deep} {
		mod := files{"mine.toml": withSprite("file = 'a.png'\nframes = 1"), "a.png": encoded(t, picture)}.mustLoad(t)
		if got := mod.Campaign.Drawings()["moth"]; got != "rwKh.\n" {
			t.Errorf("%T gives %q", picture, got)
		}
	}
}

func TestThePaletteInTheDocsIsTheGames(t *testing.T) {
	file, err := os.ReadFile("../../../docs/pictures/palette.png")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for shade := range art.Lilac + 1 {
		if got := color.RGBAModel.Convert(picture.At(int(shade)*art.TileSize, 0)); got != art.Shades()[shade] {
			t.Errorf("colour %d is %v", shade, got)
		}
	}
}

func TestFaultsOfPictures(t *testing.T) {
	good := pngOf(t, "rrr", "www")
	const outside = "it is outside the mod's folder"
	for _, c := range []struct{ name, content, cause string }{
		{"b.png", good, "there is no such file"},
		{"A.PNG", good, `there is no such file, but there is "a.png": letter case matters`},
		{"a.png", "\xff\xd8\xff\xe0JFIF", "it is not a PNG file"},
		{"a.png", "", "it is not a PNG file"},
		{"a.png", good[:len(good)-20], "the PNG file is damaged"},
		{"a.png", claiming(good, 60000, 6000), "it is 60000x6000, and a mod's pictures may have only 2048x2048 pixels in all"},
		{"../a.png", good, outside}, {"/a.png", good, outside}, {`C:\a.png`, good, outside}, {`x\..\..\a.png`, good, outside},
		{".", good, "it is not an ordinary file"},
	} {
		files{"mine.toml": withSprite("file = '" + c.name + "'"), "a.png": c.content}.
			mustFail(t, fmt.Sprintf("mine.toml: line 4: sprites.file is %q, which cannot be read: %s", c.name, c.cause))
	}
	for keys, want := range map[string]string{
		"file = 'a.png'\nframes = 2":          `line 4: sprites.file is "a.png", and its 3 columns do not make 2 equal frames`,
		"file = 'a.png'\narea = [2, 0, 2, 2]": `line 5: sprites.area must be [x, y, width, height] in pixels, within "a.png", which is 3x2`,
		"file = 'a.png'\narea = [0, 0]":       "line 5: sprites.area must be",
		"file = 'large.png'":                  `line 4: sprites.file is "large.png", and its 64x64 pixels are not 1 to 16 frames of at most 48x48`,
		"file = 'a.png'\npixels = 'r'":        "line 4: sprites.file cannot go with pixels",
		"pixels = 'r'\nframes = 1":            "line 5: sprites.frames needs a file",
		"pixels = 'jar.png'":                  `line 4: sprites.pixels is "jar.png", which is read as a row of colours: for a picture, write file = "jar.png"`,
		"":                                    "line 2: sprites.pixels is missing or empty",
	} {
		files{"mine.toml": withSprite(keys), "a.png": good, "large.png": encoded(t, image.NewGray(image.Rect(0, 0, 64, 64)))}.
			mustFail(t, "mine.toml: "+want)
	}
}

func TestSpritesThatCannotBeSeenLoadWithAWarning(t *testing.T) {
	for keys, want := range map[string]string{
		"pixels = 'wasp.png'": `mine.toml: line 4: sprites.pixels is "wasp.png", which is read as a row of colours: for a picture, write file = "wasp.png"`,
		"file = 'wasp.png'":   `mine.toml: line 4: sprites.file is "wasp.png", which is all transparent`,
	} {
		mod := files{"mine.toml": withSprite(keys), "wasp.png": pngOf(t, "..")}.mustLoad(t)
		if len(mod.Warnings) != 1 || !strings.HasPrefix(mod.Warnings[0].Error(), want) {
			t.Errorf("warnings %v", mod.Warnings)
		}
	}
}

func withFloor(keys string) string {
	return ofBinDay + moth + "[[floors]]\nname = 'Mine'\nlook = 'cellar'\n" + keys
}

// tmx is a corridor from the start to a ladder, with an object of some class in it.
func tmx(class string) string {
	return `<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../set.tsx"/>
		<layer name="Ground" width="4" height="1"><data encoding="csv">1,1,1,2</data></layer>
		<objectgroup><object type="start" x="4" y="4"/><object type="` + class + `" x="20" y="4"/></objectgroup></map>`
}

const tsx = `<tileset tilewidth="8" tileheight="8" tilecount="2"><tile id="0" type="floor"/><tile id="1" type="ladder"/></tileset>`

func TestAFloorFromAFileInAnyFormat(t *testing.T) {
	for text, want := range map[string]string{
		tmx("Moth"):      "@.m>\n",
		tmx("archer"):    "@.a>\n",
		"\ufeff@.a>\r\n": "@.a>\n",
		`{"version":1,"terrain":["...>"],"objects":[{"kind":"start","x":0,"y":0},{"kind":"moth","x":1,"y":0}]}`: "@m.>\n",
	} {
		c := files{"mine.toml": withFloor("file = 'maps/a'"), "maps/a": text, "set.tsx": tsx}.mustLoad(t).Campaign
		if isLent := c.Legend()['m'] == "moth"; c.Floors[0].Map != want || isLent != strings.Contains(want, "m") {
			t.Errorf("%.20q gives %q, and the legend %v", text, c.Floors[0].Map, c.Legend())
		}
	}
}

func TestFaultsOfMapFiles(t *testing.T) {
	const unread = `mine.toml: line 10: floors.file is "maps/a", which cannot be read: maps/a: `
	for text, want := range map[string]string{
		"@.m>":       unread + "line 1, column 3: unknown character 'm'",
		"..>":        unread + "the map has no start",
		"@#>":        `mine.toml: line 10: floors.file is "maps/a", which needs a ladder`,
		tmx("mouth"): unread + `the object at (2,0) has the class "mouth"`,
		strings.Replace(tmx("moth"), "orthogonal", "isometric", 1):        unread + `the map's orientation is "isometric"`,
		strings.Replace(tmx("moth"), `width="4"`, `width="200000000"`, 1): unread + "the map is 200000000x1",
	} {
		files{"mine.toml": withFloor("file = 'maps/a'"), "maps/a": text, "set.tsx": tsx}.mustFail(t, want)
	}
	for keys, want := range map[string]string{
		"map = 'a.tmx'":              `line 10: floors.map is "a.tmx", which is read as a row of tiles: for a map in a file, write file = "a.tmx"`,
		"map = '@>'\nfile = 'a.tmx'": "line 11: floors.file cannot go with map",
		"map = '@...>'\nenemies = 2": "line 11: floors.enemies is 2, and the floor is too small: it has room for about 1",
		"map = '@>'\nwidth = 20":     "line 10: floors.map is the whole floor",
	} {
		files{"mine.toml": withFloor(keys)}.mustFail(t, "mine.toml: "+want)
	}
	mod, err := files{"mine.toml": withFloor("file = 'maps/a'"), "maps/a": tmx("moth")}.load()
	if err == nil || !slices.Equal(mod.Files, []string{"mine.toml", "maps/a", "set.tsx"}) {
		t.Errorf("with no tileset, the error is %v and the files are %v", err, mod.Files)
	}
}

func TestNoLinkLeadsOutOfAModsFolder(t *testing.T) {
	top := t.TempDir()
	folder := filepath.Join(top, "mod")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	write := func(path, text string) { must(os.WriteFile(path, []byte(text), 0o644)) }
	must(os.MkdirAll(filepath.Join(folder, "maps"), 0o755))
	for name, text := range map[string]string{"a.png": pngOf(t, "r"), "base.toml": ofBinDay, "a.txt": "@>", "set.tsx": tsx} {
		write(filepath.Join(top, name), text)
		must(os.Symlink(filepath.Join("..", name), filepath.Join(folder, name)))
	}
	must(os.Symlink(top, filepath.Join(folder, "up")))
	write(filepath.Join(folder, "maps", "a.tmx"), tmx("moth"))
	path := filepath.Join(folder, "mine.toml")
	for _, text := range []string{
		withSprite("file = 'a.png'"), withSprite("file = 'up/a.png'"), "extends = 'base.toml'",
		withFloor("file = 'a.txt'"), withFloor("file = 'maps/a.tmx'"),
	} {
		write(path, text)
		_, err := campaign.LoadFile(path, render.Art())
		if !strings.HasPrefix(fmt.Sprint(err), path+": line ") || !strings.Contains(fmt.Sprint(err), "outside the mod's folder") {
			t.Errorf("%q: error %v", text, err)
		}
	}

	write(filepath.Join(folder, "b.png"), pngOf(t, "r"))
	must(os.Symlink("b.png", filepath.Join(folder, "c.png")))
	write(path, withSprite("file = 'c.png'"))
	mod, err := campaign.LoadFile(path, render.Art())
	if err != nil || !slices.Equal(mod.Files, []string{path, filepath.Join(folder, "c.png")}) {
		t.Errorf("a link within the folder: error %v, files %v", err, mod.Files)
	}
}

func TestAZipThatClaimsGigabytesIsRefusedUnread(t *testing.T) {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	text, _ := w.Create("mine.toml")
	_, _ = text.Write([]byte(withSprite("file = 'a.png'")))
	_, _ = w.CreateRaw(&zip.FileHeader{Name: "a.png", Method: zip.Deflate, UncompressedSize64: 3 << 30})
	_ = w.Close()
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := campaign.Load(archive, "mine.toml", render.Art()); !strings.Contains(fmt.Sprint(err), `"a.png", which cannot be read: the mod's files are too large`) {
		t.Errorf("error %v", err)
	}
}
