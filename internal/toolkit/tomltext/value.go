package tomltext

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxEchoed is the most bytes of a value that a message repeats.
const maxEchoed = 40

// Value is a value's type and, unless it is a list or a table, its text without any quotes.
type Value struct {
	Kind unstable.Kind
	Text string
}

// ValueOf copies what a message needs of a node.
func ValueOf(node *unstable.Node) Value { return Value{node.Kind, string(node.Data)} }

// KindOf returns the type of value that fills a field.
func KindOf(field reflect.Type) unstable.Kind {
	switch field.Kind() {
	case reflect.String:
		return unstable.String
	case reflect.Bool:
		return unstable.Bool
	case reflect.Int, reflect.Int32:
		return unstable.Integer
	case reflect.Slice:
		return unstable.Array
	default:
		return unstable.InlineTable
	}
}

// Noun names a type of value.
func Noun(kind unstable.Kind) string {
	switch kind {
	case unstable.String:
		return "text in quotes"
	case unstable.Bool:
		return "true or false"
	case unstable.Integer:
		return "a whole number"
	case unstable.Float:
		return "a decimal number"
	case unstable.Array:
		return "a list"
	case unstable.InlineTable:
		return "a table"
	default:
		return "a date or a time"
	}
}

// InPlaceOf ends a sentence such as "hp must be a whole number", for a value of another type.
// It says what the value is and, if it is clear what was meant, what to write.
func (v Value) InPlaceOf(want unstable.Kind) string {
	found := ", not " + Noun(v.Kind)
	if v.Kind == unstable.Array || v.Kind == unstable.InlineTable || len(v.Text) > maxEchoed {
		return found
	}
	if v.Kind != unstable.String {
		found = ", not " + v.Text // which the parser has found to be plain
	}
	bare := strings.ToLower(strings.TrimSpace(v.Text))
	_, notWhole := strconv.Atoi(bare)
	switch {
	case want == unstable.String:
		return fmt.Sprintf("%s: write %q", found, v.Text)
	case v.Kind != unstable.String:
	case want == unstable.Integer && notWhole == nil, want == unstable.Bool && (bare == "true" || bare == "false"):
		return fmt.Sprintf("%s: write %s without the quotes", found, bare)
	}
	return found
}
