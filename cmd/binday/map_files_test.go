package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
)

const modWithNoGlyph = `extends = "classic"
enemies = [{ name = "zombie", sprite = "paper", hp = 2, brain = "warrior", damage = 1 }]`

func TestAnEnemyWithNoGlyphCanBePlacedInTiledAndPlayed(t *testing.T) {
	t.Chdir(t.TempDir())
	saveFiles(t, map[string]string{
		"mod.toml":   modWithNoGlyph,
		"named.tmx":  drawn("....", "start 0 0", "Zombie 3 0"),
		"letter.tmx": drawn("....", "start 0 0", "z 3 0"),
	})
	generated(t, "--campaign mod.toml -o a.tmx")
	if !strings.Contains(filesHere()["a.tmx"], `type="zombie"`) {
		t.Error("an export has no class for it")
	}
	out, messages, _ := command("wait\n", strings.Fields("pipe --campaign mod.toml --map named.tmx --record a.run")...)
	if !strings.Contains(out, `"kind":"zombie","x":3,"y":0`) {
		t.Fatal(out, messages)
	}
	mustRun(t, "replay", "--verify", "a.run")
	_, messages, _ = command("", strings.Fields("pipe --campaign mod.toml --map letter.tmx")...)
	if !strings.Contains(messages, `the class "z", which the campaign lacks`) {
		t.Errorf("a vault's letter is taken for the glyph that it is lent: %s", messages)
	}
}

func TestAMapsTilesetsAndTemplatesAreWatchedEvenIfOneIsMissing(t *testing.T) {
	t.Chdir(t.TempDir())
	text := strings.Replace(drawn(".."), "<layer", `<tileset firstgid="9" source="more.tsx"/>
		<objectgroup><object template="start.tx"/></objectgroup><layer`, 1)
	saveFiles(t, map[string]string{"a.tmx": text, "more.tsx": "<tileset/>"})
	c := playCommand{}
	c.Campaign, c.Difficulty, c.Map = campaign.Default, campaign.Normal, new("a.tmx")
	for _, isMissing := range []bool{true, false} {
		mod, err := c.readMod()
		if (err != nil) != isMissing || !slices.Equal(mod.Files, []string{"a.tmx", "more.tsx", "start.tx"}) {
			t.Errorf("got %q and %v", mod.Files, err)
		}
		saveFiles(t, map[string]string{"start.tx": `<template><object type="start"/></template>`})
	}
}

func TestAVaultMayBeInAnyFormat(t *testing.T) {
	t.Chdir(t.TempDir())
	saveFiles(t, map[string]string{"a.txt": " ... \n.#a#.\n ... \n", "a.tmx": drawn("-...- .#.#. -...-", "archer 2 1")})
	converted(t, "a.tmx -o a.json")
	want := generated(t, "--vault a.txt")
	for _, name := range []string{"a.tmx", "a.json"} {
		if got := generated(t, "--vault "+name); got != want {
			t.Errorf("%s gives\n%s\nwant\n%s", name, got, want)
		}
		if !strings.Contains(generated(t, "--format json --vault "+name), `"kind":"archer"`) {
			t.Errorf("%s loses its object's class", name)
		}
	}
}

func TestAMapWithLocksIsRefusedForThemInEveryFormat(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.txt", "a.json", "a.tmx", "a.tmj"} {
		generated(t, "--size 40x30 --locks 1 -o "+name)
		if _, messages, status := command("", "pipe", "--map", name); status != failed || !strings.Contains(messages, "the game plays no locks") {
			t.Errorf("%s: status %d, messages %q", name, status, messages)
		}
	}
}
