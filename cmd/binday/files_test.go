package main

import (
	"maps"
	"os"
	"strings"
	"testing"
)

func TestNoCommandOverwritesARun(t *testing.T) {
	t.Chdir(t.TempDir())
	command("wait\n", "pipe", "--campaign", "classic", "--seed", "1", "--record", "1.run")
	run := filesHere()["1.run"]
	saveFiles(t, map[string]string{"keep.png": run, "a.tiles.png": run, "floor.txt": "@.>"})
	before := filesHere()
	for _, line := range []string{
		"gen --format text -o 1.run", "gen -o keep.png", "gen -o a.tmx", "convert floor.txt -o keep.png", "convert floor.txt -o a.tmj",
		"movie 1.run -o keep.png", "sim --runs 1 --chart keep.png", "sim --runs 1 --seed 1 --record-dir .",
		"pipe --record keep.png", "pipe --resume 1.run --rescue keep.png",
	} {
		out, messages, status := command("", strings.Fields(line)...)
		if status != failed || out != "" || !strings.Contains(messages, "never overwritten") || !maps.Equal(filesHere(), before) {
			t.Errorf("%s: status %d, messages %q, files %.20q", line, status, messages, filesHere())
		}
	}
}

func TestEveryCommandKeepsALinkAndAModeAndShowsNoBarInAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	command("wait\n", "pipe", "--campaign", "classic", "--seed", "1", "--record", "1.run")
	saveFiles(t, map[string]string{"floor.txt": "@.>"})
	for line, link := range map[string]string{
		"gen --seed 1 -o a.txt": "a.txt", "gen --seed 1 -o b.tmx": "b.tiles.png", "convert floor.txt -o c.json": "c.json",
		"movie 1.run -o d.gif": "d.gif", "sim --campaign classic --bot brawler --runs 1 --seed 1 --chart e.png": "e.png",
	} {
		private := "private " + link
		if err := os.WriteFile(private, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Symlink(private, link); err != nil {
			t.Skip("links cannot be made here:", err)
		}
		before, _ := os.Stat(private)
		if _, messages, status := command("", strings.Fields(line)...); status != 0 || messages != "" {
			t.Fatalf("%s: status %d, messages %q", line, status, messages)
		}
		leadsTo, _ := os.Readlink(link)
		if after, err := os.Stat(private); err != nil || leadsTo != private || after.Mode() != before.Mode() || after.Size() == 0 {
			t.Errorf("%s: the link leads to %q, which is %v: %v", line, leadsTo, after, err)
		}
	}
}
