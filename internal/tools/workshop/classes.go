package workshop

import (
	"bytes"
	"encoding/json"
	"image/png"

	"github.com/binday-game/binday/mapfile"
)

type packedClass struct {
	Kind string
	PNG  []byte
}

// PackClasses returns JSON for [NewBench]. The site's builder packs the game's, so that
// the workshop need not hold its campaigns and art. Each must have a picture.
func PackClasses(classes mapfile.ObjectClasses) ([]byte, error) {
	var packed []packedClass
	for _, class := range classes {
		var file bytes.Buffer
		if err := png.Encode(&file, class.Picture); err != nil {
			return nil, err
		}
		packed = append(packed, packedClass{class.Kind, file.Bytes()})
	}
	return json.Marshal(packed)
}

// NewBench returns a bench whose maps for Tiled have some classes of object.
func NewBench(packedClasses []byte) (*Bench, error) {
	var packed []packedClass
	if err := json.Unmarshal(packedClasses, &packed); err != nil {
		return nil, err
	}
	var b Bench
	for _, class := range packed {
		picture, err := png.Decode(bytes.NewReader(class.PNG))
		if err != nil {
			return nil, err
		}
		b.classes = append(b.classes, mapfile.ObjectClass{Kind: class.Kind, Picture: picture})
	}
	return &b, nil
}
