package platformer

import (
	"errors"
	"image"
)

// A platform's limits, which keep every sum and product far from overflow.
const (
	longest  = 1 << 20 // pixels
	fastest  = Pixel << 20
	remotest = Pixel << 28
)

// Platform is a box that the game moves, and that carries whatever stands on it.
// Nothing stops it: it passes through tiles and other platforms. It is plain data.
//
// One that fails [Platform.Validate], as the zero value does, touches nothing.
type Platform struct {
	// X and Y are its top left corner, within 2^28 pixels of the map's.
	X, Y Fixed
	// Width and Height are in pixels, up to 2^20. The height may be 0.
	Width, Height int
	// DX and DY are how far it has come in this frame, up to 2^20 pixels. To put a
	// platform elsewhere without sweeping the way there, set X and Y and zero these.
	DX, DY Fixed
	// OneWay makes it solid only to feet that come down on its top. Like a one-way
	// tile, it never squeezes a body, but lets it through.
	OneWay bool
}

// MoveTo makes a platform's move for this frame, in a straight line. Call it once
// before each frame's steps, even while the platform stays where it is, or its last
// move is played again.
func (p *Platform) MoveTo(x, y Fixed) {
	p.DX, p.DY = x-p.X, y-p.Y
	p.X, p.Y = x, y
}

// Bounds returns the pixels that a platform covers, to the nearest.
func (p Platform) Bounds() image.Rectangle {
	corner := image.Pt(p.X.Round(), p.Y.Round())
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(p.Width, p.Height))}
}

// Validate returns an error that names the first field that is out of range.
func (p Platform) Validate() error {
	if fault := p.fault(); fault != "" {
		return errors.New("platformer: a platform's " + fault)
	}
	return nil
}

func (p *Platform) valid() bool { return p.fault() == "" }

func (p *Platform) fault() string {
	switch {
	case p.Width < 1 || p.Width > longest:
		return "Width must be from 1 to 2^20 pixels"
	case p.Height < 0 || p.Height > longest:
		return "Height must be from 0 to 2^20 pixels"
	case p.X < -remotest || p.X > remotest:
		return "X must be within 2^28 pixels of 0"
	case p.Y < -remotest || p.Y > remotest:
		return "Y must be within 2^28 pixels of 0"
	case p.DX < -fastest || p.DX > fastest:
		return "DX must be within 2^20 pixels of 0"
	case p.DY < -fastest || p.DY > fastest:
		return "DY must be within 2^20 pixels of 0"
	}
	return ""
}
