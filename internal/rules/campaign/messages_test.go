package campaign_test

import (
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/ui/render"
)

func TestAFaultIsInTheWordsOfTheFile(t *testing.T) {
	const head = "version = 1\nextends = 'binday'\n"
	const floor = "[[floors]]\nname = 'Mine'\nlook = 'cellar'\nenemies = 2\nwidth = 40\nheight = 12\n"
	for text, want := range map[string]string{
		"title = “Mine”":           `line 3: column 9 has a curly quote (U+201C): type " instead`,
		"title = \"Mine”":          `line 3: column 14 has a curly quote (U+201D): type " instead`,
		"title = 'Mi\u200bne'":     "line 3: title has a zero-width space (U+200B): delete it",
		"title = 'Mi\u202ene'":     "line 3: title has an invisible mark of writing direction (U+202E): delete it",
		"about = '''a\nb'''":       "line 3: about has a line break: keep it on one line",
		"title = 1984":             `line 3: title must be text in quotes, not 1984: write "1984"`,
		"title.short = 'a'":        "line 3: title must be text in quotes, not a table",
		"edition = '1'":            "line 3: edition must be a whole number, not text in quotes: write 1 without the quotes",
		"hero.hp = 5.5":            "line 3: hero.hp must be a whole number, not 5.5",
		"hero.shoves = 'true'":     "line 3: hero.shoves must be true or false, not text in quotes: write true without the quotes",
		"hero.sprite = 'ｂin'":      `line 3: hero.sprite is "ｂin", which is not a sprite: it has a full-width character (U+FF42): type b instead`,
		"[hero]\nhp = 5\n[[hero]]": "line 5: hero must be a table, as in [hero] or { key = value }, not a list",
		"[[sprites]]\narea = 4":    "line 4: sprites.area must be a list, as in [1, 2], not 4",
		floor + "room_min = 3":     "line 9: floors.room_min is 3, and must be at least 4 unless generator is walker",
		floor + "room_max = 3":     "line 9: floors.room_max is 3, and must be at least 4 unless generator is walker",
		floor + "room_min = 9":     "line 9: floors.room_min is 9, which needs a width and a height of at least 13, and the floor is 40 by 12",
		"[[items]]\nname = 'gem'\nglyph = 'ｑ'\nsprite = 'gum'":                                          "line 5: items.glyph has a full-width character (U+FF51): type q instead",
		"[[sprites]]\nname = 'a'\npixels = '''\nkkk\n…\n'''":                                            "line 7: sprites.pixels: an ellipsis (U+2026) is not a colour",
		"[[sprites]]\nname = 'a'\npixels = 'ū'":                                                         "line 5: sprites.pixels: 'ū' is not a colour",
		"[[spells]]\nname = 'puff'\nfootprint = 'drawn'\ndrawing = '''\n@xx\n…\n'''\nanimation = 'gum'": "line 8: spells.drawing: an ellipsis (U+2026) means nothing",
	} {
		if _, err := read(head + text); !strings.HasPrefix(fmt.Sprint(err), "mine.toml: "+want) {
			t.Errorf("%q:\ngot  %v\nwant %s", text, err, want)
		}
	}
	const quoted = "mine.toml: line 1: version must be a whole number, not text in quotes: write 2 without the quotes"
	if _, err := read(`version = "2"`); fmt.Sprint(err) != quoted {
		t.Errorf("got %v", err)
	}
}

func TestATitleMayHaveJoiners(t *testing.T) {
	const title = "Auf\u200clage Mi\u200dne"
	text := "version = 1\nextends = 'classic'\ntitle = '" + title + "'"
	c, warnings, err := campaign.Check(strings.NewReader(text), "mine.toml", render.Art())
	if err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	if thawed, err := campaign.Thaw(c.Freeze(), ""); err != nil || campaign.Printable(thawed.Title) != title {
		t.Errorf("it does not come back from a run: %v", err)
	}
}

func TestRoomsAreRefusedOnlyIfTheyCannotBeMadeAndByTheirOwnKey(t *testing.T) {
	c := mustRead(t, source(t, "classic"))
	for i := range c.Enemies {
		c.Enemies[i].FirstFloor = 2
	}
	for _, height := range []int32{9, 10, 12} {
		for _, least := range []int32{0, 3, 4, 5, 6, 8, 9} {
			for _, most := range []int32{0, 3, 4, 9} {
				c.Floors = []campaign.Floor{{Name: "Mine", Look: "cellar", Width: 20, Height: height, RoomMin: least, RoomMax: most}}
				_, unmade := dungeon.Rooms(dungeon.RoomsOptions{Width: 20, Height: int(height), MinRoomSide: int(least), MaxRoomSide: int(most)})
				_, err := read(c.Freeze())
				if (err == nil) != (unmade == nil) || err != nil && !strings.Contains(err.Error(), "floors.room_m") {
					t.Errorf("rooms of %d to %d in a height of %d: got %v, and the generator %v", least, most, height, err, unmade)
				}
			}
		}
	}
}

// numbers finds a campaign's first number under each key, with its range.
func numbers(path string, value reflect.Value, tag reflect.StructTag, visit func(key string, number reflect.Value, limits string)) {
	switch value.Kind() {
	case reflect.Int32:
		visit(path, value, tag.Get("range"))
	case reflect.Slice:
		if value.Len() > 0 {
			numbers(path, value.Index(0), tag, visit)
		}
	case reflect.Struct:
		for field, content := range value.Fields() {
			numbers(path+"."+field.Name, content, field.Tag, visit)
		}
	default:
	}
}

func TestNoNumberAtItsLimitIsBlamedOnAGoName(t *testing.T) {
	outside.Slow(t)
	goName := regexp.MustCompile(`[a-z][A-Z]|\b[A-Z][a-z]+ is \d|cannot be generated|%!`)
	refused := 0
	for _, name := range campaign.Names() {
		c := mustRead(t, source(t, name))
		if _, err := campaign.Read(strings.NewReader(c.Freeze()), name, nil); err != nil {
			t.Fatal(err) // which would hide the later checks
		}
		numbers("", reflect.ValueOf(c).Elem(), "", func(key string, number reflect.Value, limits string) {
			defer number.SetInt(number.Int())
			for limit := range strings.SplitSeq(limits, ",") {
				extreme, _ := strconv.ParseInt(limit, 10, 32)
				number.SetInt(extreme)
				_, err := campaign.Read(strings.NewReader(c.Freeze()), "mine.toml", nil)
				if err == nil {
					continue
				}
				if refused++; goName.MatchString(err.Error()) {
					t.Errorf("%s%s = %d: %v", name, key, extreme, err)
				}
			}
		})
	}
	if t.Logf("%d were refused", refused); refused == 0 {
		t.Error("no message was looked at")
	}
}
