// Package savetest sends values through JSON and gob, for tests of saved forms.
package savetest

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"os"
	"reflect"
	"testing"
)

// Codec is one encoding. Its name is also the extension of its stored samples.
type Codec struct {
	Name string
	Save func(value any) ([]byte, error)
	Load func(data []byte, into any) error
}

// The encodings.
var (
	JSON   = Codec{"json", json.Marshal, json.Unmarshal}
	Gob    = Codec{"gob", saveGob, loadGob}
	Codecs = []Codec{JSON, Gob}
)

func saveGob(value any) ([]byte, error) {
	var data bytes.Buffer
	err := gob.NewEncoder(&data).Encode(value)
	return data.Bytes(), err
}

func loadGob(data []byte, into any) error { return gob.NewDecoder(bytes.NewReader(data)).Decode(into) }

// Copy returns a value that has been saved and loaded.
func Copy[T any](t testing.TB, codec Codec, value T) (loaded T) {
	t.Helper()
	data, err := codec.Save(value)
	if err == nil {
		err = codec.Load(data, &loaded)
	}
	if err != nil {
		t.Fatalf("%s: %v", codec.Name, err)
	}
	return loaded
}

type holder[T any] struct {
	Value         T
	Pointer, None *T
	Array         [1]T
	Values        []T
	Pointers      []*T
	ByName        map[string]T
	PointerByName map[string]*T
}

// ComesBack checks that a value survives both encodings, however it is held.
func ComesBack[T any](t *testing.T, value T) {
	t.Helper()
	held := holder[T]{
		Value: value, Pointer: &value, Array: [1]T{value}, Values: []T{value}, Pointers: []*T{&value},
		ByName: map[string]T{"a": value}, PointerByName: map[string]*T{"a": &value},
	}
	for _, codec := range Codecs {
		mustEqual(t, codec, Copy(t, codec, value), value)
		mustEqual(t, codec, Copy(t, codec, &value), &value)
		mustEqual(t, codec, Copy(t, codec, held), held)
	}
}

// Opens checks that testdata/NAME.json and testdata/NAME.gob both hold a value.
func Opens[T any](t *testing.T, name string, want T) {
	t.Helper()
	for _, codec := range Codecs {
		var loaded T
		data, err := os.ReadFile("testdata/" + name + "." + codec.Name)
		if err == nil {
			err = codec.Load(data, &loaded)
		}
		if err != nil {
			t.Fatal(err)
		}
		mustEqual(t, codec, loaded, want)
	}
}

func mustEqual[T any](t *testing.T, codec Codec, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: loaded %+v, want %+v", codec.Name, got, want)
	}
}
