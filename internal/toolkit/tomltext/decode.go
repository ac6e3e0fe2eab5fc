package tomltext

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// The library's decoder compares each key with all before it, which takes a minute on a file of
// many keys. So this file walks the syntax tree, and fills in the format's types by their tags.

// decoder's places are the zero Value where the format has none.
type decoder struct {
	// set has the address of each place that has been given a value.
	set          map[reflect.Value]bool
	skipsUnknown bool
}

var (
	errUnknown = errors.New("is not part of the format")
	errTwice   = errors.New("is given twice")
)

// Decode fills a struct of texts, numbers, switches, lists, structs and maps of pointers, in time
// that is in proportion to the text. It reads on past a key that it cannot use, so that any
// file's head is filled in. The error is about the first such line.
func Decode[Format any](text []byte) (f Format, err error) {
	err = decoder{set: map[reflect.Value]bool{}}.decode(text, reflect.ValueOf(&f).Elem())
	return f, err
}

// DecodeKnown is [Decode] for a format in which any other key is ignored.
func DecodeKnown[Format any](text []byte) (f Format, err error) {
	err = decoder{set: map[reflect.Value]bool{}, skipsUnknown: true}.decode(text, reflect.ValueOf(&f).Elem())
	return f, err
}

func (d decoder) decode(text []byte, root reflect.Value) (err error) {
	var parser unstable.Parser
	parser.Reset(bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n")))
	for table := root; parser.NextExpression(); {
		node := parser.Expression()
		var fault error
		if node.Kind == unstable.KeyValue {
			fault = d.assign(table, node)
		} else {
			table, fault = d.enter(root, node)
		}
		if key := node.Key(); fault != nil && err == nil && key.Next() {
			err = fmt.Errorf("line %d: %w", parser.Shape(key.Node().Raw).Start.Line, fault)
		}
	}
	if syntax, failed := FaultOf(&parser); failed && err == nil {
		err = syntax
	}
	return err
}

// enter returns the table that a heading starts.
func (d decoder) enter(root reflect.Value, heading *unstable.Node) (reflect.Value, error) {
	place := follow(root, heading.Key())
	if !place.IsValid() && d.skipsUnknown {
		return place, nil
	}
	if heading.Kind == unstable.ArrayTable {
		place = extend(place)
	}
	if !isTable(place) {
		return reflect.Value{}, fmt.Errorf("the heading %s %w", nameOf(heading), errUnknown)
	}
	return place, nil
}

// nameOf quotes the key of a pair or a heading.
func nameOf(node *unstable.Node) string {
	var parts []string
	for keys := node.Key(); keys.Next(); {
		parts = append(parts, string(keys.Node().Data))
	}
	return fmt.Sprintf("%.40q", strings.Join(parts, "."))
}

// follow goes down a dotted key, and makes what is missing on the way.
func follow(place reflect.Value, keys unstable.Iterator) reflect.Value {
	for keys.Next() {
		place = child(place, string(keys.Node().Data))
		if place.Kind() == reflect.Pointer && place.IsNil() {
			place.Set(reflect.New(place.Type().Elem()))
		}
		place = reflect.Indirect(place)
	}
	return place
}

func child(table reflect.Value, key string) reflect.Value {
	switch table.Kind() {
	case reflect.Map:
		if table.IsNil() {
			table.Set(reflect.MakeMap(table.Type()))
		}
		name := reflect.ValueOf(key)
		if !table.MapIndex(name).IsValid() {
			table.SetMapIndex(name, reflect.New(table.Type().Elem().Elem()))
		}
		return table.MapIndex(name)
	case reflect.Struct:
		for field, value := range table.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); strings.EqualFold(name, key) {
				return value
			}
		}
	default:
	}
	return reflect.Value{}
}

func isTable(place reflect.Value) bool {
	return place.Kind() == reflect.Struct || place.Kind() == reflect.Map
}

// extend adds an entry to a list, and returns that.
func extend(list reflect.Value) reflect.Value {
	if list.Kind() != reflect.Slice {
		return reflect.Value{}
	}
	list.Set(reflect.Append(list, reflect.Zero(list.Type().Elem())))
	return list.Index(list.Len() - 1)
}

// assign puts a pair's value in its place in a table, if it suits that and is its first.
func (d decoder) assign(table reflect.Value, pair *unstable.Node) (err error) {
	switch place := follow(table, pair.Key()); {
	case !place.IsValid() && d.skipsUnknown:
	case !place.IsValid():
		err = errUnknown
	case d.set[place.Addr()]:
		err = errTwice
	default:
		d.set[place.Addr()] = true
		err = d.fill(place, pair.Value())
	}
	if err != nil {
		return fmt.Errorf("%s %w", nameOf(pair), err)
	}
	return nil
}

func (d decoder) fill(place reflect.Value, value *unstable.Node) error {
	want := KindOf(place.Type())
	if value.Kind != want {
		return errors.New("must be " + Noun(want) + ValueOf(value).InPlaceOf(want))
	}
	switch want {
	case unstable.String:
		place.SetString(string(value.Data))
	case unstable.Bool:
		place.SetBool(string(value.Data) == "true")
	case unstable.Integer:
		number, err := strconv.ParseInt(string(value.Data), 0, strconv.IntSize)
		if place.SetInt(number); err != nil {
			return errors.New("is out of range")
		}
	case unstable.Array:
		for items := value.Children(); items.Next(); {
			if err := d.fill(extend(place), items.Node()); err != nil {
				return fmt.Errorf("has an entry that %w", err)
			}
		}
	default:
		for pairs := value.Children(); pairs.Next(); {
			if err := d.assign(place, pairs.Node()); err != nil {
				return fmt.Errorf("is a table in which %w", err)
			}
		}
	}
	return nil
}
