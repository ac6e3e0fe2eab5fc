package campaign

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/binday-game/binday/mapfile"
)

// Default is the campaign played when none is named.
const Default = "classic"

//go:embed builtin/*.toml
var builtin embed.FS

// Names lists the built-in campaigns.
func Names() []string {
	names, _ := fs.Glob(builtin, "builtin/*.toml") // the pattern is well formed
	for i, file := range names {
		names[i] = strings.TrimSuffix(path.Base(file), ".toml")
	}
	return names
}

// Builtin loads a built-in campaign by its name, in any letter case.
func Builtin(name string) (*Campaign, error) {
	data, err := builtin.ReadFile("builtin/" + strings.ToLower(strings.TrimSpace(name)) + ".toml")
	if err != nil {
		return nil, fmt.Errorf("unknown campaign %q: the campaigns are %s", name, strings.Join(Names(), ", "))
	}
	c, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("campaign %q: %w", name, err)
	}
	return c, nil
}

func parse(data []byte) (*Campaign, error) {
	c := &Campaign{}
	if err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(c); err != nil {
		return nil, err
	}
	return c, c.validate()
}

// Legend returns the campaign's glyphs for text maps. An object's kind is an
// enemy's name, or an item's [LabelledName].
func (c *Campaign) Legend() mapfile.Legend {
	legend := mapfile.Legend{}
	for _, enemy := range c.Enemies {
		legend[rune(enemy.Glyph[0])] = enemy.Name
	}
	for _, item := range c.Items {
		for _, look := range item.Looks() {
			legend[rune(look.Glyph[0])] = LabelledName(item.Name, look.Name)
		}
	}
	return legend
}
