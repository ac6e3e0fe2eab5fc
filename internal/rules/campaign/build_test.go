package campaign_test

import (
	"cmp"
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
)

// smallRound has one of each thing that yards add. Each key that a test breaks is on a line of its own.
const smallRound = `version = 1
name = "small"
title = "Small"

[hero]
name = "hero"
sprite = "bin"
verb = "shove"
hp = 8
max_hp = 9
shoves = true
cans = ["pop"]
tabs = ["long"]
linings = ["hard"]

[rules]
beat = 4
counter_replaces = true

[yards]
choices = 2
most_enemies = 3
waves = [{ percent = 50 }, { after = 3, percent = 25 }, { after = 4, percent = 25 }]
heal = 2
prize_heal = 3

[[spells]]
name = "pop"
label = "red"
sprite = "can-fizz"
animation = "fx.fizz"
footprint = "line"
range = 3
effects = [{ do = "damage", amount = 2 }]
large = { range = 5 }

[[spells]]
name = "hiss"
animation = "fx.fizz"
effects = [{ do = "damage", amount = 1 }]
footprint = "ring"

[[tabs]]
name = "long"
about = "A tab."
sprite = "tab-straw"
reach = 2

[[linings]]
name = "hard"
about = "A lining."
sprite = "lining-steel-rim"
deals = [{ add = 1 }]

[[bins]]
name = "first"
title = "First"
sprite = "bin"
hp = 9
cans = ["pop"]
tabs = ["long"]
linings = ["hard"]

[[bins]]
name = "second"
title = "Second"
sprite = "bin-pedal"
hp = 5
cans = ['pop']

[[missed]]
name = "Worse"
about = "It is worse."
less_hp = 1

[[enemies]]
name = "bag"
glyph = "b"
sprite = "gum"
hp = 2
brain = "warrior"

[[enemies]]
name = "big"
glyph = "B"
sprite = "boiler"
hp = 20
brain = "mage"
spells = ["hiss"]
boss = true
size = 2

[[enemies.phases]]
name = "Cross"
hp = 10

[[enemies]]
name = "box"
sprite = "bale"
hp = 3
brain = "prop"

[[enemies]]
name = "hole"
sprite = "trap"
spells = ["hiss"]
brain = "trap"

[[packs]]
name = "Bags"
enemies = ["bag"]

[[outlines]]
name = "Square"
map = ".....\n.....\n....."

[[floors]]
name = "One"
look = "cellar"
threat = 10

[[floors]]
name = "Two"
look = "cellar"
packs = ["Bags"]
map = "@.B.\n*..."
`

// A fault is some text in place of the last like it in a file, or after that if it begins with a
// line break. The message is for the line on which that ends, unless at is the start of an earlier one.
type fault struct{ old, broken, at, want string }

func (f fault) check(t *testing.T, clean string) {
	t.Helper()
	start := strings.LastIndex(clean, f.old)
	if start < 0 {
		t.Fatal("there is no", f.old)
	}
	above := clean[:start]
	if strings.HasPrefix(f.broken, "\n") {
		above += f.old
	}
	above += f.broken
	_, err := read(above + clean[start+len(f.old):])
	if f.at != "" {
		above = above[:strings.LastIndex(above, f.at)]
	}
	want := fmt.Sprintf("mine.toml: line %d: %s", 1+strings.Count(above, "\n"), f.want)
	if got := fmt.Sprint(err); !strings.Contains(got, want) {
		t.Errorf("%.60q:\ngot  %s\nwant %s", f.broken, got, want)
	}
}

func triggerOn(moment string) string {
	return fmt.Sprintf("\ntriggers = [{ on = %q, effects = [{ do = 'push' }] }]", moment)
}

// entries returns so many, in which %d is each one's number.
func entries(count int, entry string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.ReplaceAll(entry, "%d", fmt.Sprint(i)))
	}
	return text.String()
}

func TestFaultsInABuildGiveLineAndKey(t *testing.T) {
	mustRead(t, smallRound)
	const tab, lining, deals = "reach = 2", "deals = [{ add = 1 }]", "{ add = 1 }"
	const heroKit = "cans = [\"pop\"]\ntabs = [\"long\"]\nlinings = [\"hard\"]\n\n[rules]"
	for _, f := range []fault{
		{tab, "", "[[tabs]]", "tabs would change nothing"},
		{tab, "ways = []", "[[tabs]]", "tabs would change nothing"},
		{tab, "ways = ['ahead']", "", "tabs.ways would change nothing"},
		{tab, "ways = ['bak']", "", `tabs.ways is "bak", which is not a way: did you mean "back"?`},
		{tab, "ways = ['back', 'Back']", "", `tabs.ways repeats "back"`},
		{tab, "\nfade = 1", "", "tabs.fade needs two ways or more"},
		{tab, "count = 4", "", "tabs.count is 4, and must be from -3 to 3"},
		{tab, "effects = [{ do = 'damage' }]", "", "tabs.effects.amount must be given for damage"},
		{tab, triggerOn("turn"), "", "tabs.triggers.on is turn, which does not come as a can fires"},
		{tab, "\n[[tabs]]\nabout = 'A'\nsprite = 'bin'\nwide = true\nname = 'Long'", "", `tabs.name repeats "long"`},
		{`"tab-straw"`, `"tab-strow"`, "", `tabs.sprite is "tab-strow", which is not a sprite`},

		{lining, "", "[[linings]]", "linings would change nothing"},
		{lining, "deals = []", "[[linings]]", "linings would change nothing"},
		{lining, triggerOn("died"), "", "linings.triggers.on is died, which never comes to the hero"},
		{lining, "\n[[linings]]\nabout = 'A'\nsprite = 'bin'\nshove = 1\nname = 'hard'", "", `linings.name repeats "hard"`},
		{lining, "takes = [{ by = 'spell' }]", "", "linings.takes must have add or most, or else none"},
		{`"lining-steel-rim"`, `"lining"`, "", `linings.sprite is "lining", which is not a sprite`},
		{deals, "{ add = 1, none = true }", "", "linings.deals must have add or most, or else none"},
		{deals, "{ add = 1, by = 'step' }", "", `linings.deals.by is "step", which is not a way to be hurt`},
		{deals, "{ add = 1, with = 'ice' }", "", `linings.deals.with is "ice", which is not the element`},
		{deals, "{ add = 1, side = 'frunt' }", "", `linings.deals.side is "frunt", which is not a side: did you mean "front"?`},
		{deals, strings.Repeat(deals+",", 7), "", "linings.deals has more than 6 entries"},

		{"shoves = true", "\ntakes = [{}]", "", "hero.takes must have add or most"},
		{heroKit, "cans = ['pop']\ntabs = ['lung']\n[rules]", "tabs", `hero.tabs is "lung", which is not a tab`},
		{heroKit, "cans = ['pop']\nlinings = ['herd']\n[rules]", "linings", `hero.linings is "herd", which is not a lining`},
		{"cans = ['pop']", "cans = ['hiss']", "", `bins.cans is "hiss", which is not a spell with a label`},
		{"cans = ['pop']", "\ntabs = ['long', 'long']", "", `bins.tabs repeats "long"`},
		{"cans = ['pop']", "\ntabs = ['', 'long']", "", "bins.tabs are more than its cans"},
		{"cans = ['pop']", "\nlinings = ['hard', 'hard']", "", `bins.linings repeats "hard"`},
		{`name = "second"`, `name = "First"`, "", `bins.name repeats "first"`},
		{`"bin-pedal"`, `"bin-pedl"`, "", `bins.sprite is "bin-pedl", which is not a sprite`},
		{"hp = 9", "hp = 7", "[[bins]]", "bins must begin with the hero as it is written"},
		{"less_hp = 1", "takes = []", "[[missed]]", "missed would change nothing"},
		{"less_hp = 1", "takes = [{}]", "", "missed.takes must have add or most"},
	} {
		f.check(t, smallRound)
	}
	fault{lining, "\nshove = 1", "", "linings.shove needs hero.shoves"}.
		check(t, strings.Replace(smallRound, "shoves = true", "", 1))
	fault{lining, "\ncounter_keeps_can = true", "", "linings.counter_keeps_can needs rules.counter_replaces"}.
		check(t, strings.Replace(smallRound, "counter_replaces = true", "", 1))
	fault{"shoves = true", "\ntakes = [" + strings.Repeat(deals+",", 78) + "]", "", "hero.takes has more than 77 entries"}.
		check(t, strings.Replace(smallRound, "less_hp = 1", "takes = ["+deals+"]", 1))
}

func TestFaultsInTheSpellsOfYardsGiveLineAndKey(t *testing.T) {
	const large, ring = "large = { range = 5 }", `footprint = "ring"`
	for _, f := range []fault{
		{large, "large = { range = 3 }", "", "spells.large would change nothing"},
		{large, "large = { footprint = 'diamond' }", "", "spells.large.range must be at least 1"},
		{large, "large = { lasts = 2 }", "", "spells.large.lasts must be given for a cloud, and for nothing else"},
		{large, "large = { effects = [{ do = 'lep' }] }", "", `spells.large.effects.do is "lep", which is not an effect`},
		{large, triggerOn("hurt"), "", "spells.triggers.on is hurt, which does not come as a can fires"},
		{`footprint = "line"`, `footprint = "between"`, "", "spells.footprint cannot be between in a can"},
		{ring, "\nlarge = { footprint = 'cone' }", "", "spells.large needs a label"},
		{ring, "\nlines_up = true", "[[spells]]", "spells.early must be true with lines_up or way"},
		{ring, "\nearly = true\nlines_up = true\nway = 'west'", "", "spells.way cannot go with lines_up"},
		{ring, "\nearly = true\nway = 'wets'", "", `spells.way is "wets", which is not a direction: did you mean "west"?`},
		{ring, "footprint = 'cross'", "[[spells]]", "spells.range must be at least 1 for this footprint"},
		{`do = "damage", amount = 1`, "do = 'summon', enemy = 'big'", "", `spells.effects.enemy is "big", which is not an enemy with hp and no size`},
	} {
		f.check(t, smallRound)
	}
}

func TestALargeFormMayBeOfAnotherFootprintThanACloud(t *testing.T) {
	cloud := strings.NewReplacer(`"line"`, "'cloud'\nlasts = 2", "{ range = 5 }", "{ footprint = 'ring' }")
	if large, _ := mustRead(t, cloud.Replace(smallRound)).Spells[0].Enlarged(); large.Lasts != 0 {
		t.Error("it lasts", large.Lasts)
	}
}

func TestAFaultInACanIsNotRepeatedForItsLargeForm(t *testing.T) {
	if _, err := read(strings.Replace(smallRound, "can-fizz", "can-fiz", 1)); err == nil || strings.Contains(err.Error(), "\n") {
		t.Error(err)
	}
}

func TestFaultsInEnemiesAndTheirYardsGiveLineAndKey(t *testing.T) {
	const bag, phase, prop, trap = `brain = "warrior"`, "hp = 10", `brain = "prop"`, `brain = "trap"`
	const lair = `map = "@.B.\n*..."`
	for _, f := range []fault{
		{prop, "\nflies = true", "", "enemies.flies means nothing for a trap or a prop"},
		{prop, "\nsize = 2", "", "enemies.size means nothing for a trap or a prop"},
		{trap, "\ncount = 1", "", "enemies.count means nothing for a trap or a prop"},
		{trap, "\nreflects = true", "brain", "enemies.brain is trap, which nothing hits"},
		{trap, triggerOn("rammed"), "", "enemies.triggers.on is rammed, which never comes to a trap"},
		{"size = 2", "quick = true\nsize = 2", "", "enemies.size cannot go with flies, slides, quick, flees or reflects"},
		{"size = 2", "size = 4", "", "enemies.size is 4, and must be from 1 to 3"},
		{bag, "\nvoice = 'voice-gumm'", "", `enemies.voice is "voice-gumm", which is not a sound`},
		{bag, "\ntakes = [{ side = 'back' }]", "", "enemies.takes must have add or most"},
		{bag, triggerOn("firing"), "", "enemies.triggers.on is firing, which comes only to the hero"},
		{bag, triggerOn("phase"), "", "enemies.triggers.on is phase, which needs phases"},
		{bag, "\ntriggers = [{ on = 'turn', from_other = true, effects = [{ do = 'push' }] }]", "",
			"enemies.triggers.from_other means nothing for turn"},
		{bag, "\ntriggers = [{ on = 'turn', footprint = 'between', range = 1, effects = [{ do = 'push' }] }]", "",
			"enemies.triggers.footprint cannot be between in a trigger"},
		{bag, "\ntriggers = [{ on = 'kills', by = 'tile', effects = [{ do = 'push' }] }]", "",
			"enemies.triggers.by is tile, whose damage is nobody's hit"},
		{bag, "\nphases = [" + strings.Repeat("{ name = 'A', hp = 1 },", 5) + "]", "", "enemies.phases has more than 4 entries"},
		{phase, "hp = 20", "", "enemies.phases.hp is 20, and must be below 20"},
		{phase, "\n[[enemies.phases]]\nname = 'A'\nhp = 15", "", "enemies.phases.hp is 15, and must be below 10"},
		{phase, "\nsprite = 'boiler-9'", "", `enemies.phases.sprite is "boiler-9", which is not a sprite`},
		{phase, "\nspells = ['his']", "", `enemies.phases.spells is "his", which is not a spell`},
		{phase, "\ntakes = [{}]", "", "enemies.phases.takes must have add or most"},
		{phase, triggerOn("fired"), "", "enemies.phases.triggers.on is fired, which comes only to the hero"},
		{`enemies = ["bag"]`, `enemies = ["big"]`, "", `packs.enemies is "big", which is not an enemy that fights and has no size`},

		{lair, `map = "@..B\n*..."`, "", "floors.map has no room for the big"},
		{lair, `map = "@.B.\n*..b"`, "", "floors.map has no room for the big"},
		{lair, `map = "..B.\n*.@."`, "", "floors.map has no room for the big"},
		{lair, "\nnewcomers = 1", "map", "floors.map is the whole floor, so only name, title, look, music, packs, every"},
		{lair, "\nchute = 1", "", "floors.chute needs linings on its floor"},
		{`packs = ["Bags"]`, "every = 1\npacks = [" + strings.Repeat("'Bags',", 7) + "]", "", "floors.packs has more than 6 entries"},
		{"threat = 10", "\nevery = 2", "[[floors]]", "floors.map must be given with every or title"},
	} {
		f.check(t, smallRound)
	}
	before, after, _ := strings.Cut(strings.ReplaceAll(smallRound, `linings = ["hard"]`, ""), "[[linings]]")
	_, after, _ = strings.Cut(after, "\n\n")
	fault{lair, "\nlinings = 2", "", "floors.linings needs some [[linings]]"}.
		check(t, before+after)
}

func TestListsOfABuildHaveLimits(t *testing.T) {
	for list, entry := range map[string]string{
		"tabs has more than 32":   "[[tabs]]\nname = 't%d'\nabout = 'A'\nsprite = 'bin'\nwide = true\n",
		"bins has more than 12":   "[[bins]]\nname = 'b%d'\ntitle = 'A'\nsprite = 'bin'\nhp = 1\ncans = ['pop']\n",
		"missed has more than 12": "[[missed]]\nname = 'A'\nabout = 'A'\nsooner = 1\n",
	} {
		key, _, _ := strings.Cut(list, " ")
		above, _, _ := strings.Cut(smallRound, "[["+key+"]]")
		line := 1 + strings.Count(above, "\n")
		if _, err := read(smallRound + entries(32, entry)); !strings.Contains(fmt.Sprint(err), fmt.Sprintf("line %d: %s", line, list)) {
			t.Errorf("got %v, want %s", err, list)
		}
	}
	six := "triggers = [" + strings.Repeat("{ on = 'hurt', effects = [{ do = 'push' }] },", 6) + "]\n"
	phase := "[[enemies.phases]]\nname = 'A'\nhp = %d\n" + six
	enemy := "[[enemies]]\nname = 'e%d'\nsprite = 'gum'\nhp = 9\nbrain = 'warrior'\n" + six +
		fmt.Sprintf(strings.Repeat(phase, 4), 4, 3, 2, 1)
	if _, err := read(smallRound + entries(91, enemy)); !strings.Contains(fmt.Sprint(err), "enemies.triggers come to more than 2700 in all") {
		t.Error(err)
	}
}

func TestTheKeysOfABuildNeedYards(t *testing.T) {
	const spell, enemy, floor = `footprint = "line"`, `brain = "warrior"`, `look = "cellar"`
	clean := source(t, "binday") + authored
	for _, f := range []fault{
		{spell, "\nearly = true", "", "spells.early"},
		{spell, "\nlarge = { range = 9 }", "", "spells.large"},
		{spell, triggerOn("fired"), "", "spells.triggers"},
		{enemy, "\nflies = true", "", "enemies.flies"},
		{enemy, "\nflees = true", "", "enemies.flees"},
		{enemy, "\nsize = 2", "", "enemies.size"},
		{enemy, "\ncount = 1", "", "enemies.count"},
		{enemy, "\nphases = [{ name = 'A', hp = 1 }]", "", "enemies.phases"},
		{floor, "\nnewcomers = 1", "", "floors.newcomers"},
		{floor, "\nevery = 1", "", "floors.every"},
		{floor, "\ntitle = 'A'", "", "floors.title"},
		{floor, "\nlinings = 1", "", "floors.linings"},
		{"version = 1", "\ntabs = []", "", "tabs"},
		{"version = 1", "\nlinings = []", "", "linings"},
		{"version = 1", "\nbins = []", "", "bins"},
		{"version = 1", "\nmissed = []", "", "missed"},
		{`do = "swap"`, `do = "dud"`, "", "spells.effects.do is dud, which"},
	} {
		f.want += " needs a [yards] table"
		f.check(t, clean)
	}
}

func TestAFileAtTheLimitsStartsInModestMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles 400 spells with 32 tabs")
	}
	row := strings.Repeat("x", 15) + `\n`
	drawing := `"` + strings.Repeat(row, 7) + "xxxxxxx*xxxxxxx" + `\n` + strings.Repeat(row, 7) + `"`
	effects := "effects = [" + strings.Repeat("{ do = 'damage', amount = 1 },", 4) + "]\n"
	triggers := "triggers = [" + strings.Repeat("{ on = 'hits', footprint = 'ring', "+strings.TrimSpace(effects)+" },", 6) + "]\n"
	text := smallRound +
		entries(198, "[[spells]]\nname = 's%d'\nlabel = 'c%d'\nsprite = 'bin'\nanimation = 'bin'\nfootprint = 'drawn'\n"+
			"drawing = "+drawing+"\nlarge = { effects = [{ do = 'push' }] }\n"+effects+triggers) +
		entries(31, "[[tabs]]\nname = 't%d'\nabout = 'A'\nsprite = 'bin'\nreach = 9\nways = ['left', 'back']\n"+effects+triggers) +
		entries(199, "[[linings]]\nname = 'l%d'\nabout = 'A'\nsprite = 'bin'\n"+triggers)
	rules := mustRead(t, text)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := game.New(game.Setup{Campaign: rules})
	runtime.ReadMemStats(&after)
	const most = 100 << 20
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || used > most {
		t.Errorf("it allocated %d MiB (%v)", used>>20, err)
	}
}

func TestChoosingABin(t *testing.T) {
	c := mustRead(t, smallRound)
	second, err := c.WithBin(" SECOND ")
	if hero := second.Hero; err != nil || second.Bin != "second" || hero.HP != 5 || len(hero.Tabs)+len(hero.Linings) > 0 {
		t.Errorf("%+v (%v)", hero, err)
	}
	if first, _ := c.WithBin("first"); !reflect.DeepEqual(first, mustRead(t, smallRound)) {
		t.Errorf("the first is not the hero as it is written: %+v", first.Hero)
	}
	if _, err := c.WithBin("third"); fmt.Sprint(err) != `small has no bin "third": it has first, second` {
		t.Error(err)
	}
	if _, err := mustRead(t, source(t, "classic")).WithBin("first"); !strings.Contains(fmt.Sprint(err), "no bins to choose from") {
		t.Error(err)
	}
}

func handicaps(c *campaign.Campaign) string {
	y := c.Yards
	return fmt.Sprint("threat ", c.Floors[0].Threat, ", boss ", cmp.Or(y.BossPercent, 100), ", hp ", c.Hero.HP, c.Hero.MaxHP,
		", heals ", y.Heal, y.PrizeHeal, ", waves ", y.Waves[1].After, y.Waves[2].After, ", takes ", len(c.Hero.Takes))
}

func TestMissedCollectionsAddUpAndStayWithinWhatAFileMayHave(t *testing.T) {
	const missed = "[[missed]]\nname = 'A'\nabout = 'A'\nmore_threat = 100\nmore_boss_hp = 100\n" +
		"less_hp = 2\nless_heal = 1\nless_prize_heal = 1\nsooner = 1\ntakes = [{ add = 1 }]\n"
	text := strings.Replace(smallRound, "heal = 2", "heal = 2\nboss_percent = 1000", 1) + strings.Repeat(missed, 11)
	c := mustRead(t, text)
	for count, want := range map[int]string{
		0:  "threat 10, boss 1000, hp 8 9, heals 2 3, waves 3 4, takes 0",
		2:  "threat 20, boss 1100, hp 6 6, heals 1 2, waves 2 3, takes 1",
		12: "threat 999, boss 2000, hp 1 1, heals 0 0, waves 1 2, takes 11",
	} {
		harder, err := c.WithMissed(count)
		if err != nil {
			t.Fatal(err)
		}
		thawed, err := campaign.Thaw(harder.Freeze(), "")
		if err != nil || handicaps(thawed) != want || harder.MissedCount != count {
			t.Errorf("%d: %s (%v)", count, handicaps(harder), err)
		}
	}
	if !reflect.DeepEqual(c, mustRead(t, text)) {
		t.Error("the campaign itself has changed")
	}
	for _, count := range []int{-1, 13} {
		if _, err := c.WithMissed(count); !strings.Contains(fmt.Sprint(err), "go from 0 to 12") {
			t.Error(err)
		}
	}
}

func TestTougherEnemiesComeInTheSameNumbers(t *testing.T) {
	round := mustRead(t, source(t, campaign.Round))
	round.Missed = []campaign.Missed{{MoreEnemyHP: 2}}
	round.Enemies[0].Threat = 0
	harder, _ := round.WithMissed(1)
	for i, before := range round.Enemies {
		want := before.HP + 2
		if before.Boss || before.IsScenery() {
			want = before.HP
		}
		if got := harder.Enemies[i].HP; got != want {
			t.Errorf("%s has %d HP, and should have %d", before.Name, got, want)
		}
	}
	for _, pack := range round.Packs {
		before, _ := round.Weigh(pack)
		if after, _ := harder.Weigh(pack); after != before {
			t.Errorf("the threat of %s has gone from %d to %d", pack.Name, before, after)
		}
	}
}

func TestEachOfTheRoundsMissedCollectionsChangesEveryBinsRun(t *testing.T) {
	round := mustRead(t, source(t, campaign.Round))
	for _, bin := range round.Bins {
		before := ""
		for count := range len(round.Missed) + 1 {
			harder, err := round.WithStart(campaign.Start{Bin: bin.Name, Missed: count})
			if err != nil {
				t.Fatal(err)
			}
			now := fmt.Sprint(handicaps(harder), harder.Enemies[0].HP)
			if now == before {
				t.Errorf("%s changes nothing for the %s", round.Missed[count-1].Name, bin.Title)
			}
			before = now
		}
	}
}

func TestALessonWithFewerCansThanTabsCanBeFrozen(t *testing.T) {
	c := mustRead(t, source(t, campaign.Round))
	c.Hero.Tabs = []string{c.Tabs[0].Name, c.Tabs[1].Name}
	lesson := c.ForLesson(campaign.Lesson{Name: "Mine", Map: "@.b", Cans: c.Hero.Cans[:1]})
	lesson.Outlines, lesson.Pieces = nil, nil
	if _, err := campaign.Thaw(lesson.Freeze(), ""); err != nil {
		t.Error(err)
	}
}
