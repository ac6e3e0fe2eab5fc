package settings

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// line is one of a file, byte for byte.
type line struct {
	// comment has the spaces before its #.
	code, comment, end string
	// table is the one that it is in, with a dot after it, and key is that of the entry that it is part of.
	table, key string
	// unended says that it was the last, and had no end. It has one in case another comes to follow it.
	unended bool
}

// draft is a readable file that is being changed, a line at a time.
type draft struct {
	lines []line
	// bindings are the names on the file's lines as it came, before any conflict is settled.
	bindings map[string][]string
	mark     string
	encoding encoding.Encoding
}

// encodings are by their byte order marks. UTF-8 is not decoded, so that a comment in some
// other encoding stays as it is.
var encodings = map[string]encoding.Encoding{
	"\xef\xbb\xbf": encoding.Nop,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

var wholeLine = regexp.MustCompile(`([^\r\n]*)(\r\n|\r|\n)|([^\r\n]+)`)

func draftOf(file []byte) (*draft, error) {
	parsed, err := parse(file)
	if err != nil {
		return nil, err
	}
	d := &draft{bindings: map[string][]string{}, encoding: encoding.Nop}
	for mark, marked := range encodings {
		if bytes.HasPrefix(file, []byte(mark)) {
			d.mark, d.encoding = mark, marked
		}
	}
	text, _ := d.encoding.NewDecoder().String(string(file[len(d.mark):])) // what cannot be decoded is replaced
	d.split(text, parsed)
	for _, e := range parsed.entries {
		for i := e.line - 1; i < e.lastLine; i++ {
			d.lines[i].key = e.key
		}
		if b, err := e.binding(); err == nil {
			d.bindings[e.key] = b.names
		}
	}
	return d, nil
}

func (d *draft) split(text string, parsed syntax) {
	unquoted, table := bytes.Split(parsed.unquoted, newline), ""
	for i, parts := range wholeLine.FindAllStringSubmatch(text, -1) {
		table = cmp.Or(parsed.headings[i+1], table)
		l := line{code: parts[1] + parts[3], end: parts[2], table: table}
		if before, _, found := bytes.Cut(unquoted[i], []byte("#")); found {
			at := len(bytes.TrimRight(before, " \t"))
			l.code, l.comment = l.code[:at], l.code[at:]
		}
		if l.unended = l.end == ""; l.unended {
			l.end = d.endBefore(i)
		}
		d.lines = append(d.lines, l)
	}
}

// endBefore returns the line end for a new line.
func (d *draft) endBefore(index int) string {
	if len(d.lines) == 0 {
		return "\n"
	}
	return d.lines[max(0, index-1)].end
}

func (d *draft) file() []byte {
	var text []byte
	for i, l := range d.lines {
		text = append(text, l.code+l.comment...)
		if !l.unended || i < len(d.lines)-1 {
			text = append(text, l.end...)
		}
	}
	text, _ = d.encoding.NewEncoder().Bytes(text) // it was decoded from the same
	return append([]byte(d.mark), text...)
}

func (d *draft) find(key string) int {
	return slices.IndexFunc(d.lines, func(l line) bool { return l.key == key })
}

func (d *draft) has(key string) bool { return d.find(key) >= 0 }

func (d *draft) last(matches func(line) bool) int {
	for i, l := range slices.Backward(d.lines) {
		if matches(l) {
			return i
		}
	}
	return -1
}

func (d *draft) insert(index int, l line) {
	l.end = d.endBefore(index)
	d.lines = slices.Insert(d.lines, index, l)
}

// remove takes out an entry, and leaves its comments and any blank lines within it.
func (d *draft) remove(key string) {
	var kept []line
	for _, l := range d.lines {
		if bare := strings.TrimLeft(l.code, " \t"); l.key == key && bare != "" {
			if l.comment == "" {
				continue
			}
			l.code, l.comment = "", strings.TrimSuffix(l.code, bare)+strings.TrimLeft(l.comment, " \t")
		}
		if l.key == key {
			l.key = ""
		}
		kept = append(kept, l)
	}
	d.lines = kept
}

// set puts a value on the first line of its entry, whose key stays as it is spelt.
func (d *draft) set(key, value string) {
	index := d.find(key)
	if index < 0 {
		d.add(key, value)
		return
	}
	first := &d.lines[index]
	_, old, _ := strings.Cut(first.code, "=")
	old = strings.TrimLeft(old, " \t")
	first.code, first.key = strings.TrimSuffix(first.code, old)+value, ""
	d.remove(key)
	d.lines[index].key = key
}

// add puts an entry under a comment that shows it, or else after the others of its table.
func (d *draft) add(key, value string) {
	table := key[:strings.IndexByte(key, '.')+1]
	name := key[len(table):]
	isShown := func(l line) bool {
		shown, _, isPair := strings.Cut(strings.TrimLeft(l.comment, "# \t"), "=")
		return l.table == table && l.code == "" && l.key == "" && isPair && strings.TrimSpace(shown) == name
	}
	isOfTable := func(l line) bool { return l.table == table && strings.TrimSpace(l.code) != "" }
	isDotted := func(l line) bool { return l.table == "" && strings.HasPrefix(l.key, table) }
	for _, matches := range [...]func(line) bool{isShown, isOfTable, isDotted} {
		if index := d.last(matches); index >= 0 {
			within := d.lines[index].table
			d.insert(index+1, line{code: strings.TrimPrefix(key, within) + " = " + value, table: within, key: key})
			return
		}
	}
	for _, l := range [...]line{{}, {code: "[" + strings.TrimSuffix(table, ".") + "]"}, {code: name + " = " + value, key: key}} {
		l.table = table
		d.insert(len(d.lines), l)
	}
}
