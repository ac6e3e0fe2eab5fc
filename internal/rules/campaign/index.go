package campaign

import (
	"bytes"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/unicode/norm"

	"github.com/binday-game/binday/internal/toolkit/pasted"
	"github.com/binday-game/binday/internal/toolkit/tomltext"
)

// The decoder gives no line for a bad value, and lets HP silently replace hp.
// So this file walks the syntax tree first, against the schema's tags.

const (
	maxListLength = 200
	maxNameLength = 24
	maxTextLength = 120
)

// place is a position in the schema. Its type is nil below an unknown key.
type place struct {
	path string
	kind reflect.Type
	tag  reflect.StructTag
}

type indexer struct {
	*document
	lengths map[string]int // of lists of [[tables]] so far
}

// index records where every key is, puts it in lower case, and reports those that are unknown, given
// twice, or of the wrong type or size.
func (d *document) index() {
	x := indexer{d, map[string]int{}}
	root := place{kind: reflect.TypeFor[Campaign]()}
	var parser unstable.Parser
	parser.Reset(d.text)
	for table := root; parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind != unstable.KeyValue {
			table = x.openTable(root, node)
		} else if version, newer := newerVersion(table, node); newer {
			d.faults = nil // they may be this release's, not the file's
			message := fmt.Sprintf("version is %d, and this release reads only version %d", version, formatVersion)
			d.faultAt(int(node.Value().Raw.Offset), message)
			return
		} else {
			x.keyValue(table, node)
		}
	}
	if fault, failed := tomltext.FaultOf(&parser); failed && fault.IsPasted {
		d.faultAt(fault.Offset, fault.Cause)
	} else if failed {
		start := bytes.LastIndexByte(d.text[:fault.Offset], '\n') + 1
		line, _, _ := bytes.Cut(d.text[start:], []byte("\n"))
		d.faultAt(fault.Offset, fmt.Sprintf("this is not valid TOML (%s): %.60s", fault.Cause, line))
	}
}

func newerVersion(table place, node *unstable.Node) (int, bool) {
	key := node.Key()
	version, _ := strconv.Atoi(string(node.Value().Data))
	atTop := table.kind != nil && table.path == ""
	isNewer := node.Value().Kind == unstable.Integer && version > formatVersion
	return version, atTop && isNewer && key.Next() && strings.EqualFold(string(key.Node().Data), "version")
}

// follow goes down a dotted key, into the last entry of any list on the way.
func (x indexer) follow(p place, keys unstable.Iterator) (_ place, offset int) {
	for keys.Next() && p.kind != nil {
		if count := x.lengths[p.path]; count > 0 {
			p = p.entry(count - 1)
		}
		if p.path != "" && !x.has(p.path) {
			x.note(p.path, offset)
		}
		name := strings.ToLower(string(keys.Node().Data))
		offset = int(keys.Node().Raw.Offset)
		if p.kind.Kind() != reflect.Struct {
			x.wrongType(p, offset, tomltext.Value{Kind: unstable.InlineTable})
			return place{}, offset
		}
		next, known := p.field(name)
		// The decoder would start a list afresh at [[Floors]] after [[floors]].
		if raw := x.text[offset:][:keys.Node().Raw.Length]; next.kind != nil && len(bytes.ToLower(raw)) == len(raw) {
			copy(raw, bytes.ToLower(raw))
		}
		if next.kind == nil && len(x.faults) < maxFaults {
			name = fmt.Sprintf("%.40s", name)
			key := listIndex.ReplaceAllString(join(p.path, name), "")
			x.faultAt(offset, fmt.Sprintf("unknown key %q%s", key, suggestion(name, known)))
		}
		p = next
	}
	return p, offset
}

func (x indexer) openTable(root place, node *unstable.Node) place {
	p, offset := x.follow(root, node.Key())
	if p.kind == nil {
		return p
	}
	if !x.has(p.path) {
		x.note(p.path, offset)
	}
	if isList := p.kind.Kind() == reflect.Slice; isList && node.Kind == unstable.ArrayTable {
		x.lengths[p.path]++
		p = p.entry(x.lengths[p.path] - 1)
		x.note(p.path, offset)
		justTooLong := x.lengths[listOf(p.path)] == maxListLength+1
		x.require(!justTooLong, p.path, fmt.Sprintf("has more than %d entries", maxListLength))
	} else if node.Kind == unstable.ArrayTable {
		x.wrongType(p, offset, tomltext.Value{Kind: unstable.Array})
		return place{}
	}
	if p.kind.Kind() != reflect.Struct {
		x.wrongType(p, offset, tomltext.Value{Kind: unstable.InlineTable})
		return place{}
	}
	return p
}

func (x indexer) keyValue(table place, node *unstable.Node) {
	p, offset := x.follow(table, node.Key())
	if p.kind == nil {
		return
	}
	if first, given := x.spots[p.path]; given && len(x.faults) < maxFaults {
		x.note(p.path, offset)
		x.fault(p.path, fmt.Sprintf("is given twice: it is also on line %d", first.line()))
		return
	}
	x.value(p, node.Value(), offset)
}

func (x indexer) value(p place, node *unstable.Node, offset int) {
	x.note(p.path, max(offset, int(node.Raw.Offset)))
	switch want := p.kind.Kind(); {
	case want == reflect.Bool && node.Kind == unstable.Bool:
	case want == reflect.Int32 && node.Kind == unstable.Integer:
		least, most := p.limits()
		number, err := strconv.ParseInt(string(node.Data), 0, 32)
		inRange := err == nil && number >= least && number <= most
		x.require(inRange, p.path, fmt.Sprintf("is %.20s, and must be from %d to %d", node.Data, least, most))
	case want == reflect.String && node.Kind == unstable.String:
		x.checkText(p, string(node.Data))
	case want == reflect.Struct && node.Kind == unstable.InlineTable:
		for children := node.Children(); children.Next(); {
			x.keyValue(p, children.Node())
		}
	case want == reflect.Slice && node.Kind == unstable.Array:
		for i, children := 0, node.Children(); children.Next() && i <= maxListLength; i++ {
			x.require(i < maxListLength, p.path, fmt.Sprintf("has more than %d entries", maxListLength))
			x.value(p.entry(i), children.Node(), offset)
		}
	default:
		x.wrongType(p, max(offset, int(node.Raw.Offset)), tomltext.ValueOf(node))
	}
}

func (x indexer) wrongType(p place, offset int, found tomltext.Value) {
	if len(x.faults) < maxFaults {
		x.note(p.path, offset)
		x.fault(p.path, "must be "+p.expected()+found.InPlaceOf(tomltext.KindOf(p.kind)))
	}
}

func (x indexer) checkText(p place, text string) {
	limit := maxTextLength
	switch p.tag.Get("text") {
	case "block":
		return
	case "name", "title":
		limit = maxNameLength
	}
	x.texts = append(x.texts, keyedText{p.path, text, p.tag.Get("text") == "name"})
	trimmed := strings.TrimSpace(text)
	// An accent that is typed apart from its letter does not make a name longer.
	length := min(utf8.RuneCountInString(trimmed), utf8.RuneCountInString(norm.NFC.String(trimmed)))
	x.require(length <= limit, p.path, fmt.Sprintf("is longer than %d characters", limit))
	if at := strings.IndexFunc(text, isUnprintable); at >= 0 {
		x.fault(p.path, "has "+unprintable([]rune(text[at:])[0]))
	}
	x.require(!strings.ContainsRune(text, utf8.RuneError), p.path, "is not UTF-8 text: save the file as UTF-8")
}

// unprintable names a character that no text may have, and says what to do about it.
func unprintable(r rune) string {
	lookalike, is := pasted.Of(r)
	switch {
	case r == '\t':
		return "a tab: type a space instead"
	case r == '\n' || lookalike.Plain == "\n":
		return "a line break: keep it on one line"
	case is:
		return lookalike.Advice()
	}
	return fmt.Sprintf("a control character (%U): delete it", r)
}

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func entryPath(list string, index int) string { return fmt.Sprintf("%s[%d]", list, index) }

func listOf(entry string) string { return entry[:strings.LastIndexByte(entry, '[')] }

func keyOf(field reflect.StructField) (key string, required bool) {
	return strings.CutSuffix(field.Tag.Get("toml"), ",required")
}

// field returns the place of a table's key, or else the keys that the table has.
func (p place) field(name string) (found place, known []string) {
	for field := range p.kind.Fields() {
		key, _ := keyOf(field)
		if key == "-" {
			continue
		}
		if key == name {
			return place{join(p.path, key), field.Type, field.Tag}, nil
		}
		known = append(known, key)
	}
	return place{}, known
}

func (p place) entry(index int) place { return place{entryPath(p.path, index), p.kind.Elem(), p.tag} }

func (p place) limits() (least, most int64) {
	low, high, _ := strings.Cut(p.tag.Get("range"), ",")
	least, _ = strconv.ParseInt(low, 10, 32)
	most, _ = strconv.ParseInt(high, 10, 32)
	return least, most
}

func (p place) expected() string {
	key := listIndex.ReplaceAllString(p.path, "")
	switch kind := p.kind.Kind(); {
	case kind == reflect.Struct:
		return fmt.Sprintf("a table, as in [%s] or { key = value }", key)
	case kind != reflect.Slice:
		return tomltext.Noun(tomltext.KindOf(p.kind))
	case p.kind.Elem().Kind() == reflect.Struct:
		return fmt.Sprintf("a list of tables, as in [[%s]]", key)
	case p.kind.Elem().Kind() == reflect.Int32:
		return "a list, as in [1, 2]"
	}
	return `a list, as in ["one", "two"]`
}

// tidy puts decoded names in one form, and reports required keys that are
// missing or blank.
func (d *document) tidy(path string, value reflect.Value, tag reflect.StructTag) {
	switch value.Kind() {
	case reflect.String:
		if style := tag.Get("text"); style == "name" {
			value.SetString(normalName(value.String()))
		} else if style != "block" {
			value.SetString(strings.TrimSpace(value.String()))
		}
	case reflect.Slice:
		for i := range value.Len() {
			d.tidy(entryPath(path, i), value.Index(i), tag)
		}
	case reflect.Struct:
		for field, content := range value.Fields() {
			key, required := keyOf(field)
			key = join(path, key)
			if d.has(key) {
				d.tidy(key, content, field.Tag)
			}
			blank := (content.Kind() == reflect.String || content.Kind() == reflect.Slice) && content.Len() == 0
			d.require(!required || d.has(key) && !blank, key, "is missing or empty")
		}
	default:
	}
}
