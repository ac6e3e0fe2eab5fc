package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/binday-game/binday/internal/toolkit/pasted"
)

// itemNames gives TMX's name for the items of each of JSON's lists. A layer is named by its type.
var itemNames = map[string]string{
	"tilesets": "tileset", "tiles": "tile", "objects": "object", "chunks": "chunk", "properties": "property",
	"polygon": "vertex", "polyline": "vertex",
}

// jsonReader turns Tiled's JSON into the elements of TMX.
type jsonReader struct {
	*json.Decoder
	tree *treeBuilder
}

// fromJSON takes a file that does not give its type to be what is wanted.
func (b *treeBuilder) fromJSON(data []byte, want string) (*element, error) {
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &struct{}{})); ok {
		line, cause := pasted.BlameJSON(data, syntax)
		return nil, fmt.Errorf("line %d: the JSON is damaged: %w", line, cause)
	}
	r := jsonReader{json.NewDecoder(bytes.NewReader(data)), b}
	r.UseNumber()
	document := &element{}
	if err := r.value(document, want, 0); err != nil {
		return nil, err
	}
	root := document.children[0]
	root.name = cmp.Or(root.text("type"), want)
	return root, nil
}

// value adds the next value to an element: as an attribute, a child, or a child for each item.
func (r jsonReader) value(e *element, key string, depth int) error {
	token, err := r.Token()
	switch {
	case err != nil || token == nil:
		return err
	case token == json.Delim('['):
		return r.list(e, key, depth+1)
	case token == json.Delim('{') && (key == "value" || key == "properties"):
		return r.members(e, depth+1)
	case token == json.Delim('{'):
		return r.object(e, key, depth+1)
	}
	return r.tree.set(e, key, scalarText(token))
}

func scalarText(token json.Token) string {
	switch value := token.(type) {
	case string:
		return value
	case json.Number:
		return value.String()
	case bool:
		return strconv.FormatBool(value)
	}
	return ""
}

func (r jsonReader) list(e *element, key string, depth int) error {
	if depth > maxDepth {
		return errTooDeep
	}
	for r.More() {
		if err := r.value(e, cmp.Or(itemNames[key], key), depth); err != nil {
			return err
		}
	}
	_, err := r.Token()
	return err
}

func (r jsonReader) object(parent *element, name string, depth int) error {
	e, err := r.tree.add(parent, name, depth)
	if err != nil {
		return err
	}
	err = r.eachKey(func(key string) error {
		if key == "data" {
			return r.cells(e)
		}
		return r.value(e, key, depth)
	})
	if name == "layers" {
		e.name = e.text("type")
	}
	if e.name == "tilelayer" {
		e.name = "layer"
	}
	return err
}

func (r jsonReader) eachKey(take func(key string) error) error {
	for r.More() {
		key, err := r.Token()
		if err != nil {
			return err
		}
		if err := take(scalarText(key)); err != nil {
			return err
		}
	}
	_, err := r.Token()
	return err
}

// members reads properties that are given as keys: those of a class, and all before Tiled 1.2.
func (r jsonReader) members(parent *element, depth int) error {
	return r.eachKey(func(key string) error {
		property, err := r.tree.add(parent, "property", depth)
		if err != nil {
			return err
		}
		property.attributes = []attribute{{"name", key}}
		return r.value(property, "value", depth)
	})
}

// cells keeps a list of numbers as it is, since without its brackets it is CSV.
func (r jsonReader) cells(e *element) error {
	var raw json.RawMessage
	if err := r.Decode(&raw); err != nil {
		return err
	}
	if raw[0] != '"' {
		e.content = bytes.Trim(raw, "[]")
		return nil
	}
	var text string
	err := json.Unmarshal(raw, &text)
	e.content = []byte(text)
	return err
}
