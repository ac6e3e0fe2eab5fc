package main

import (
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestTheTerminalFlagNeedsATerminal(t *testing.T) {
	if out, messages, status := command("", "--terminal"); status != failed || out != "" || !strings.Contains(messages, "needs a terminal") {
		t.Errorf("status %d: %s%s", status, out, messages)
	}
}

func TestNoCommandPassesOnAnEscape(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a file's name cannot hold control characters")
	}
	const escape = "\x1b]0;x\a\u009b2J\x7f\r"
	folder := filepath.Join(t.TempDir(), escape)
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	file := func(name, text string) string {
		path := filepath.Join(folder, name+escape)
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return path
	}
	classic, _, _ := command("", "campaign", "show", "classic")
	good, junk, recorded, missing := file("good", classic), file("junk", escape), filepath.Join(folder, "a.run"), filepath.Join(folder, "no", escape)
	for _, args := range [][]string{
		{escape}, {"--" + escape}, {"-" + escape}, {"--campaign", escape}, {"--difficulty", escape}, {"--cycle", escape}, {"--map", junk}, {"--map", missing},
		{"--terminal", "--map", file("shut", "@#>")},
		{"pipe", "--seed", escape, "--campaign", good, "--record", recorded}, {"pipe", "--record", recorded}, {"pipe", "--resume", recorded}, {"pipe", "--resume", junk},
		{"pipe", "--map", file("json", `{"version":1,"\u001b[2J":1}`)},
		{"convert", missing}, {"convert", file("tmj", strings.ReplaceAll(`{"width":1,"height":1,"tilewidth":1,"tileheight":1,
			"layers":[{"type":"objectgroup","name":"X","visible":false,"objects":[{"type":"X"},{"name":"X"}]}]}`, "X", `\u001b[2J`))},
		{"replay", "--verify", recorded}, {"replay", junk}, {"replay", missing},
		{"movie", recorded, "-o", missing + ".png"}, {"movie", recorded, "-o", escape}, {"movie", recorded, "-o", recorded},
		{"campaign", "show", escape}, {"campaign", "check", good}, {"campaign", "check", junk},
		{"campaign", "check", file("key", "version = 1\n\"\\u001b[2J\" = 1")},
		{"campaign", "check", file("title", strings.Replace(classic, `"Classic"`, `"\u001b[2J"`, 1))},
		{"chute", "--check", file("stage", "@...>\n#####")}, {"chute", "--check", junk},
		{"gen", "--seed", escape, "--format", "json"}, {"gen", "-o", missing}, {"gen", "--algo", escape}, {"gen", "--size", escape}, {"gen", "--format", escape},
		{"gen", "--format", "tmx", "--tileset", escape}, {"gen", "--format", "tmj", "--tileset", escape},
		{"gen", "--format", "godot3", "--tileset", escape}, {"gen", "--format", "godot4", "--tileset", escape},
	} {
		out, messages, _ := command(escape+"\nwait\n", args...)
		if args[0] == "movie" {
			messages = strings.ReplaceAll(messages, "\rfilming", "") // the progress bar's own
		}
		all := out + messages
		if at := strings.IndexFunc(all, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }); all == "" || at >= 0 || !utf8.ValidString(all) {
			t.Errorf("%q wrote %.200q", args, all[max(0, at-60):])
		}
	}
}

func TestTheVersionTellsTheBuild(t *testing.T) {
	stamped := &debug.BuildInfo{Main: debug.Module{Version: "v0.3.0+dirty"}, Settings: []debug.BuildSetting{
		{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.time", Value: "2026-01-31T09:00:00Z"}, {Key: "vcs.modified", Value: "true"},
	}}
	for want, got := range map[string]string{
		"binday 1.0.0 (commit 0123456789ab, 2026-01-31, modified, go": describeBuild("1.0.0", stamped),
		"binday 0.3.0+dirty (commit ":                                 describeBuild("", stamped),
		"binday devel (go":                                            describeBuild("", &debug.BuildInfo{Main: debug.Module{Version: "(devel)"}}),
	} {
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
