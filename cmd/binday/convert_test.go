package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/toolkit/recipe"
)

func saveFiles(t *testing.T, files map[string]string) {
	t.Helper()
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// converted runs convert, and returns its output and its warnings.
func converted(t *testing.T, arguments string) (out, warnings string) {
	t.Helper()
	out, warnings, status := command("", strings.Fields("convert "+arguments)...)
	if status != 0 {
		t.Fatalf("%s: %s", arguments, warnings)
	}
	return out, warnings
}

// drawn returns a TMX map. In the rows, # is a tile that collides, . one that does not,
// - an empty cell, and = a tile of the class "platform". An object is "CLASS X Y".
func drawn(rows string, objects ...string) string {
	lines := strings.Fields(rows)
	cells := strings.NewReplacer("#", "1,", ".", "2,", "=", "3,", "-", "0,").Replace(rows)
	var placed []byte
	for _, object := range objects {
		var class string
		var x, y int
		_, _ = fmt.Sscan(object, &class, &x, &y)
		placed = fmt.Appendf(placed, `<object class=%q x="%d" y="%d" width="8" height="8"/>`, strings.ReplaceAll(class, "_", " "), x*8, y*8)
	}
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%d" tilewidth="8" tileheight="8">
		<tileset firstgid="1"><tile id="0"><objectgroup><object/></objectgroup></tile><tile id="2" type="platform"/></tileset>
		<layer name="all"><data encoding="csv">%s</data></layer><objectgroup>%s</objectgroup></map>`, len(lines[0]), len(lines), cells, placed)
}

func TestConvertWritesWhatGenDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	saveFiles(t, map[string]string{"vault": ".....\n.b.Z.\n....."})
	for _, generator := range recipe.Generators {
		flags := "--size 50x35 --lake swamp --locks 1 --algo " + generator.Name
		formats := []string{"text", "json"}
		if generator.Name == "rooms" {
			flags, formats = flags+" --vault vault", append(formats, "png", "godot3", "godot4", "dot")
		}
		generated(t, flags+" -o a.tmx")
		for _, format := range formats {
			if got, warnings := converted(t, "a.tmx --format "+format); got != generated(t, flags+" --format "+format) || warnings != "" {
				t.Errorf("%s as %s differs, with warnings %q", generator.Name, format, warnings)
			}
		}
	}
}

func TestATiledMapFromConvertIsAsReadyToEditAsGens(t *testing.T) {
	t.Chdir(t.TempDir())
	generated(t, "--campaign crypt -o a.tmj")
	want := filesHere()
	generated(t, "--campaign crypt -o a.tmx")
	converted(t, "a.tmx --campaign crypt -o a.tmj")
	if got := filesHere(); got["a.tmj"] != want["a.tmj"] || got["a.tiles.png"] != want["a.tiles.png"] {
		t.Error("the map or its picture differs")
	}
}

func TestATextMapComesBackThroughEveryFormat(t *testing.T) {
	for _, text := range []string{"#@.%+.bZ>#\n", "#.b*#\n", "; version 2\n; tile a key 1: passable\n@aG\n"} {
		t.Chdir(t.TempDir())
		saveFiles(t, map[string]string{"a.txt": text})
		for _, step := range []string{"a.txt -o b.tmx", "b.tmx -o c.json", "c.json -o d.json --format tmj", "d.json -o d.gif", "d.json --format dot"} {
			converted(t, step)
		}
		if got, warnings := converted(t, "d.json"); got != text || warnings != "" {
			t.Errorf("%q came back as %q, with warnings %q", text, got, warnings)
		}
	}
}

func TestConvertSaysWhatTextCannotHold(t *testing.T) {
	t.Chdir(t.TempDir())
	saveFiles(t, map[string]string{"a.tmx": drawn("#....", "start 1 0", "start 2 0", "dragon 2 0", "ARCHER 3 0", "paper 3 0", "paper 0 0")})
	got, warnings := converted(t, "a.tmx")
	for _, want := range []string{
		`warning: a.tmx: taken as wall for having a collision shape`, `only one start: "start" at (2,0)`,
		`no letter in the campaign: "dragon" at (2,0)`, `alone on floor: "paper" at (3,0), and 1 more`,
	} {
		if got != "#@.a.\n" || !strings.Contains(warnings, want) {
			t.Errorf("got %q, and the warnings lack %q:\n%s", got, want, warnings)
		}
	}
}

func TestConvertSparesTheMapThatItReads(t *testing.T) {
	t.Chdir(t.TempDir())
	generated(t, "-o a.tmx")
	saveFiles(t, map[string]string{"a.tiles.png": "my art"})
	before := filesHere()["a.tmx"]
	converted(t, "a.tmx -o a.tmj")
	_, messages, _ := command("", "convert", "a.tmx", "-o", "./a.tmx")
	after := filesHere()
	if after["a.tmx"] != before || after["a.tiles.png"] != "my art" || !strings.Contains(after["a.tmj"], "a.tiles.png") {
		t.Error("a file was replaced, or the new map has another picture")
	}
	if !strings.Contains(messages, "give -o another name") {
		t.Errorf("the messages are %q", messages)
	}
}

func TestATiledMapPlaysAsItsTextAndItsRunNeedsNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("maps", 0o755); err != nil {
		t.Fatal(err)
	}
	level := drawn("####### #.....# #######", "start 1 1", "paper 2 1", "exit 4 1", "takeout_bag 5 1")
	saveFiles(t, map[string]string{
		"a.txt":      "#######\n#@%.>b#\n#######",
		"set.tsx":    `<tileset><tile id="0" type="wall"/></tileset>`,
		"maps/a.tmx": strings.Replace(level, "<layer", `<tileset firstgid="1" source="../set.tsx"/><layer`, 1),
	})
	const actions = "east\neast\nwait\n"
	want, _, _ := command(actions, "pipe", "--seed", "1", "--map", "a.txt")
	got, warnings, _ := command(actions, "pipe", "--seed", "1", "--map", "maps/a.tmx", "--record", "a.run")
	if got != want || !strings.Contains(got, `"turn":3`) || !strings.Contains(warnings, "maps/a.tmx: taken as floor") {
		t.Errorf("it played as\n%s%s\nwant\n%s", warnings, got, want)
	}
	for _, name := range []string{"maps", "set.tsx"} {
		if err := os.RemoveAll(name); err != nil {
			t.Fatal(err)
		}
	}
	if _, messages, status := command("", "replay", "--verify", "a.run"); status != 0 {
		t.Error(messages)
	}
}

func TestATiledStageIsItsText(t *testing.T) {
	t.Chdir(t.TempDir())
	saveFiles(t, map[string]string{"a.tmx": drawn("-#------ -..==--- -------- ###--###",
		"late_compactor 1 0", "Start 0 2", "paper 3 0", "bag 5 2", "fan_up 4 3", "exit 7 2")})
	stage, err := readStage("a.tmx", streams{err: &strings.Builder{}})
	if err != nil {
		t.Fatal(err)
	}
	if want := ".k.%....\n...==...\n@....b.>\n###.u###"; stage.Text() != want {
		t.Errorf("got\n%s\nwant\n%s", stage.Text(), want)
	}
	if out, messages, _ := command("", "chute", "--check", "a.tmx"); !strings.Contains(out, "can be finished") {
		t.Error(messages)
	}
}

func TestATiledMapThatIsRefusedSaysWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	const swamp = `type="swamp"><properties><property name="glyph" value="~"/></properties></tile>`
	isometric := strings.Replace(drawn("."), "orthogonal", "isometric", 1)
	for _, c := range []struct{ command, file, want string }{
		{"convert -o out.txt", isometric, `orientation is "isometric"`},
		{"pipe --map", isometric, `orientation is "isometric"`},
		{"chute --check", isometric, `orientation is "isometric"`},
		{"convert -o out.txt", `{"compressionlevel":-1,"height":1,"layers":[`, "the JSON is damaged"},
		{"convert -o out.txt", `{"object":{"class":"rat"},"type":"template"}`, `not a map of Tiled's: it holds a "template"`},
		{"chute --check", `{"object":{"gid":1},"tileset":{},"type":"template"}`, `not a map of Tiled's: it holds a "template"`},
		{"pipe --map", `{"maps":[],"type":"world"}`, `not a map of Tiled's: it holds a "world"`},
		{"pipe --map", drawn(".."), `no start: put an object of the class "start"`},
		{"pipe --map", drawn("..", "start 0 0", "start 1 0"), "a second start at (1,0); the first is at (0,0)"},
		{"pipe --map", drawn("..", "start 0 0", "dragon 1 0"), `(1,0) has the class "dragon", which the campaign lacks`},
		{"pipe --map", drawn("#.", "start 0 0"), `"start" at (0,0) is not alone on a floor tile`},
		{"pipe --map", drawn(strings.Repeat(".", 1025)), "from 1 to 1024"},
		{"pipe --map", strings.Replace(drawn(".=", "start 0 0"), `type="platform"/>`, swamp, 1), `terrain of its own ("swamp")`},
		{"chute --check", drawn("-- ##", "start 0 0"), `no goal: put an object of the class "goal"`},
		{"chute --check", drawn("-- ##", "start 0 1"), "the start at (0,1) is not alone in the air"},
		{"chute --check", drawn("-- ##", "archer 0 0"), `"archer", which a stage lacks`},
		{"chute --check", drawn("--- ###", "start 0 0", "start 1 0", "goal 2 0"), "the tile at (1,0): a second start"},
		{"chute --check", drawn(strings.Repeat("# ", 101)), "the stage is 1x101, and the limit is 1000x100"},
	} {
		saveFiles(t, map[string]string{"mine": c.file})
		out, messages, status := command("", strings.Fields(c.command+" mine")...)
		_, refusal, _ := strings.Cut(messages, "binday: mine: ")
		if status != failed || out != "" || !strings.Contains(refusal, c.want) || len(filesHere()) > 1 {
			t.Errorf("%s: status %d, messages %q; want %q", c.command, status, messages, c.want)
		}
	}
}
