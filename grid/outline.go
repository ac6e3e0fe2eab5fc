package grid

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// outline is a saved grid without its tiles. It is checked before they are decoded,
// since a tile may take far more memory than its saved form does.
type outline struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

func (o outline) check() error { return checkSize(o.Width, o.Height) }

func (o outline) checkCount(tiles int) error {
	if err := o.check(); err != nil {
		return err
	}
	if tiles != o.Width*o.Height {
		return fmt.Errorf("size %dx%d needs %d tiles, and there are %d", o.Width, o.Height, o.Width*o.Height, tiles)
	}
	return nil
}

// jsonOutline counts the tiles too, which gob gives no way to do.
type jsonOutline struct {
	outline
	Tiles tally `json:"tiles"`
}

func (o jsonOutline) check() error {
	if !o.Tiles.isList {
		return o.outline.check()
	}
	return o.checkCount(o.Tiles.length)
}

// tally measures a list. It passes over a string of bytes, which decodes to less
// than its own length.
type tally struct {
	isList bool
	length int
}

func (t *tally) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("[")) {
		return nil
	}
	var items []skipped
	err := json.Unmarshal(data, &items)
	*t = tally{isList: true, length: len(items)}
	return err
}

// skipped takes any value, and no memory.
type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }
