// Package saved gives a type with hidden fields a versioned form in JSON and gob.
//
// The type copies itself to and from a state, which is a struct of exported fields:
//
//	var lampFormat = saved.Format[lampState]{Name: "fov.Lamp", Version: 1}
//
//	func (l Lamp) MarshalJSON() ([]byte, error)     { return lampFormat.JSON(l.state()) }
//	func (l Lamp) GobEncode() ([]byte, error)       { return lampFormat.Gob(l.state()) }
//	func (l *Lamp) UnmarshalJSON(data []byte) error { return lampFormat.FromJSON(data, l.restore) }
//	func (l *Lamp) GobDecode(data []byte) error     { return lampFormat.FromGob(data, l.restore) }
//
// The writers take the type by value, so that it is saved however it is held.
// restore checks the whole state before it changes anything.
//
// A struct whose fields are all exported is better without these methods: a struct
// that embeds it would inherit them, and its other fields would not be saved.
package saved

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Format is the saved form of one type. State must be a struct, with no field that
// JSON calls "type" or "version". The names of its fields are stored.
type Format[State any] struct {
	// Name is the type's, such as "grid.Mask". It is stored, and starts each error.
	Name string
	// Version is the one to write, and the newest to read.
	Version int
	// Holds is the game's own type within State, if that is to be checked before saving.
	Holds Contents
}

// heading comes before a state, and is checked before the state is decoded.
type heading struct {
	Type    string `json:"type"`
	Version int    `json:"version"`
}

// JSON returns one object, of "type", "version" and the state's fields.
func (f Format[State]) JSON(state State) ([]byte, error) {
	if err := f.Holds.check(jsonCodec); err != nil {
		return nil, f.failed("save", err)
	}
	fields, err := json.Marshal(state)
	if err != nil {
		return nil, f.failed("save", err)
	}
	opening := fmt.Appendf(nil, `{"type":%q,"version":%d`, f.Name, f.Version)
	if string(fields) != "{}" {
		opening = append(opening, ',')
	}
	return slices.Concat(opening, fields[1:]), nil
}

// Gob returns a stream of two values, the heading and the state.
func (f Format[State]) Gob(state State) ([]byte, error) {
	if err := f.Holds.check(gobCodec); err != nil {
		return nil, f.failed("save", err)
	}
	var data bytes.Buffer
	encoder := gob.NewEncoder(&data)
	if err := encoder.Encode(heading{f.Name, f.Version}); err != nil {
		return nil, f.failed("save", err)
	}
	if err := encoder.Encode(&state); err != nil {
		return nil, f.failed("save", err)
	}
	return data.Bytes(), nil
}

// FromJSON decodes a fresh state, and passes it to restore if all is well. As is
// usual in JSON, null changes nothing. Nor does {}, which the first release wrote
// for these types, so that the rest of such a save still opens.
func (f Format[State]) FromJSON(data []byte, restore func(State) error) error {
	if string(bytes.TrimSpace(data)) == "null" || isEmptyObject(data) {
		return nil
	}
	return f.load(func(into any) error { return json.Unmarshal(data, into) }, restore)
}

// FromGob decodes a fresh state, and passes it to restore if all is well.
func (f Format[State]) FromGob(data []byte, restore func(State) error) error {
	return f.load(gob.NewDecoder(bytes.NewReader(data)).Decode, restore)
}

func (f Format[State]) load(decode func(into any) error, restore func(State) error) error {
	var head heading
	if err := decode(&head); err != nil {
		return f.failed("load", err)
	}
	if err := f.check(head); err != nil {
		return f.failed("load", err)
	}
	var state State
	if err := decode(&state); err != nil {
		return f.failed("load", err)
	}
	if err := restore(state); err != nil {
		return f.failed("load", err)
	}
	return nil
}

func (f Format[State]) check(head heading) error {
	switch {
	case head.Type == "":
		return errors.New("it has no type")
	case head.Type != f.Name:
		return fmt.Errorf("its type is %.40q", head.Type)
	case head.Version < 1:
		return errors.New("it has no version")
	case head.Version > f.Version:
		return fmt.Errorf("it is version %d, and this release reads nothing newer than version %d", head.Version, f.Version)
	}
	return nil
}

func (f Format[State]) failed(verb string, err error) error {
	return fmt.Errorf("cannot %s a %s: %w", verb, f.Name, err)
}

func isEmptyObject(data []byte) bool {
	rest, opened := bytes.CutPrefix(bytes.TrimSpace(data), []byte("{"))
	return opened && string(bytes.TrimSpace(rest)) == "}"
}
