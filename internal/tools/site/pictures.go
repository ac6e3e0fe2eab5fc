package site

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render"
)

// pictures returns the icons and the loading screen's art, as PNG files by name.
func pictures() (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, picture := range map[string]image.Image{
		"favicon.png":  render.Icon("bin", 2),
		"icon-192.png": appIcon(192),
		"icon-512.png": appIcon(512),
		"bin.png":      sprite("scene.bin"),
		"logo.png":     sprite("logo"),
		"sign.png":     sign("Map workshop"),
	} {
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			return nil, err
		}
		files[name] = file.Bytes()
	}
	return files, nil
}

// sprite is an icon without the margins that make it square.
func sprite(name string) image.Image {
	icon, size := render.Icon(name, 1), art.Named(name).Frame(0).Size
	return icon.SubImage(image.Rectangle{Max: size}.Add(icon.Rect.Size().Sub(size).Div(2)))
}

// sign is a label on a plate, in the game's own font and colours.
func sign(text string) image.Image {
	margin, shades := image.Pt(5, 4), art.Shades()
	plate := image.NewRGBA(image.Rectangle{Max: image.Pt(art.TextWidth(text), art.CapHeight+1).Add(margin.Mul(2))})
	draw.Draw(plate, plate.Rect, image.NewUniform(shades[art.Iron]), image.Point{}, draw.Src)
	draw.Draw(plate, plate.Rect.Inset(1), image.NewUniform(shades[art.Ink]), image.Point{}, draw.Src)
	pen := margin
	for _, letter := range art.Letters(text) {
		for i, shade := range letter.Plain.Pix {
			if shade != art.Transparent {
				plate.SetRGBA(pen.X+i%letter.Width(), pen.Y+i/letter.Width(), shades[art.Silver])
			}
		}
		pen.X += letter.Width() + 1
	}
	return plate
}

// appIcon keeps the bin within the middle that a launcher's mask leaves.
func appIcon(side int) image.Image {
	const name = "scene.bin"
	bin := render.Icon(name, max(1, side*2/3/render.Icon(name, 1).Rect.Dx()))
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(icon, icon.Rect, image.NewUniform(art.Shades()[art.Plum]), image.Point{}, draw.Src)
	draw.Draw(icon, bin.Rect.Add(icon.Rect.Size().Sub(bin.Rect.Size()).Div(2)), bin, image.Point{}, draw.Over)
	return icon
}
