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

	"github.com/binday-game/binday/internal/toolkit/pasted"
	"github.com/binday-game/binday/internal/toolkit/tomltext"
	"github.com/binday-game/binday/internal/ui/input"
)

const (
	version = 1
	// MaxBytes is the largest file.
	MaxBytes = 64 << 10
	maxNames = 8
)

var (
	errTooLarge = fmt.Errorf("it is over the limit of %d KiB", MaxBytes>>10)
	newline     = []byte("\n")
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
	key string
	// It takes up the lines from line to lastLine.
	line, lastLine int
	value          tomltext.Value
	// items are those of a list, or else just the value.
	items []tomltext.Value
}

// syntax is what a file says, and where.
type syntax struct {
	entries []entry
	// headings has the name of each [table], with a dot after it, by its line.
	headings map[int]string
	// unquoted is the text with LF for line ends and no # in quotes, so that any # starts a comment.
	unquoted []byte
}

// Read returns the settings in a file, and a line for each conflict between
// bindings, which it has settled. With an error, they are the defaults.
func Read(file []byte) (s Settings, conflicts []string, err error) {
	parsed, err := parse(file)
	entries := parsed.entries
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
func parse(file []byte) (syntax, error) {
	if len(file) > MaxBytes {
		return syntax{}, errTooLarge
	}
	decoder := unicode.BOMOverride(unicode.UTF8.NewDecoder())
	file, _, _ = transform.Bytes(decoder, file) // what cannot be decoded is replaced
	if bytes.IndexByte(file, 0) >= 0 {
		return syntax{}, errors.New("it is not UTF-8 text, or UTF-16 with a byte order mark")
	}
	text := []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(file)))
	s := syntax{headings: map[int]string{}, unquoted: bytes.Clone(text)}
	var parser unstable.Parser
	parser.Reset(text)
	for prefix, line, counted := "", 1, uint32(0); parser.NextExpression(); {
		node := parser.Expression()
		var parts []string
		for keys := node.Key(); keys.Next(); {
			parts = append(parts, strings.ToLower(string(keys.Node().Data)))
			line += bytes.Count(text[counted:keys.Node().Raw.Offset], newline)
			counted = keys.Node().Raw.Offset
		}
		if node.Kind != unstable.KeyValue {
			prefix = strings.Join(parts, ".") + "."
			s.headings[line] = prefix
			continue
		}
		e := entry{key: prefix + strings.Join(parts, "."), line: line, value: s.take(node.Value())}
		e.lastLine = line + bytes.Count(parser.Raw(node.Raw), newline)
		if e.value.Kind != unstable.Array {
			e.items = []tomltext.Value{e.value}
		}
		for items := node.Value().Children(); e.value.Kind == unstable.Array && items.Next(); {
			e.items = append(e.items, s.take(items.Node()))
		}
		s.entries = append(s.entries, e)
	}
	if fault, failed := tomltext.FaultOf(&parser); failed {
		return syntax{}, fault
	}
	return s, nil
}

// take returns a value, and blanks any # within it.
func (s syntax) take(node *unstable.Node) tomltext.Value {
	if node.Kind == unstable.String {
		quoted := s.unquoted[node.Raw.Offset:][:node.Raw.Length]
		copy(quoted, bytes.ReplaceAll(quoted, []byte("#"), []byte(" ")))
	}
	return tomltext.ValueOf(node)
}

func checkVersion(entries []entry) error {
	index := slices.IndexFunc(entries, func(e entry) bool { return e.key == "version" })
	if len(entries) == 0 {
		return nil
	} else if index < 0 {
		return fmt.Errorf(`it must start with the line "version = %d"`, version)
	}
	e := entries[index]
	if err := e.expect(unstable.Integer, ""); err != nil {
		return fmt.Errorf("line %d: %q %w", e.line, e.key, err)
	}
	if number, fits := e.number(); !fits || number != version {
		return fmt.Errorf("line %d: this release reads only version = %d", e.line, version)
	}
	return nil
}

// expect refuses a value of another type. The limits follow the type's name.
func (e entry) expect(kind unstable.Kind, limits string) error {
	if e.value.Kind == kind {
		return nil
	}
	return errors.New("must be " + tomltext.Noun(kind) + limits + e.value.InPlaceOf(kind))
}

func (e entry) number() (number int, fits bool) {
	parsed, err := strconv.ParseInt(e.value.Text, 0, 32)
	return int(parsed), err == nil
}

func (e entry) set(s *Settings, o Option) error {
	if o.Switch != nil {
		*o.Switch(s) = e.value.Text == "true"
		return e.expect(unstable.Bool, "")
	}
	limits := fmt.Sprintf(" from %d to %d", o.Least, o.Most)
	if err := e.expect(unstable.Integer, limits); err != nil {
		return err
	}
	number, fits := e.number()
	if !fits || number < o.Least || number > o.Most {
		return errors.New("must be a whole number" + limits)
	}
	*o.Number(s) = number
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
	}
	b.device = tables[index].device
	counted := 0
	for _, v := range e.items {
		name, known := b.device.Parse(v.Text)
		if v.Kind != unstable.String {
			return b, errors.New(`must be a list of names in quotes, as in ["X"]` + v.InPlaceOf(unstable.String))
		} else if !known {
			return b, unknownName(v.Text, tables[index])
		}
		// A function's fixed key is on top of the limit, since play may add it to a full list.
		if owner, fixed := input.Fixed(name); !fixed || owner != function {
			counted++
		}
		b.names = append(b.names, name)
	}
	if counted > maxNames {
		return b, fmt.Errorf("has more than %d entries", maxNames)
	}
	return b, nil
}

func unknownName(text string, t table) error {
	lookalike, found := pasted.In(text)
	if _, known := t.device.Parse(pasted.Retyped(text)); found && known {
		return errors.New("has " + lookalike.Advice())
	}
	return fmt.Errorf("has %.20q, which is not a %s", text, t.noun)
}
