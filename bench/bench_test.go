package main

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	smallMap      = "type octile\nheight 2\nwidth 3\nmap\n.G@\n...\n"
	smallScenario = "version 1\n0\tsmall map.map\t3\t2\t0\t0\t2\t1\t2.41\n"
)

func runOn(t *testing.T, mapText, scenario string) (string, error) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"small map.map": mapText, "small map.map.scen": scenario} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	err := run([]string{"-quick", "-only", "path", "-maps", dir}, &out)
	return out.String(), err
}

func TestLineEndsDoNotMatter(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\n\n", "\r\n\r\n"} {
		restyle := func(text string) string { return strings.ReplaceAll(strings.TrimSpace(text), "\n", end) }
		out, err := runOn(t, restyle(smallMap), restyle(smallScenario))
		if err != nil || !strings.Contains(out, "Matched 1 published") || strings.Contains(out, "sight8") {
			t.Errorf("with %q: %v\n%s", end, err, out)
		}
	}
}

func TestBadFilesAreExplained(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{smallMap, "", "small map.map: want four header lines"},
		{"height 2", "height -2", "line 2: want height"},
		{"width 3", "width 2000000000", "is past"},
		{"height 2", "height 3", "2 rows, but the height is 3"},
		{".G@", ".G", "line 5: 2 tiles"},
		{".G@", ".Gé", "line 5: tile 'é'"},
		{"version 1\n", "", "small map.map.scen: want a version line"},
		{"\t2\t1\t2.41", "", "line 2: 7 fields"},
		{"\t3\t", "\tx\t", `"x" is not a whole number`},
		{"\t3\t", "\t4\t", "but the map is 3x2"},
		{"\t2\t1\t", "\t2\t0\t", "blocked or off the map"},
		{"2.41", "NaN", "not a length"},
		{"2.41", "2.43", "length 2.414, but 2.430 is published"},
		{"...", ".@.", "length +Inf"},
	} {
		_, err := runOn(t, strings.Replace(smallMap, c.old, c.new, 1), strings.Replace(smallScenario, c.old, c.new, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q for %q: got %v, want %q", c.new, c.old, err, c.want)
		}
	}
}

func TestBadArgumentsAreExplained(t *testing.T) {
	for want, args := range map[string][]string{
		"matches none of path4": {"-only", "nothing"},
		"no .map files":         {"-maps", t.TempDir()},
		"unexpected argument":   {"folder"},
	} {
		if err := run(args, &strings.Builder{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", args, err, want)
		}
	}
}

func TestEveryWorkRunsOnGeneratedDungeons(t *testing.T) {
	var out strings.Builder
	if err := run([]string{"-quick"}, &out); err != nil {
		t.Fatal(err)
	}
	for _, w := range works() {
		if !strings.Contains(out.String(), w.title) {
			t.Errorf("no table for %s in:\n%s", w.name, &out)
		}
	}
}

func TestTheMeanIsOverTheHeadlineMaps(t *testing.T) {
	mean := geometricMean([]result{{"arena", 9, 9}, {"den312d", 1, 2}, {"den520d", 1, 4}, {"brc202d", 1, 8}})
	if math.Abs(mean.gruid/mean.ours-4) > 1e-9 {
		t.Errorf("got %v, want a ratio of 4", mean)
	}
}
