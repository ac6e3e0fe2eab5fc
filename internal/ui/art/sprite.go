package art

import (
	"embed"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/binday-game/binday/internal/toolkit/pasted"
)

// TileSize is the side of a tile in pixels.
const TileSize = 16

// Bitmap is a rectangle of shades in reading order.
type Bitmap struct {
	Size image.Point
	Pix  []Shade
}

// Sprite is one or more frames: the steps of an animation, or variants.
type Sprite []*Bitmap

// Frame returns frame n, counting round and round.
func (s Sprite) Frame(n int) *Bitmap { return s[uint(n)%uint(len(s))] }

//go:embed sheets/*.txt font/*.txt accents.txt
var files embed.FS

var sprites = sync.OnceValue(func() map[string]Sprite {
	all := map[string]Sprite{}
	sheets, _ := fs.Glob(files, "sheets/*.txt") // the pattern is well formed
	for _, sheet := range sheets {
		maps.Copy(all, mustLoad(sheet))
	}
	return all
})

// Names lists every sprite.
func Names() []string { return slices.Sorted(maps.Keys(sprites())) }

// Named returns a built-in sprite, or a question mark if there is none of that
// name.
func Named(name string) Sprite { return Set(nil).Named(name) }

// Set is a campaign's own sprites, which come before the built-in ones.
type Set map[string]Sprite

func (s Set) find(name string) (Sprite, bool) {
	if sprite, found := s[name]; found {
		return sprite, true
	}
	sprite, found := sprites()[name]
	return sprite, found
}

// Named returns a sprite, or a question mark if there is none of that name.
func (s Set) Named(name string) Sprite {
	if sprite, found := s.find(name); found {
		return sprite
	}
	return sprites()["unknown"]
}

// Pose returns the first that there is of the sprites called name.pose, or else
// the one called name. A redrawn sprite does not borrow the built-in one's poses.
// One that is drawn for the first two poses at once, as name.ready.east, comes before all.
func (s Set) Pose(name string, poses ...string) Sprite {
	if len(poses) > 1 {
		if sprite := s.Extra(name, poses[0]+"."+poses[1]); sprite != nil {
			return sprite
		}
	}
	for _, pose := range poses {
		if sprite := s.Extra(name, pose); sprite != nil {
			return sprite
		}
	}
	return s.Named(name)
}

// Extra is [Set.Pose] for one that a sprite may do without, and is then nil.
func (s Set) Extra(name, pose string) Sprite {
	if s[name] != nil {
		return s[name+"."+pose]
	}
	sprite, _ := s.find(name + "." + pose)
	return sprite
}

// The most that a campaign's sprite may hold.
const maxSide, maxFrames = 48, 16

var spriteLimits = fmt.Sprintf("1 to %d frames of at most %dx%[2]d pixels", maxFrames, maxSide)

// ParseSprite reads rows of pixels, as in a sheet.
func ParseSprite(pixels string) (Sprite, error) {
	sheet, err := parseSheet(pixels)
	if err != nil {
		return nil, err
	}
	sprite := sheet[""]
	if len(sprite) == 0 || len(sheet) > 1 || len(sprite) > maxFrames ||
		slices.ContainsFunc(sprite, func(b *Bitmap) bool { return max(b.Size.X, b.Size.Y) > maxSide }) {
		return nil, fmt.Errorf("it must be %s", spriteLimits)
	}
	return sprite, nil
}

// mustLoad panics on a fault, which is one in the program's own source.
func mustLoad(path string) map[string]Sprite {
	text, err := files.ReadFile(path)
	if err != nil {
		panic(err)
	}
	sheet, err := parseSheet(string(text))
	if err != nil {
		panic(fmt.Errorf("art: %s: %w", path, err))
	}
	return sheet
}

// parseSheet reads blocks that start with "= name". Each later line is a row of
// pixels, with frames side by side and a space between them. A dot is
// transparent, and a line that starts with a semicolon is a comment.
func parseSheet(text string) (map[string]Sprite, error) {
	sheet, name := map[string]Sprite{}, ""
	for number, line := range strings.Split(text, "\n") {
		if heading, found := strings.CutPrefix(line, "= "); found {
			name = heading
			continue
		}
		rows := strings.Fields(line)
		if len(rows) == 0 || line[0] == ';' {
			continue
		}
		if sheet[name] == nil {
			for _, row := range rows {
				sheet[name] = append(sheet[name], &Bitmap{Size: image.Pt(len(row), 0)})
			}
		}
		if err := sheet[name].addRows(rows); err != nil {
			return nil, fmt.Errorf("row %d: %w", number+1, err)
		}
	}
	return sheet, nil
}

func (s Sprite) addRows(rows []string) error {
	if len(rows) != len(s) {
		return fmt.Errorf("%d frames, where the rows above have %d", len(rows), len(s))
	}
	for i, row := range rows {
		for _, key := range row {
			shade, known := shadeOf(byte(key))
			if !known || key > unicode.MaxASCII {
				return fmt.Errorf("%s is not a colour: use a dot or one of %s", pasted.Quoted(key), keys)
			}
			s[i].Pix = append(s[i].Pix, shade)
		}
		if len(row) != s[i].Size.X {
			return fmt.Errorf("frame %d is %d wide, where the rows above are %d", i+1, len(row), s[i].Size.X)
		}
		s[i].Size.Y++
	}
	return nil
}

// NewSet reads sprites by name from their pixels, and leaves out any with a fault.
func NewSet(drawings map[string]string) Set {
	set := Set{}
	for name, pixels := range drawings {
		if sprite, err := ParseSprite(pixels); err == nil {
			set[name] = sprite
		}
	}
	return set
}
