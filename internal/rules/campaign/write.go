package campaign

import (
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
)

// Freeze returns a campaign file that plays exactly as the campaign now does, with
// its difficulty, bin and other options applied, for a run file to carry.
func (c *Campaign) Freeze() string {
	frozen := *c
	frozen.Difficulties = nil
	frozen.Bins = nil
	frozen.Missed = nil
	frozen.Lessons = nil
	frozen.Demos = nil
	return strings.Join(pairs(reflect.ValueOf(frozen)), "\n") + "\n"
}

// Thaw reads what Freeze wrote, and no other file. Its art goes unchecked: a missing picture
// must not cost a run.
func Thaw(text, difficulty string) (*Campaign, error) {
	check, err := reader{frozen: true}.read(strings.NewReader(text), &tomlFile{filename: "its campaign"})
	if err != nil {
		return nil, err
	}
	check.c.Difficulty = Printable(difficulty)
	return check.c, nil
}

// pairs returns a table's keys and values, less those that may be left out.
func pairs(table reflect.Value) (all []string) {
	for field, value := range table.Fields() {
		if key, required := keyOf(field); key != "-" && (required || !value.IsZero()) {
			all = append(all, key+" = "+inline(value))
		}
	}
	return all
}

func inline(value reflect.Value) string {
	switch value.Kind() {
	case reflect.Struct:
		return "{ " + strings.Join(pairs(value), ", ") + " }"
	case reflect.Slice:
		var entries []string
		for _, entry := range value.Seq2() {
			entries = append(entries, inline(entry))
		}
		return "[" + strings.Join(entries, ", ") + "]"
	case reflect.String:
		text, _ := json.Marshal(value.String()) // which cannot fail, and is TOML too
		return strings.ReplaceAll(string(text), "\x7f", `\u007f`)
	case reflect.Bool:
		return strconv.FormatBool(value.Bool())
	default:
		return strconv.FormatInt(value.Int(), 10)
	}
}
