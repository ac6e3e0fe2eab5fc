package recipe

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/textgrid"
	"github.com/binday-game/binday/mapfile"
)

// Flags returns the arguments with which gen makes the plan's map. Only the names of
// vaults are as they were typed, so nothing else needs quoting in a shell.
func (p Plan) Flags() []string {
	a := p.arguments
	flags := []string{"--algo", p.generator.Name, "--size", fmt.Sprintf("%dx%d", a.Width, a.Height), "--seed", fmt.Sprint(a.Seed)}
	addNumbers := func(options []Option) {
		for _, o := range options {
			if number, err := Whole(o.Flag, a.Numbers[o.Flag], o.Low, o.High); err == nil { // or else it was left out
				flags = append(flags, "--"+o.Flag, strconv.Itoa(number))
			}
		}
	}
	addNumbers(p.generator.Options)
	for _, rule := range a.rules {
		flags = append(flags, "--rule", fmt.Sprintf("%d,%d,%d", rule.Passes, rule.AtLeast, rule.FewerThan))
	}
	for _, vault := range a.Vaults {
		flags = append(flags, "--vault", vault.Name)
	}
	for _, name := range a.Lakes {
		kind, _ := lakeKindNamed(name) // it has been checked
		flags = append(flags, "--lake", kind.Name)
	}
	addNumbers(StepOptions)
	if a.FarExit {
		flags = append(flags, "--far-exit")
	}
	return flags
}

const program = `package main

import (
	"log"
	"os"%s

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
)

func main() {
	%s
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
`

// GoCode returns a whole program that prints the plan's map as gen does in JSON.
func (p Plan) GoCode() (string, error) {
	lines := []string{"level, err := " + p.generator.source(p.arguments), "check(err)"}
	imports := ""
	for i, vault := range p.arguments.Vaults {
		source, err := vault.source()
		if err != nil {
			return "", fmt.Errorf("--vault %s: %w", vault.Name, err)
		}
		lines = append(lines, fmt.Sprintf("vault%d, err := %s", i+1, source), "check(err)")
		imports = "\n\t\"strings\""
	}
	for _, s := range p.steps {
		lines = append(lines, s.source)
	}
	lines = append(lines,
		"origin := "+literal(p.Origin()),
		"check(mapfile.WriteJSON(os.Stdout, level, mapfile.JSONOptions{Origin: origin}))")
	return fmt.Sprintf(program, imports, indented(lines)), nil
}

// Origin is what an export of the plan's map says of it.
func (p Plan) Origin() mapfile.Origin {
	return mapfile.Origin{Generator: p.generator.Name, Seed: p.arguments.Seed}
}

// source is a call that reads the vault.
func (v Vault) source() (string, error) {
	var text strings.Builder
	if err := mapfile.WriteVault(&text, v.Map, mapfile.TextOptions{Legend: OwnNames()}); err != nil {
		return "", err
	}
	rows := []string{`""`}
	for row := range strings.Lines(text.String()) {
		rows = append(rows, strconv.Quote(row))
	}
	var legend []string
	for _, glyph := range textgrid.ObjectGlyphs {
		if slices.ContainsFunc(v.Map.Objects, func(o dungeon.Object) bool { return o.Kind == string(glyph) }) {
			legend = append(legend, fmt.Sprintf("%q: %q", glyph, string(glyph)))
		}
	}
	const call = "mapfile.ReadVault(strings.NewReader(%s,\n), mapfile.TextOptions{Legend: mapfile.Legend{%s}})"
	return fmt.Sprintf(call, strings.Join(rows, "+\n\t"), strings.Join(legend, ", ")), nil
}

// literal writes a struct in Go, without its zero fields.
func literal[Struct any](value Struct) string {
	return fmt.Sprintf("%T%s", value, fieldsOf(reflect.ValueOf(value)))
}

func fieldsOf(value reflect.Value) string {
	var fields []string
	for i := range value.NumField() {
		if field := value.Field(i); !field.IsZero() {
			fields = append(fields, value.Type().Field(i).Name+": "+expression(field))
		}
	}
	return braced(fields, 4)
}

// braced lists some items, on lines of their own if they are many.
func braced(items []string, perLine int) string {
	if all := strings.Join(items, ", "); len(items) <= perLine && !strings.Contains(all, "\n") {
		return "{" + all + "}"
	}
	lines := []string{"{"}
	for line := range slices.Chunk(items, perLine) {
		lines = append(lines, strings.Join(line, ", ")+",")
	}
	return indented(lines) + "\n}"
}

// indented joins lines, and moves in all but the first.
func indented(lines []string) string {
	return strings.ReplaceAll(strings.Join(lines, "\n"), "\n", "\n\t")
}

func expression(field reflect.Value) string {
	switch value := field.Interface().(type) {
	case string, rune:
		return fmt.Sprintf("%q", value)
	case uint32: // a colour
		return fmt.Sprintf("%#06x", value)
	case dungeon.Look:
		return "dungeon.Look" + capital(value.String())
	case []dungeon.CellularRule:
		var rules []string
		for _, rule := range value {
			rules = append(rules, fieldsOf(reflect.ValueOf(rule)))
		}
		return fmt.Sprintf("%T%s", value, braced(rules, 1))
	default:
		return fmt.Sprint(value)
	}
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
