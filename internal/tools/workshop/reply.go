package workshop

import (
	"encoding/binary"
	"image"
	"image/color"
	"strings"
)

// Reply is one message to the page, which has one of its parts.
type Reply struct {
	Map     *Map     `json:"map,omitempty"`
	Overlay *Overlay `json:"overlay,omitempty"`
	Frame   *Frame   `json:"frame,omitempty"`
	// File is the name of a download.
	File  string `json:"file,omitempty"`
	Fault *Fault `json:"fault,omitempty"`
	// Data is the pixels of the part's picture, or the file's content.
	Data []byte `json:"-"`
}

// Picture places a reply's pixels, each of which is an index into the palette.
type Picture struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
	// Palette holds red, green, blue and alpha, from the lowest byte up.
	Palette []uint32 `json:"palette"`
}

func pictureOf(from *image.Paletted) *Picture {
	picture := &Picture{X: from.Rect.Min.X, Y: from.Rect.Min.Y, Width: from.Rect.Dx(), Height: from.Rect.Dy()}
	for _, entry := range from.Palette {
		c := color.NRGBAModel.Convert(entry).(color.NRGBA)
		picture.Palette = append(picture.Palette, binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, c.A}))
	}
	return picture
}

// Map is a finished map.
type Map struct {
	// Picture is nil if it is the same as the last.
	Picture *Picture `json:"picture"`
	Columns int      `json:"columns"`
	Rows    int      `json:"rows"`
	Summary string   `json:"summary"`
	Marks   []Mark   `json:"marks"`
	Notes   []string `json:"notes"`
	Command string   `json:"command"`
	Code    string   `json:"code"`
	// Overlaid says that an overlay follows.
	Overlaid bool `json:"overlaid"`
}

// Mark labels a tile.
type Mark struct {
	X    int    `json:"x"`
	Y    int    `json:"y"`
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// Overlay has a pixel for each tile, and is seen from the one at X and Y.
type Overlay struct {
	Picture *Picture `json:"picture"`
	X       int      `json:"x"`
	Y       int      `json:"y"`
	Summary string   `json:"summary"`
}

// Frame is part of a film, to be drawn over the last.
type Frame struct {
	Picture *Picture `json:"picture"`
	// Delay is in hundredths of a second.
	Delay int `json:"delay"`
}

// Fault is why a job cannot be done. If it is an option's, Text follows on from its name.
type Fault struct {
	Option string `json:"option"`
	Text   string `json:"text"`
}

func faultOf(err error) *Fault {
	named, isOption := strings.CutPrefix(err.Error(), "--")
	if !isOption {
		return &Fault{Text: named}
	}
	text := strings.TrimLeft(named, "abcdefghijklmnopqrstuvwxyz-")
	return &Fault{Option: strings.TrimSuffix(named, text), Text: text}
}
