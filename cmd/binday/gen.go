package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
)

type genCommand struct {
	Algo string `default:"rooms" enum:"rooms,walker" help:"The generator: rooms joined by corridors, or a cave dug by a walker."`
	Size size   `default:"80x50" help:"Width x height in tiles, up to ${maxSide} a side."`
	seedFlag
	Rooms  *int    `placeholder:"N" help:"How many rooms. Follows the map's area if left out."`
	Format *string `enum:"text" placeholder:"F" help:"The format to write: ${enum}."`
	Output string  `short:"o" placeholder:"FILE" help:"Write to a file instead of standard output."`
}

func (c *genCommand) Help() string {
	return `In a text map, space is stone, # wall, . floor, + door, > ladder, @ the start and * a spawn point.

Examples:

    binday gen --algo walker --size 60x30 --seed 7
    binday gen -o floor.txt && binday --map floor.txt`
}

type size struct{ width, height int }

// UnmarshalText refuses zero, which the generators would take as their default.
func (s *size) UnmarshalText(text []byte) error {
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	var badWidth, badHeight error
	s.width, badWidth = strconv.Atoi(strings.TrimSpace(width))
	s.height, badHeight = strconv.Atoi(strings.TrimSpace(height))
	if badWidth != nil || badHeight != nil || s.width < 1 || s.height < 1 {
		return fmt.Errorf("%.40q is not a size such as 80x50: the smallest is 9x9 for rooms and 5x5 for walker, and the largest %[2]dx%[2]d", text, dungeon.MaxSide)
	}
	return nil
}

func (c *genCommand) Run(std streams) error {
	otherFormats := []string{".json", ".png", ".gif", ".tmx", ".tmj", ".tscn"}
	if extension := strings.ToLower(filepath.Ext(c.Output)); c.Format == nil && slices.Contains(otherFormats, extension) {
		return fmt.Errorf("gen writes only text, not %s: choose another name, or add --format text", extension)
	}
	seed, rooms := c.seed(), 0
	if c.Rooms != nil {
		if rooms = *c.Rooms; rooms < 1 {
			return fmt.Errorf("--rooms is %d, and must be at least 1", rooms)
		}
	}
	level, err := c.generate(seed, rooms)
	if err != nil {
		return err
	}
	if c.Seed == nil {
		_, _ = fmt.Fprintln(std.err, "seed", seed)
	}
	if len(level.Rooms) < rooms {
		_, _ = fmt.Fprintf(std.err, "warning: only %d of the %d rooms fit in %dx%d\n", len(level.Rooms), rooms, c.Size.width, c.Size.height)
	}
	var text bytes.Buffer
	if err := mapfile.WriteText(&text, level, mapfile.TextOptions{}); err != nil {
		return err
	}
	if c.Output == "" || c.Output == "-" {
		_, err = text.WriteTo(std.out)
		return err
	}
	if err := writeFile(c.Output, &text); err != nil {
		return fmt.Errorf("cannot write %s: %w", c.Output, err)
	}
	return nil
}

func (c *genCommand) generate(seed uint64, rooms int) (*dungeon.Map, error) {
	if c.Algo == "walker" {
		return dungeon.Walker(dungeon.WalkerOptions{Width: c.Size.width, Height: c.Size.height, Seed: seed, Rooms: rooms})
	}
	return dungeon.Rooms(dungeon.RoomsOptions{Width: c.Size.width, Height: c.Size.height, Seed: seed, Rooms: rooms})
}

// writeFile replaces a file whole or not at all. It writes through a link or to
// a device, which must not be replaced.
func writeFile(path string, content *bytes.Buffer) error {
	const mode = 0o666 // less the user's umask
	info, err := os.Lstat(path)
	switch {
	case err == nil && info.Mode().IsRegular():
		return atomic.WriteFile(path, content)
	case !errors.Is(err, fs.ErrNotExist):
		return os.WriteFile(path, content.Bytes(), mode)
	}
	if err = os.WriteFile(path, content.Bytes(), mode); err != nil {
		_ = os.Remove(path) // there may be nothing to remove
	}
	return err
}
