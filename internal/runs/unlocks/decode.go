package unlocks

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
	set map[reflect.Value]bool
}

// decode takes time in proportion to the text. It reads on past a key that it cannot use, so that
// any file's head is filled in. The error has the first such line, and none of the file's text.
func decode(text []byte) (f file, err error) {
	faultAt := func(offset int) {
		if err == nil {
			err = fmt.Errorf("line %d cannot be read", 1+bytes.Count(text[:min(offset, len(text))], []byte("\n")))
		}
	}
	d, root := decoder{map[reflect.Value]bool{}}, reflect.ValueOf(&f).Elem()
	var parser unstable.Parser
	parser.Reset(text)
	for table := root; parser.NextExpression(); {
		node := parser.Expression()
		var understood bool
		if node.Kind == unstable.KeyValue {
			understood = d.assign(follow(table, node.Key()), node.Value())
		} else {
			table = open(follow(root, node.Key()), node.Kind)
			understood = table.IsValid()
		}
		if key := node.Key(); !understood && key.Next() {
			faultAt(int(key.Node().Raw.Offset))
		}
	}
	if syntax, failed := errors.AsType[*unstable.ParserError](parser.Error()); failed {
		faultAt(cap(text) - cap(syntax.Highlight)) // which is a slice of the text
	} else if parser.Error() != nil {
		faultAt(len(text))
	}
	return f, err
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

// assign reports whether a value suits a key's place, and is its first.
func (d decoder) assign(place reflect.Value, value *unstable.Node) bool {
	if !place.IsValid() || d.set[place.Addr()] {
		return false
	}
	d.set[place.Addr()] = true
	return d.fill(place, value)
}

func (d decoder) fill(place reflect.Value, value *unstable.Node) (suits bool) {
	switch kind := place.Kind(); {
	case kind == reflect.String && value.Kind == unstable.String:
		place.SetString(string(value.Data))
	case kind == reflect.Bool && value.Kind == unstable.Bool:
		place.SetBool(string(value.Data) == "true")
	case kind == reflect.Int && value.Kind == unstable.Integer:
		number, err := strconv.ParseInt(string(value.Data), 0, strconv.IntSize)
		place.SetInt(number)
		return err == nil
	case kind == reflect.Slice && value.Kind == unstable.Array:
		for items := value.Children(); items.Next(); {
			if !d.fill(extend(place), items.Node()) {
				return false
			}
		}
	case isTable(place) && value.Kind == unstable.InlineTable:
		for pairs := value.Children(); pairs.Next(); {
			if !d.assign(follow(place, pairs.Node().Key()), pairs.Node().Value()) {
				return false
			}
		}
	default:
		return false
	}
	return true
}
