package unlocks

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/binday-game/binday/internal/toolkit/tomltext"
)

// The library's decoder compares each key with all before it, which takes a minute on a file of
// many keys. So this file walks the syntax tree, and fills in the format's types by their tags.

// decoder's places are the zero Value where the format has none.
type decoder struct {
	// set has the address of each place that has been given a value.
	set map[reflect.Value]bool
}

var (
	errUnknown = errors.New("is not part of the format")
	errTwice   = errors.New("is given twice")
)

// decode takes time in proportion to the text. It reads on past a key that it cannot use, so that
// any file's head is filled in. The error is about the first such line.
func decode(text []byte) (f file, err error) {
	d, root := decoder{map[reflect.Value]bool{}}, reflect.ValueOf(&f).Elem()
	var parser unstable.Parser
	parser.Reset(text)
	for table := root; parser.NextExpression(); {
		node := parser.Expression()
		var fault error
		if node.Kind == unstable.KeyValue {
			fault = d.assign(table, node)
		} else if table = open(follow(root, node.Key()), node.Kind); !table.IsValid() {
			fault = fmt.Errorf("the heading %s %w", nameOf(node), errUnknown)
		}
		if key := node.Key(); fault != nil && err == nil && key.Next() {
			err = fmt.Errorf("line %d: %w", parser.Shape(key.Node().Raw).Start.Line, fault)
		}
	}
	if syntax, failed := tomltext.FaultOf(&parser); failed && err == nil {
		err = syntax
	}
	return f, err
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

// open returns the table that a heading starts.
func open(place reflect.Value, heading unstable.Kind) reflect.Value {
	if heading == unstable.ArrayTable {
		place = extend(place)
	}
	if !isTable(place) {
		return reflect.Value{}
	}
	return place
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
	want := tomltext.KindOf(place.Type())
	if value.Kind != want {
		return errors.New("must be " + tomltext.Noun(want) + tomltext.ValueOf(value).InPlaceOf(want))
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
