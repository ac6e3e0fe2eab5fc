package settings

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/ui/input"
)

// Text returns a new file for some settings. A binding that is still the default is a
// comment, so that it follows the game's.
func (s Settings) Text() []byte {
	const heading = "# Bin Day's settings. A change that is made in play leaves your comments alone."
	text := fmt.Appendf(nil, "%s\nversion = %d\n", heading, version)
	for _, o := range Options {
		switch {
		case o.isLeftOut(&s):
			text = fmt.Appendf(text, "\n# %s\n# %s = false\n", o.About, o.Name)
		case o.Switch != nil:
			text = fmt.Appendf(text, "\n# %s\n%s = %s\n", o.About, o.Name, o.valueIn(&s))
		default:
			text = fmt.Appendf(text, "\n# %s From %d to %d.\n%s = %s\n", o.About, o.Least, o.Most, o.Name, o.valueIn(&s))
		}
	}
	usual := input.Defaults()
	for _, t := range tables {
		text = fmt.Appendf(text, "\n# %s\n[%s]\n", t.about, t.name)
		for i, names := range s.Bindings.Of(t.device) {
			if slices.Equal(names, usual.Of(t.device)[i]) {
				text = append(text, "# "...)
			}
			text = fmt.Appendf(text, "%s = %s\n", input.Functions[i].Name, listOf(names))
		}
	}
	return text
}

// Over returns a file with the least change that makes it read as some settings, with no conflict.
// Its comments, order, blank lines, line ends and encoding stay. One that is blank or cannot be
// read is replaced.
func (s Settings) Over(file []byte) ([]byte, error) {
	before, conflicts, err := Read(file)
	if err != nil || len(bytes.TrimSpace(file)) == 0 {
		file, before = s.Text(), s
	}
	d, err := draftOf(file)
	if err != nil {
		return nil, err
	}
	if !d.has("version") {
		d.insert(0, line{key: "version", code: fmt.Sprintf("version = %d", version)})
	}
	for _, o := range Options {
		switch value := o.valueIn(&s); {
		case value == o.valueIn(&before):
		case o.isLeftOut(&s):
			d.remove(o.Name)
		default:
			d.set(o.Name, value)
		}
	}
	for _, t := range tables {
		layout := s.Bindings.Of(t.device)
		if conflicts != nil || !slices.EqualFunc(layout[:], before.Bindings.Of(t.device)[:], slices.Equal) {
			d.bind(t, layout)
		}
	}
	return d.withDefaultsKept(&s.Bindings)
}

// bind makes a table's lines say just what a layout does, which settles any conflict among them.
func (d *draft) bind(t table, layout *input.Layout) {
	usual := input.Defaults()
	for i, names := range layout {
		switch written, has := d.bindings[t.key(i)]; {
		case has && slices.Equal(written, names):
		case slices.Equal(names, usual.Of(t.device)[i]):
			d.remove(t.key(i))
		default:
			d.set(t.key(i), listOf(names))
		}
	}
}

// withDefaultsKept returns the file, having written out any default that would give way to its lines.
func (d *draft) withDefaultsKept(bindings *input.Bindings) ([]byte, error) {
	read, _, err := Read(d.file())
	if err != nil {
		return nil, err
	}
	for _, t := range tables {
		for i, names := range bindings.Of(t.device) {
			if !slices.Equal(names, read.Bindings.Of(t.device)[i]) {
				d.set(t.key(i), listOf(names))
			}
		}
	}
	file := d.file()
	if len(file) > MaxBytes {
		return nil, errTooLarge
	}
	return file, nil
}

func (t table) key(function int) string { return t.name + "." + input.Functions[function].Name }

func (o Option) isLeftOut(s *Settings) bool { return o.Late && !*o.Switch(s) }

func (o Option) valueIn(s *Settings) string {
	if o.Switch != nil {
		return strconv.FormatBool(*o.Switch(s))
	}
	return strconv.Itoa(*o.Number(s))
}

func listOf(names []string) string {
	var quoted []string
	for _, name := range names {
		quoted = append(quoted, strconv.Quote(name)) // for printable ASCII, Go's quoting is TOML's
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
