package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/ui/input"
)

// Text returns the file for some settings. A binding that is still the default is a
// comment, so that it follows the game's.
func (s Settings) Text() []byte {
	const heading = "# Bin Day's settings. The game rewrites this file when one is changed in play."
	text := fmt.Appendf(nil, "%s\nversion = %d\n", heading, version)
	for _, o := range Options {
		switch {
		case o.Late && !*o.Switch(&s):
			text = fmt.Appendf(text, "\n# %s\n# %s = false\n", o.About, o.Name)
		case o.Switch != nil:
			text = fmt.Appendf(text, "\n# %s\n%s = %t\n", o.About, o.Name, *o.Switch(&s))
		default:
			text = fmt.Appendf(text, "\n# %s From %d to %d.\n%s = %d\n", o.About, o.Least, o.Most, o.Name, *o.Number(&s))
		}
	}
	usual := input.Defaults()
	for _, t := range tables {
		text = fmt.Appendf(text, "\n# %s\n[%s]\n", t.about, t.name)
		for i, names := range s.Bindings.Of(t.device) {
			if slices.Equal(names, usual.Of(t.device)[i]) {
				text = append(text, "# "...)
			}
			var quoted []string
			for _, name := range names {
				quoted = append(quoted, strconv.Quote(name)) // for printable ASCII, Go's quoting is TOML's
			}
			text = fmt.Appendf(text, "%s = [%s]\n", input.Functions[i].Name, strings.Join(quoted, ", "))
		}
	}
	return text
}
