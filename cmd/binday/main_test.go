package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func command(input string, args ...string) (out, messages string, status int) {
	var stdout, stderr strings.Builder
	status = run(args, streams{strings.NewReader(input), &stdout, &stderr})
	return stdout.String(), stderr.String(), status
}

func mapFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "floor.txt")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBadInputNamesTheCause(t *testing.T) {
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"--campaign", "nope"}, `unknown campaign "nope": the campaigns are binday, classic, crypt, round, and there is no such file`},
		{[]string{"campaign", "show", "nope"}, "binday, classic"},
		{[]string{"campaign", "check", mapFile(t, "version = 1\nnmae = 1")}, `floor.txt: line 2: unknown key "nmae": did you mean "name"?`},
		{[]string{"pipe", "--difficulty", "brutal"}, "easy, normal, hard"},
		{[]string{"--campaign", "crypt", "--cycle", "0"}, `--cycle "0": the cycle must be from 2s to 30s`},
		{[]string{"--campaign", "crypt", "--cycle", "-5s"}, "from 2s to 30s"},
		{[]string{"--campaign", "crypt", "--cycle=-5"}, "from 2s to 30s"},
		{[]string{"--campaign", "crypt", "--cycle", "31"}, "from 2s to 30s"},
		{[]string{"--campaign", "crypt", "--cycle", "soon"}, "from 2s to 30s"},
		{[]string{"--campaign", "crypt", "--cycle"}, "from 2s to 30s"},
		{[]string{"--cycle", "5"}, "binday has no real-time clock"},
		{[]string{"pipe", "--map", mapFile(t, "#.#")}, "floor.txt: the map has no start: put @"},
		{[]string{"pipe", "--map", mapFile(t, `{"version":1,"terrain":["#.#"]}`)}, `has 0 objects of kind "start"`},
		{[]string{"pipe", "--map", mapFile(t, "; version 2\n; tile ~ swamp\n@~>")}, `terrain of its own ("swamp"), which the game cannot play`},
		{[]string{"pipe", "--map", mapFile(t, `{"version":2,"tiles":[{"name":"bog","glyph":"~"}],"terrain":["~"]}`)}, `terrain of its own ("bog")`},
		{[]string{"play", "--map", mapFile(t, "@\n.@")}, "floor.txt: line 2, column 2: a second start"},
		{[]string{"pipe", "--map", mapFile(t, "; version 1\n@\n.@")}, "floor.txt: line 3, column 2: a second start"},
		{[]string{"gen", "--vault", mapFile(t, "@.@")}, "floor.txt: it has 2 starts"},
		{[]string{"gen", "--vault", mapFile(t, `{"version":1,"terrain":[".."],"objects":[{"kind":"start","x":0,"y":0},{"kind":"start","x":1,"y":0}]}`), "--format", "json"}, "floor.txt: it has 2 starts"},
		{[]string{"pipe", "--map", mapFile(t, "@.\n.Z")}, "floor.txt: line 2, column 2: unknown character 'Z'"},
		{[]string{"pipe", "--map", mapFile(t, "@"+strings.Repeat(".", 2000))}, "floor.txt: line 1, column 1025: the map is too wide: the limit is 1024"},
		{[]string{"pipe", "--map", "missing.txt"}, "missing.txt"},
		{[]string{"pipe", "--map", ""}, "--map"},
		{[]string{"chute", mapFile(t, "@.>\n#?#")}, "floor.txt: line 2, column 2: unknown character '?'"},
		{[]string{"chute", "missing.txt", "--check"}, "missing.txt"},
		{[]string{"chute", "--check", mapFile(t, "#####\n#@#>#\n#####")}, "is impossible: the goal (line 2, column 4) is walled in"},
		{[]string{"chute", "--check", mapFile(t, "@.........>\n#.........#")}, "every 6 frames: the nearest that the bin stood to the goal was line 1, column 2"},
		{[]string{"chute", "--check", mapFile(t, "@.........>")}, "every 6 frames: the bin stood nowhere nearer to the goal than its start"},
		{[]string{"gen", "--size", "0x0"}, "smallest is 9x9"},
		{[]string{"gen", "--size", "8x20"}, "smallest is 9x9"},
		{[]string{"gen", "--size", "900000x900000"}, "largest is 4096x4096"},
		{[]string{"gen", "--size", "big"}, "such as 80x50"},
		{[]string{"gen", "--rooms", "0"}, "--rooms is 0"},
		{[]string{"gen", "--algo", "hexes"}, "walker"},
		{[]string{"gen", "--seed", "1", "-o", filepath.Join(t.TempDir(), "no", "such.txt")}, "cannot write"},
		{[]string{"gen", "--seed"}, "--seed"},
		{[]string{"sim", "--bot", "genius"}, "the bots are expert, casual"},
		{[]string{"sim", "--runs", "0"}, "from 1 to 1000000"},
		{[]string{"sim", "--cans", "fizz,fizz,lob"}, "fizz is given twice"},
		{[]string{"sim", "--cans", "fizz,soup,lob"}, `no can "soup"`},
		{[]string{"sim", "--chart", "out.svg"}, "must end in .png"},
		{[]string{"sim", "--campaign", "crypt", "--bot", "camper"}, "cannot play in real time"},
		{[]string{"dance"}, "--help"},
	} {
		if out, messages, status := command("", c.args...); status == 0 || out != "" || !strings.Contains(messages, c.want) {
			t.Errorf("%q: status %d, output %q, messages %q; want %q", c.args, status, out, messages, c.want)
		}
	}
}

func TestARandomSeedIsShownAndGivesTheSameMapAgain(t *testing.T) {
	first, messages, _ := command("", "gen", "--size", "30X20")
	again, quiet, _ := command("", "gen", "--size", "30x20", "--seed", strings.TrimPrefix(messages, "seed "))
	if first != again || quiet != "" || len(first) != 31*20 {
		t.Errorf("after %q, got\n%s\nand\n%s%s", messages, first, again, quiet)
	}
}

func TestAnyTextIsASeed(t *testing.T) {
	seeds := map[string]bool{}
	for _, text := range []string{"wet tuesday", "-5", "5", "", "18446744073709551616"} {
		out, messages, _ := command("", "pipe", "--seed="+text)
		seed := regexp.MustCompile(`"seed":"\d+"`).FindString(out)
		if seed == "" || seeds[seed] {
			t.Errorf("%q gave %s %s", text, seed, messages)
		}
		seeds[seed] = true
	}
}

func TestACycleIsSecondsUnlessItSaysOtherwise(t *testing.T) {
	for cycle, want := range map[string]string{"5": "100", "5s": "100", "5 S": "100", "2500ms": "50", "2.51": "50", "30": "600"} {
		if out, messages, _ := command("", "pipe", "--campaign", "crypt", "--cycle", cycle); !strings.Contains(out, `"beat_in":`+want+",") {
			t.Errorf("%q: %s%s", cycle, out, messages)
		}
	}
}

func TestChuteWarnsOfACanThatIsWalledIn(t *testing.T) {
	out, messages, status := command("", "chute", "--check", mapFile(t, "...###\n...#.#\n@.>#$#\n######"))
	if status != 0 || !strings.Contains(out, "can be finished") || !strings.Contains(messages, "a can (line 3, column 5) is walled in") {
		t.Errorf("status %d: %s%s", status, out, messages)
	}
}

func TestChuteChecksAFileOrElseWorldOne(t *testing.T) {
	for want, args := range map[int][]string{1: {"chute", mapFile(t, "@...>\n#...#"), "--check"}, 4: {"chute", "--check"}} {
		if out, messages, status := command("", args...); status != 0 || strings.Count(out, "can be finished") != want {
			t.Errorf("status %d: %s%s", status, out, messages)
		}
	}
}

func TestGenWarnsWhenRoomsDoNotFit(t *testing.T) {
	out, messages, status := command("", "gen", "--size", "12x12", "--rooms", "50", "--seed", "1")
	if status != 0 || !strings.Contains(out, "@") || !strings.Contains(messages, "only 1 of the 50 rooms") {
		t.Errorf("status %d, messages %q, map\n%s", status, messages, out)
	}
}

func TestAGeneratedFilePlays(t *testing.T) {
	for _, algo := range []string{"rooms", "walker"} {
		path := mapFile(t, "an older file")
		if out, messages, _ := command("", "gen", "--algo", algo, "--seed", "3", "-o", path); out+messages != "" {
			t.Fatal(out, messages)
		}
		if out, messages, _ := command("wait\n", "pipe", "--campaign", "Classic", "--map", path); !strings.Contains(out, `"turn":1`) {
			t.Errorf("%s: %s%s", algo, out, messages)
		}
	}
}

func TestAShownCampaignChecksAndPlaysAsTheBuiltinDoes(t *testing.T) {
	text, _, _ := command("", "campaign", "show", "binday")
	path := mapFile(t, text)
	if out, messages, status := command("", "campaign", "check", path); status != 0 || !strings.Contains(out, "9 floors") {
		t.Errorf("status %d: %s%s", status, out, messages)
	}
	builtin, _, _ := command("east\n", "pipe", "--seed", "1", "--difficulty", "hard")
	if file, _, _ := command("east\n", "pipe", "--seed", "1", "--difficulty", "HARD", "--campaign", path); file != builtin || !strings.Contains(file, `"beat_in":5`) {
		t.Errorf("the file gave %s", file)
	}
}
