package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
)

func (b *treeBuilder) fromXML(data []byte) (*element, error) {
	// The decoder takes in a whole tag at once, so attributes are counted before it starts.
	for tag := range bytes.SplitSeq(data, []byte("<")) {
		if bytes.Count(tag, []byte("=")) > maxOwnAttributes {
			return nil, errTooWide
		}
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	// The text is UTF-8 by now, whatever its first line says.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	document := &element{}
	err := b.fillFromXML(document, decoder, 0)
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d: the XML is damaged: %.80q", syntax.Line, syntax.Msg)
	}
	switch {
	case !errors.Is(err, io.EOF):
		return nil, err
	case len(document.children) != 1:
		return nil, fmt.Errorf("the XML has %d outermost elements, and needs one", len(document.children))
	}
	return document.children[0], nil
}

// fillFromXML reads as far as the element's end.
func (b *treeBuilder) fillFromXML(e *element, decoder *xml.Decoder, depth int) error {
	holdsCells := e.name == "data" || e.name == "chunk"
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.EndElement:
			return nil
		case xml.CharData:
			if holdsCells || e.name == "property" {
				e.content = append(e.content, token...)
			}
		case xml.StartElement:
			if holdsCells && token.Name.Local == "tile" {
				err = appendCell(e, token, decoder)
			} else {
				err = b.addFromXML(e, token, decoder, depth+1)
			}
		}
		if err != nil {
			return err
		}
	}
}

func (b *treeBuilder) addFromXML(parent *element, start xml.StartElement, decoder *xml.Decoder, depth int) error {
	child, err := b.add(parent, start.Name.Local, depth)
	if err != nil {
		return err
	}
	child.attributes = make([]attribute, 0, len(start.Attr))
	for _, a := range start.Attr {
		if err := b.set(child, a.Name.Local, a.Value); err != nil {
			return err
		}
	}
	return b.fillFromXML(child, decoder, depth)
}

// appendCell turns a <tile> into CSV, since there may be millions.
func appendCell(e *element, tile xml.StartElement, decoder *xml.Decoder) error {
	gid := ""
	for _, a := range tile.Attr {
		if a.Name.Local == "gid" {
			gid = a.Value
		}
	}
	e.content = append(append(e.content, cmp.Or(gid, "0")...), ',')
	for {
		token, err := decoder.Token()
		switch token.(type) {
		case nil, xml.EndElement:
			return err
		case xml.StartElement:
			return errors.New("a layer's <tile> has an element inside it")
		}
	}
}
