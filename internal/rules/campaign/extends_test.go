package campaign_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/render"
)

// files are a mod's, by name. Its campaign is mine.toml.
type files map[string]string

func (f files) load() (campaign.Mod, error) {
	all := fstest.MapFS{}
	for name, text := range f {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return campaign.Load(all, "mine.toml", render.Art())
}

func (f files) mustLoad(t *testing.T) campaign.Mod {
	t.Helper()
	mod, err := f.load()
	if err != nil {
		t.Fatal(err)
	}
	// Whatever loads must come back from a run.
	if _, err := campaign.Thaw(mod.Campaign.Freeze(), ""); err != nil {
		t.Fatal(err)
	}
	return mod
}

func (f files) mustFail(t *testing.T, want string) {
	t.Helper()
	if _, err := f.load(); !strings.HasPrefix(fmt.Sprint(err), want) {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

const (
	ofBinDay = "extends = 'binday'\n"
	ofRound  = "extends = 'round'\n"
	moth     = "[[enemies]]\nname = 'moth'\nsprite = 'gull'\nhp = 2\nbrain = 'warrior'\n"
)

func TestExtendingAloneChangesNothing(t *testing.T) {
	for _, name := range []string{"binday", "classic", "crypt", " Round@1 "} {
		original, _ := campaign.Builtin(name)
		mod := files{"mine.toml": fmt.Sprintf("extends = %q", name)}.mustLoad(t)
		if !reflect.DeepEqual(mod.Campaign, original) || len(mod.Warnings) > 0 || mod.Campaign.ID() != original.Name {
			t.Errorf("%s differs, or has the warnings %v", name, mod.Warnings)
		}
		if !campaign.IsBuiltin(original.FullName(), original.Title) {
			t.Errorf("%s is not known as built in", name)
		}
	}
}

func TestTablesMergeByKeyAndListsByName(t *testing.T) {
	mod := files{
		"mine.toml": "extends = 'parts/base.toml'\ntitle = 'Mine'\nhero.sight = 0\nhero.cans = ['lob']\nrules.follow = false\n" +
			strings.Replace(moth, "moth", " ARCHER", 1),
		"parts/base.toml": "extends = '..\\root.toml'\n[hero]\nhp = 5\n" + moth + authored,
		"root.toml":       ofBinDay + "name = 'root'",
	}.mustLoad(t)

	want, _ := campaign.Builtin("binday")
	want.Name, want.Title, want.Rules.Follow = "root", "Mine", false
	want.Hero.HP, want.Hero.Sight, want.Hero.Cans = 5, 0, []string{"lob"}
	want.Enemies[1] = campaign.Enemy{Name: "archer", Sprite: "gull", HP: 2, Brain: campaign.Warrior}
	want.Enemies = append(want.Enemies, campaign.Enemy{Name: "moth", Sprite: "gull", HP: 2, Brain: campaign.Warrior})
	want.Floors = []campaign.Floor{{Name: "Mine", Look: "cellar", Map: "#####\n#@b>#\n#####\n"}}
	if !reflect.DeepEqual(mod.Campaign, want) {
		t.Errorf("got\n%s\nwant\n%s", mod.Campaign.Freeze(), want.Freeze())
	}
	if !slices.Equal(mod.Files, []string{"mine.toml", "parts/base.toml", "root.toml"}) {
		t.Errorf("files %v", mod.Files)
	}
}

func TestAnExtendedFileAsPeopleSaveIt(t *testing.T) {
	base := ofBinDay + moth + authored
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(base, "\n", "\r\n"))
	clean := files{"mine.toml": "extends = 'base.toml'", "base.toml": base}.mustLoad(t)
	saved := files{"mine.toml": "\ufeff\r\nEXTENDS = ' ./base.toml '\r\n", "base.toml": wide}.mustLoad(t)
	if !reflect.DeepEqual(clean, saved) {
		t.Error("they differ")
	}
}

func TestFaultsOfAModNameItsOwnFileAndLine(t *testing.T) {
	const paper = "[[items]]\nname = 'crisp'\nsprite = 'paper'\n"
	for text, want := range map[string]string{
		ofBinDay + moth + "spells = ['glew']":               `line 7: enemies.spells is "glew", which is not a spell`,
		ofBinDay + "\n[[enemies]]\nname = 'archer'":         "line 3: enemies.sprite is missing",
		ofBinDay + moth + moth:                              `line 8: enemies.name makes "moth", which is taken`,
		ofBinDay + paper + "glyph = 'b'":                    `line 5: items.glyph is "b", which is taken`,
		ofBinDay + "\n[hero]\nmax_hp = 3":                   "line 3: hero.hp is more than hero.max_hp (it is inherited from binday)",
		ofBinDay + moth + "first_floor = 3\nlast_floor = 2": "line 8: enemies.last_floor is less than first_floor",
		ofBinDay + strings.Replace(authored, "b>", "Z>", 1): "line 8: floors.map: column 3: unknown character 'Z'",
		ofBinDay + strings.Repeat(moth, 195):                "line 2: enemies has more than 200 entries, with those that it inherits",
		"\n" + ofBinDay + "[[spells]]\nname = 'ram'\nfootprint = 'ring'\nanimation = 'fx.ram'\neffects = [{ do = 'push' }]": `line 2: ` +
			`rules.chute_cans is "ram", which is not a spell with a label`,
		"extends = 'rond'":         `line 1: extends is "rond", and there is no such file (unknown campaign "rond": the campaigns are binday,`,
		"extends = 'round@9'":      `line 1: extends is "round@9", and there is no such file (this release has no edition`,
		"extends = 'round＠1'":      `line 1: extends is "round＠1", which has a full-width character (U+FF20): type @ instead`,
		"extends = ' '":            `line 1: extends is "", and must name a campaign or a file`,
		"extends = 'mine.toml'":    `line 1: extends is "mine.toml", which makes a loop: mine.toml extends mine.toml`,
		"extends = '../base.toml'": `line 1: extends is "../base.toml", which cannot be read: it is outside the mod's folder`,
	} {
		files{"mine.toml": text}.mustFail(t, "mine.toml: "+want)
	}
	files{"mine.toml": "extends = 'a.toml'", "a.toml": ofBinDay + moth + "can = 'soup'"}.mustFail(t, `a.toml: line 7: enemies.can is "soup"`)
	files{"mine.toml": "extends = 'a.toml'", "a.toml": "\nextends = 'b.toml'", "b.toml": "\n\nextends = './a.toml'"}.
		mustFail(t, `b.toml: line 3: extends is "./a.toml", which makes a loop: mine.toml extends a.toml extends b.toml extends a.toml`)

	long := files{"mine.toml": "extends = '1.toml'"}
	for i := range 20 {
		long[fmt.Sprintf("%d.toml", i)] = fmt.Sprintf("extends = '%d.toml'", i+1)
	}
	long.mustFail(t, `7.toml: line 1: extends is "8.toml", and only 8 files may extend one another`)
}

func TestWhatTheRoundBringsGivesWayToAMod(t *testing.T) {
	const yard = "[[floors]]\nname = 'Mine'\nlook = 'yard-basement'\nmap = '@..b'\n"
	mod := files{"mine.toml": ofRound + "[hero]\nname = 'Caddy'\nmax_hp = 20\ncans = ['Lob']\n" + strings.Replace(moth, "moth", "gull", 1) + yard}.mustLoad(t)
	c := mod.Campaign
	gametest.Start(t, game.Setup{Campaign: c})
	if first := c.Bins[0]; first.HP != 20 || first.Title != "Caddy" || !slices.Equal(first.Cans, []string{"lob"}) {
		t.Errorf("the first bin is %v", first)
	}
	if slices.ContainsFunc(c.Lessons, func(l campaign.Lesson) bool { return slices.Equal(c.ForLesson(l).Hero.Cans, c.Hero.Cans) }) {
		t.Error("a lesson is played with the mod's cans")
	}
	// The gull has lost the glyph by which its demo places it.
	_, kept := c.DemoOf(campaign.Subject{Sort: campaign.EnemySort, Name: "gull"})
	if kept || len(c.Demos) < 70 || !strings.Contains(fmt.Sprint(mod.Warnings), "mine.toml: line 1: extends brings demos that do not fit") {
		t.Errorf("%d demos, and the warnings %v", len(c.Demos), mod.Warnings)
	}
}

func TestARunReadsNoOtherFile(t *testing.T) {
	t.Chdir("../../../examples/mods/moths")
	frozen := mustRead(t, source(t, "classic")).Freeze()
	for text, want := range map[string]string{
		"extends = 'moths.toml'\n":                                  "a run carries all that it needs",
		"extends = 'binday'\n":                                      "a run carries all that it needs",
		frozen + "sprites = [{ name = 'moth', file = 'moth.png' }]": "may read no other file",
		strings.Replace(frozen, "floors = [", "floors = [{ name = 'A', look = 'cellar', file = 'library.tmx' }, ", 1): "may read no other file",
	} {
		if _, err := campaign.Thaw(text, ""); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40s: error %v does not say %q", text, err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("extends = 'base.toml'\n"+moth, ofBinDay+"sprites = [{ name = 'a', file = 'a', area = [0, 0, 2, 1], frames = 2 }]", pngOf(f, "rw"))
	f.Add("extends = 'classic'\nfloors = [{ name = 'A', look = 'cellar', file = 'a', enemies = 2, items = 1 }]", "", "@......>")
	f.Fuzz(func(t *testing.T, text, base, other string) {
		all := files{"mine.toml": text, "base.toml": base, "a": other}
		if _, err := all.load(); err == nil {
			gametest.Start(t, game.Setup{Campaign: all.mustLoad(t).Campaign})
		}
	})
}
