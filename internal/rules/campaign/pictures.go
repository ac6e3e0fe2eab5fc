package campaign

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"regexp"
	"strings"
)

// A mod's pictures have at most as many pixels in all as a square of this side.
const maxPictureSide = 2048

const pngSignature = "\x89PNG\r\n\x1a\n"

// album is the pictures that have been decoded, so that a sheet counts once.
type album struct {
	pictures map[string]image.Image
	pixels   int64
}

// pictures gives pixels to each sprite that has a file.
func (k checker) pictures() {
	a := album{pictures: map[string]image.Image{}}
	for i := 0; i < len(k.c.Sprites) && len(k.faults) < maxFaults; i++ {
		path, sprite := entryPath("sprites", i), &k.c.Sprites[i]
		switch {
		case sprite.File == "":
			k.drawnSprite(path, *sprite)
		case sprite.Pixels != "":
			k.fault(path+".file", "cannot go with pixels")
		default:
			*sprite = Sprite{Name: sprite.Name, Pixels: k.trace(path, *sprite, &a)}
		}
	}
}

var pictureName = regexp.MustCompile(`(?i)^[^\n]{1,120}\.png$`)

func (k checker) drawnSprite(path string, s Sprite) {
	k.require(s.Pixels != "", path+".pixels", "is missing or empty: give it, or a file")
	for _, key := range [...]string{".frames", ".area"} {
		k.require(!k.has(path+key), path+key, "needs a file")
	}
	name := strings.TrimSpace(s.Pixels)
	if k.art == nil || !pictureName.MatchString(name) {
		return
	}
	advice := fmt.Sprintf("is %q, which is read as a row of colours: for a picture, write file = %[1]q", name)
	if k.art.CheckSprite(s.Pixels) == nil {
		k.warn(path+".pixels", advice)
	} else {
		k.fault(path+".pixels", advice)
	}
}

// trace returns the pixels of a sprite's part of its file.
func (k checker) trace(path string, s Sprite, a *album) string {
	picture, err := k.picture(k.spotOf(path).tomlFile, s.File, a)
	if err != nil {
		k.fileFault(path, s.File, err)
		return ""
	}
	area := picture.Bounds()
	if k.has(path + ".area") {
		if area = areaOf(s.Area); area.Empty() || !area.In(picture.Bounds()) {
			const message = "must be [x, y, width, height] in pixels, within %q, which is %dx%d"
			k.fault(path+".area", fmt.Sprintf(message, s.File, picture.Bounds().Dx(), picture.Bounds().Dy()))
			return ""
		}
	}
	frames := 1
	if area.Dx()%area.Dy() == 0 {
		frames = area.Dx() / area.Dy()
	}
	pixels, err := k.art.Trace(picture, area, cmp.Or(int(s.Frames), frames))
	if err != nil {
		k.fault(path+".file", fmt.Sprintf("is %q, and %v: give its frames, or the area to use", s.File, err))
	} else if strings.Trim(pixels, ". \n") == "" {
		k.warn(path+".file", fmt.Sprintf("is %q, which is all transparent there, so the sprite cannot be seen", s.File))
	}
	return pixels
}

func areaOf(numbers []int32) image.Rectangle {
	if len(numbers) != 4 {
		return image.Rectangle{}
	}
	return image.Rect(0, 0, int(numbers[2]), int(numbers[3])).Add(image.Pt(int(numbers[0]), int(numbers[1])))
}

func (k checker) picture(from *tomlFile, reference string, a *album) (image.Image, error) {
	name, err := k.find(from, reference)
	if err != nil {
		return nil, err
	}
	if k.art == nil {
		return nil, errors.New("there is no palette to bring it to")
	}
	if a.pictures[name] == nil {
		a.pictures[name], err = a.decode(k.shelf, name)
	}
	return a.pictures[name], err
}

func (a *album) decode(files fs.FS, name string) (image.Image, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, withoutPath(err)
	}
	if !bytes.HasPrefix(data, []byte(pngSignature)) {
		return nil, errors.New("it is not a PNG file, whatever its name: export it as one")
	}
	const damaged = "the PNG file is damaged (%w)"
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf(damaged, err)
	}
	pixels := a.pixels + int64(header.Width)*int64(header.Height)
	if pixels > maxPictureSide*maxPictureSide {
		const tooLarge = "it is %dx%d, and a mod's pictures may have only %dx%[3]d pixels in all"
		return nil, fmt.Errorf(tooLarge, header.Width, header.Height, maxPictureSide)
	}
	a.pixels = pixels
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf(damaged, err)
	}
	return picture, nil
}

// fileFault reports the file of an entry.
func (k checker) fileFault(entry, reference string, err error) {
	k.fault(entry+".file", fmt.Sprintf("is %q, which cannot be read: %v", reference, err))
}
