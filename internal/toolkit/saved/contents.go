package saved

import (
	"cmp"
	"encoding"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

// Contents is a game's own type within a state. Both encodings drop some things and
// report success, so a type that has any of them is refused.
type Contents struct {
	element, owner reflect.Type
	compared       bool
}

// Values describes the values of type T that an Owner holds.
func Values[Owner, T any]() Contents {
	return Contents{element: reflect.TypeFor[T](), owner: reflect.TypeFor[Owner]()}
}

// IDs describes values that must also come back equal, as a pointer does not.
func IDs[ID comparable]() Contents { return Contents{element: reflect.TypeFor[ID](), compared: true} }

// codec is what one encoding keeps of a type.
type codec struct {
	// writers are the interfaces by which a type saves itself.
	writers []reflect.Type
	// keepsInterfaces is whether a value in an interface comes back as the same type.
	keepsInterfaces bool
	// flattens is whether the fields of an embedded struct count as its holder's.
	flattens bool
}

var (
	jsonCodec = codec{
		writers:  []reflect.Type{reflect.TypeFor[json.Marshaler](), reflect.TypeFor[encoding.TextMarshaler]()},
		flattens: true,
	}
	gobCodec = codec{
		writers:         []reflect.Type{reflect.TypeFor[gob.GobEncoder](), reflect.TypeFor[encoding.BinaryMarshaler]()},
		keepsInterfaces: true,
	}
)

func (c Contents) check(with codec) error {
	if c.element == nil {
		return nil
	}
	return inspection{c, with, map[place]bool{}}.check(c.element, true)
}

type inspection struct {
	Contents
	codec
	seen map[place]bool
}

// place is a type, and whether an encoder can call the methods of a pointer to it.
type place struct {
	reflect.Type
	addressable bool
}

func (i inspection) check(t reflect.Type, addressable bool) error {
	kind := t.Kind()
	switch {
	case i.seen[place{t, addressable}]:
		return nil
	case t == i.owner:
		return fmt.Errorf("%v leads back to a %v, so saving might never end", i.element, t)
	case i.compared && (kind == reflect.Pointer || kind == reflect.Interface):
		return fmt.Errorf("a %v would not come back as the same ID: use a number or a name", t)
	case kind == reflect.Interface && !i.keepsInterfaces:
		return fmt.Errorf("%v is an interface, whose values would lose their types", t)
	case kind != reflect.Pointer && i.writesItself(t, addressable):
		return nil
	}
	i.seen[place{t, addressable}] = true
	switch kind {
	case reflect.Pointer, reflect.Slice:
		return i.check(t.Elem(), true)
	case reflect.Array:
		return i.check(t.Elem(), addressable)
	case reflect.Map:
		return cmp.Or(i.check(t.Key(), false), i.check(t.Elem(), false))
	case reflect.Struct:
		return i.checkFields(t, addressable)
	case reflect.Chan, reflect.Func:
		return fmt.Errorf("a %v cannot be stored", t)
	default:
		return nil
	}
}

func (i inspection) checkFields(t reflect.Type, addressable bool) error {
	for field := range t.Fields() {
		leftOut := field.Tag.Get("json") == "-"
		if field.Name == "_" || field.Type.Size() == 0 || leftOut && !i.compared {
			continue
		}
		flattened := i.flattens && field.Anonymous && field.Type.Kind() == reflect.Struct
		hidden := !field.IsExported() && !flattened
		switch {
		case i.compared && (hidden || leftOut):
			return fmt.Errorf("the field %s of %v would be lost, and an ID needs them all", field.Name, t)
		case hidden:
			return fmt.Errorf(`the field %s of %v would be lost: export it, or tag it json:"-"`, field.Name, t)
		}
		if err := i.check(field.Type, addressable); err != nil {
			return err
		}
	}
	return nil
}

func (c codec) writesItself(t reflect.Type, addressable bool) bool {
	if addressable {
		t = reflect.PointerTo(t)
	}
	return slices.ContainsFunc(c.writers, t.Implements)
}
