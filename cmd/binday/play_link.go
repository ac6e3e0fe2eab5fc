package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/ui/screen"
)

// withLinkFlag lets a link stand by itself where play's flags may start, or after a host's flag.
func withLinkFlag(args []string) []string {
	isBefore := func(arg string) bool { return arg == "play" || arg == "--terminal" || arg == "--describe" }
	at := slices.IndexFunc(args, func(arg string) bool { return !isBefore(arg) })
	if at < 0 || strings.HasPrefix(args[at], "-") || !runlink.IsLink(args[at]) {
		return args
	}
	return slices.Insert(slices.Clone(args), at, "--link")
}

// openLink refuses a bad link before any window opens.
func (c *playCommand) openLink(std streams, line *kong.Context) error {
	saysMore := func(part *kong.Path) bool {
		return part.Flag != nil && part.Flag.Name != "link" && !slices.Contains(part.Flag.Xor, "host")
	}
	if slices.ContainsFunc(line.Path, saysMore) {
		return errors.New("a link says what to play, so it goes only with --terminal or --describe")
	}
	link, err := readLink(*c.Link)
	if err != nil {
		return err
	}
	if link.Run != nil {
		return c.openShared(*c.Link, std)
	}
	return c.open(following(link), std)
}

// openShared opens a link to a run, over the usual title screen.
func (f hostFlag) openShared(text string, std streams) error {
	bare, err := runlink.ReadQuery("")
	if err != nil {
		return err
	}
	config := following(bare)
	config.Link = text
	return f.open(config, std)
}

func following(link runlink.Link) (config screen.Config) {
	config.Setup.Seed = play.RandomSeed()
	config.Follow(link)
	return config
}

func readLink(text string) (runlink.Link, error) {
	if !runlink.IsLink(text) {
		return runlink.Link{}, errors.New("that is not a link; for a seed, use --seed")
	}
	link, err := runlink.Read(text)
	if err != nil {
		return link, fmt.Errorf("the link cannot be opened: %w", err)
	}
	return link, nil
}
