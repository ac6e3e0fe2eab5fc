package settings

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/binday-game/binday/internal/ui/input"
)

const (
	version = 1
	// MaxBytes is the largest file.
	MaxBytes = 64 << 10
	maxNames = 8
)

// table is the part of the file that binds a device.
type table struct {
	name, noun, about string
	device            input.Device
}

var tables = [...]table{
	{
		name: "keys", noun: "key", device: input.ByKeys,
		about: `A key is the character that it types, or its place as a browser names it, such as "KeyW".`,
	},
	{
		name: "buttons", noun: "button", device: input.ByPad,
		about: "The buttons are A, B, X, Y, LB, RB, LT, RT, Select, L3 and R3, as on an Xbox's gamepad.",
	},
}

// entry is a key of the file, with its table's name and a dot before it.
type entry struct {
	key  string
	line int
	// values has one, unless it is a list.
	values []value
	isList bool
}

type value struct {
	kind unstable.Kind
	text string
}

// Read returns the settings in a file, and a line for each conflict between
// bindings, which it has settled. With an error, they are the defaults.
func Read(file []byte) (s Settings, conflicts []string, err error) {
	entries, err := parse(file)
	if err == nil {
		err = checkVersion(entries)
	}
	if err != nil {
		return Defaults(), nil, err
	}
	s = Defaults()
	var chosen []binding
	for i, e := range entries {
		if first := slices.IndexFunc(entries, func(other entry) bool { return other.key == e.key }); first < i {
			err = fmt.Errorf("is set already, on line %d", entries[first].line)
		} else if option := slices.IndexFunc(Options, func(o Option) bool { return o.Name == e.key }); option >= 0 {
			err = e.set(&s, Options[option])
		} else if e.key != "version" {
			var b binding
			b, err = e.binding()
			chosen = append(chosen, b)
		}
		if err != nil {
			return Defaults(), nil, fmt.Errorf("line %d: %.40q %w", e.line, e.key, err)
		}
	}
	conflicts = bind(&s.Bindings, chosen)
	return s, conflicts, nil
}

// parse walks the syntax tree, since the decoder gives no line for a bad value.
func parse(file []byte) (entries []entry, err error) {
	if len(file) > MaxBytes {
		return nil, fmt.Errorf("it is over the limit of %d KiB", MaxBytes>>10)
	}
	decoder := unicode.BOMOverride(unicode.UTF8.NewDecoder())
	file, _, _ = transform.Bytes(decoder, file) // what cannot be decoded is replaced
	if bytes.IndexByte(file, 0) >= 0 {
		return nil, errors.New("it is not UTF-8 text, or UTF-16 with a byte order mark")
	}
	var parser unstable.Parser
	parser.Reset([]byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(file))))
	for prefix := ""; parser.NextExpression(); {
		node, e := parser.Expression(), entry{}
		var parts []string
		for keys := node.Key(); keys.Next(); {
			parts = append(parts, strings.ToLower(string(keys.Node().Data)))
			e.line = parser.Shape(keys.Node().Raw).Start.Line
		}
		e.key = prefix + strings.Join(parts, ".")
		if node.Kind != unstable.KeyValue {
			prefix = strings.Join(parts, ".") + "."
			continue
		}
		e.isList = node.Value().Kind == unstable.Array
		if !e.isList {
			e.values = []value{{node.Value().Kind, string(node.Value().Data)}}
		}
		for items := node.Value().Children(); e.isList && items.Next(); {
			e.values = append(e.values, value{items.Node().Kind, string(items.Node().Data)})
		}
		entries = append(entries, e)
	}
	if fault, is := errors.AsType[*unstable.ParserError](parser.Error()); is {
		// The highlight is a slice of the text, but at the very end it may be empty.
		text := parser.Data()
		line := 1 + bytes.Count(text[:min(len(text), cap(text)-cap(fault.Highlight))], []byte("\n"))
		return nil, fmt.Errorf("line %d: %s", line, strings.Trim(strconv.QuoteToASCII(fault.Message), `"`))
	}
	return entries, parser.Error()
}

func checkVersion(entries []entry) error {
	index := slices.IndexFunc(entries, func(e entry) bool { return e.key == "version" })
	if len(entries) == 0 {
		return nil
	} else if index < 0 {
		return fmt.Errorf(`line 1: it must start with "version = %d"`, version)
	}
	if number, is := entries[index].number(); !is || number != version {
		return fmt.Errorf("line %d: this release reads only version = %d", entries[index].line, version)
	}
	return nil
}

func (e entry) is(kind unstable.Kind) bool { return !e.isList && e.values[0].kind == kind }

func (e entry) number() (int, bool) {
	if !e.is(unstable.Integer) {
		return 0, false
	}
	number, err := strconv.ParseInt(e.values[0].text, 0, 32)
	return int(number), err == nil
}

func (e entry) set(s *Settings, o Option) error {
	if o.Switch != nil && !e.is(unstable.Bool) {
		return errors.New("must be true or false, without quotes")
	} else if o.Switch != nil {
		*o.Switch(s) = e.values[0].text == "true"
		return nil
	}
	number, is := e.number()
	*o.Number(s) = number
	if !is || number < o.Least || number > o.Most {
		return fmt.Errorf("must be a whole number from %d to %d", o.Least, o.Most)
	}
	return nil
}

func (e entry) binding() (binding, error) {
	tableName, name, _ := strings.Cut(e.key, ".")
	index := slices.IndexFunc(tables[:], func(t table) bool { return t.name == tableName })
	function := slices.IndexFunc(input.Functions[:], func(f input.Function) bool { return f.Name == name })
	b := binding{line: e.line, function: function}
	switch unknown := index < 0 || b.function < 0; {
	case unknown && slices.ContainsFunc(Options, func(o Option) bool { return o.Name == name }):
		return b, errors.New("must come before the first [table]")
	case unknown:
		return b, errors.New("is not a setting")
	case len(e.values) > maxNames:
		return b, fmt.Errorf("has more than %d entries", maxNames)
	}
	b.device = tables[index].device
	for _, v := range e.values {
		name, known := b.device.Parse(v.text)
		if v.kind != unstable.String {
			return b, errors.New(`must be a list of names in quotes, as in ["X"]`)
		} else if !known {
			return b, fmt.Errorf("has %.20q, which is not a %s", v.text, tables[index].noun)
		}
		b.names = append(b.names, name)
	}
	return b, nil
}
