package workshop_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/tools/workshop"
)

func do(bench *workshop.Bench, job, query string) (replies []workshop.Reply) {
	bench.Do(job, query, func(reply workshop.Reply) { replies = append(replies, reply) })
	return replies
}

func succeed(t *testing.T, job, query string) []workshop.Reply {
	t.Helper()
	replies := do(new(workshop.Bench), job, query)
	if fault := replies[len(replies)-1].Fault; fault != nil {
		t.Fatal(query, fault)
	}
	return replies
}

func asText(t *testing.T, query string) string {
	t.Helper()
	return string(succeed(t, "download", query+"&format=text")[0].Data)
}

// Each line of links.txt is a link and the digest of its map. Users keep such links, so
// never record them again.
func TestReleasedLinksGiveTheirMaps(t *testing.T) {
	links, err := os.ReadFile("testdata/links.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(links)) {
		query, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(asText(t, query)))); got != want {
			t.Errorf("%s gives %s", query, got)
		}
	}
}

func TestAnUntidyAddressGivesTheSameMap(t *testing.T) {
	const vault = "###\n#a+\n###\n"
	want := asText(t, "algo=maze&seed=7&size=31x21&lake=swamp&far-exit=true&vault="+url.QueryEscape(vault))
	windows := url.QueryEscape("\ufeff" + strings.ReplaceAll(vault, "\n", " \r\n") + "\r\n")
	if got := asText(t, "&Algo=+Maze&seed=1&SEED=%207&size=31+X+21&&lake=SWAMP+&locks=&far-exit&utm_source=a;b&vault="+windows); got != want {
		t.Errorf("it gives\n%swant\n%s", got, want)
	}
}

func TestABadOptionIsNamed(t *testing.T) {
	for query, want := range map[string]string{
		"algo=hexes":                      `algo| is "hexes", and must be one of rooms, walker`,
		"size=80":                         `size| is "80", and must be from 5x5 to 1024x1024`,
		"size=1025x9":                     `size| is "1025x9", and must be from 5x5 to 1024x1024`,
		"size=5x5":                        "size|: size 5x5 is too small: the smallest is 9x9",
		"seed=+":                          "seed| is empty",
		"min-room-side=3":                 "min-room-side| is 3, and must be from 4 to 40",
		"spacing=9":                       "spacing|, from 5 to 40, is only for --algo loops",
		"algo=cellular&rule=4,11,0":       "rule|'s AT-LEAST is 11",
		"lake=tea":                        `lake| is "tea"`,
		"vault=%23&vault=%3C":             "vault| vault2.txt: line 1, column 1",
		"far-exit=maybe":                  `far-exit| is "maybe"`,
		"size=9x9&locks=9":                "locks|: the option Locks is 9",
		"format=svg":                      `format| is "svg"`,
		"overlay=heat":                    `overlay| is "heat", and must be one of none, distance, sight`,
		"from=80,0":                       `from| is "80,0", and must be from 0,0 to 79,49`,
		"radius=0":                        "radius| is 0",
		"seed=100%":                       `|the address has "seed=100%"`,
		"x=" + strings.Repeat("x", 8_000): "|the address has 8009 characters, and the limit is 8000",
	} {
		for _, job := range []string{"show", "film", "download"} {
			replies := do(new(workshop.Bench), job, "seed=1&"+query)
			if fault := replies[0].Fault; fault == nil || !strings.HasPrefix(fault.Option+"|"+fault.Text, want) {
				t.Errorf("%s of %.40s gives %v, want %s", job, query, fault, want)
			}
		}
	}
}

func TestWhatIsPassedOverIsNoted(t *testing.T) {
	got := succeed(t, "show", "seed=1&size=20x12&rooms=50&lcoks=2")[0].Map.Notes
	if len(got) != 2 || !strings.Contains(got[0], "of the 50 rooms fit in 20x12") || !strings.Contains(got[1], `"lcoks"`) {
		t.Errorf("the notes are %q", got)
	}
}

func TestTheFormNamesEverythingAndShowsTrueDefaults(t *testing.T) {
	form := workshop.NewForm()
	for _, choice := range slices.Concat(form.Generators, form.Formats) {
		if choice.Label == "" || choice.Hint == "" {
			t.Errorf("%s lacks a label or a hint", choice.Name)
		}
		for _, n := range choice.Numbers {
			query := "seed=7&size=150x100&algo=" + choice.Name
			if n.Label == "" || n.Blank == "" && asText(t, query) != asText(t, fmt.Sprintf("%s&%s=%d", query, n.Name, n.Usual)) {
				t.Errorf("%s lacks a label, or is not usually %d", n.ID, n.Usual)
			}
		}
	}
}

func TestOverlaysMeasureTheMap(t *testing.T) {
	const query = "seed=1&algo=maze&size=7x5"
	if got := asText(t, query); got != "#######\n#@....#\n#.#####\n#....>#\n#######\n" {
		t.Fatal(got)
	}
	// A dot is unlit, o is lit, w is the way to the exit, and a digit is tenths of the greatest distance.
	for overlay, want := range map[string]string{
		"distance":                "....... .w1356. .w..... .wwwww. ....... From the floor at 1, 1, the farthest tile is 6 steps away. The white way to the exit takes 6.",
		"distance&from=5,3":       "....... .67899. .5..... .4321w. ....... From the ladder at 5, 3, the farthest tile is 10 steps away. The white way to the exit takes 0.",
		"distance&from=0,0":       "....... ....... ....... ....... ....... From the wall at 0, 0, nothing can be walked to.",
		"sight&from=3,3":          "....... ....... ooooooo ooooooo ooooooo From the floor at 3, 3, sight reaches 21 tiles.",
		"sight&from=1,2&radius=1": "....... .o..... ooo.... .o..... ....... From the floor at 1, 2, sight reaches 5 tiles.",
	} {
		reply := succeed(t, "show", query+"&overlay="+overlay)[1]
		var got []byte
		for row := range slices.Chunk(reply.Data, 7) {
			for _, index := range row {
				got = append(got, ".ow0123456789"[min(int(index), 3)+min(9, (max(int(index), 3)-2)*10/252)])
			}
			got = append(got, ' ')
		}
		if got := string(got) + reply.Overlay.Summary; got != want {
			t.Errorf("%s gives\n%s, want\n%s", overlay, got, want)
		}
	}
}

func TestAMapIsSentOnceAndItsFilmEndsOnIt(t *testing.T) {
	const query = "seed=7&size=30x20&lake=water&locks=1"
	var bench workshop.Bench
	first, again := do(&bench, "show", query)[0], do(&bench, "show", query+"&overlay=sight&format=tmx")[0]
	if other := do(&bench, "show", query+"&lake=swamp")[0]; again.Map.Picture != nil || other.Map.Picture == nil {
		t.Error("the same picture is sent again, or a new one is not")
	}
	frames, screen := succeed(t, "film", query), make([]byte, len(first.Data))
	for _, frame := range frames {
		p := frame.Frame.Picture
		for i, index := range frame.Data {
			if p.Palette[index] != 0 {
				screen[(p.Y+i/p.Width)*first.Map.Picture.Width+p.X+i%p.Width] = index
			}
		}
	}
	if len(frames) < 4 || !bytes.Equal(screen, first.Data) {
		t.Errorf("%d frames do not build up to the map", len(frames))
	}
}

func FuzzAddress(f *testing.F) {
	f.Add("algo=cellular&seed=a&rule=1,5,0&lake=swamp&locks=1&vault=%23a%2B&overlay=distance&from=3,3")
	f.Add("seed=1&rooms=2&far-exit&overlay=sight&radius=4&format=tmx")
	f.Fuzz(func(t *testing.T, query string) {
		shown := do(new(workshop.Bench), "show", query+"&size=20x14")[0]
		const plain = "abcdefghijklmnopqrstuvwxyz0123456789 ,.-"
		if shown.Fault == nil && strings.Trim(shown.Map.Command, plain) != "" {
			t.Errorf("a shell might misread %q", shown.Map.Command)
		}
	})
}
