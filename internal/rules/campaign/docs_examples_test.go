package campaign_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/render"
)

var tomlBlock = regexp.MustCompile("(?s)```toml(?: file=(\\S+))?\n(.*?)```")

// followPage does as a page's reader does, and returns the mods by their files. A block that names
// a file starts it, and any other is added to the last. Each step must load with no warning.
func followPage(t *testing.T, page string) map[string]*campaign.Campaign {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("../../../examples")); err != nil {
		t.Fatal(err)
	}
	mods := map[string]*campaign.Campaign{}
	var name, text string
	for _, block := range tomlBlock.FindAllStringSubmatch(doc(t, page), -1) {
		if block[1] != "" {
			name, text = block[1], ""
		}
		text += block[2]
		path := filepath.Join(folder, name)
		if example, err := os.ReadFile(path); err == nil && block[1] != "" && string(example) != text {
			t.Errorf("%s misquotes %s", page, name)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		mod, err := campaign.LoadFile(path, render.Art())
		if err != nil || len(mod.Warnings) > 0 {
			t.Fatalf("%s: %v %v, after\n%s", page, err, mod.Warnings, block[2])
		}
		mods[name] = mod.Campaign
	}
	return mods
}

func TestEveryExampleInTheManualStarts(t *testing.T) {
	for _, page := range []string{"mods", "modding", "yards", "builds", "tiled", "mod-files", "campaign-keys", "yard-keys", "effects"} {
		for _, rules := range followPage(t, page) {
			gametest.Start(t, game.Setup{Campaign: rules})
		}
	}
}

// playKeys takes a step east for each e, a counter to the east for each c, and a wait for each dot.
func playKeys(t *testing.T, setup game.Setup, keys string) *game.Game {
	t.Helper()
	actions := map[rune]view.Action{
		'e': {Verb: view.Step, Way: grid.East}, 'c': {Verb: view.Counter, Way: grid.East}, '.': {Verb: view.Wait, Way: grid.East},
	}
	g := gametest.Start(t, setup)
	for _, key := range keys {
		if _, err := g.Do(actions[key]); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestTheManualsExamplesDoAsItSays(t *testing.T) {
	wasps, pests := followPage(t, "mods")["wasps.toml"], followPage(t, "modding")["pests.toml"]
	builds := followPage(t, "builds")
	bucket, err := builds["kit.toml"].WithBin("bucket")
	if err != nil {
		t.Fatal(err)
	}
	// Each case wants the HP and the column of the hero, and then of each enemy.
	for _, c := range []struct {
		what             string
		rules            *campaign.Campaign
		yard, keys, want string
	}{
		{"the wasp stings", wasps, "@z", ".", "9 at 0, wasp 2 at 1"},
		{"spit hurts and pushes", pests, ".@...z", "....", "9 at 0, spitter 3 at 3"},
		{"the pincer misses what is ahead", pests, "@j/#j", "....", "10 at 0, hedgehog 4 at 1, hedgehog 1 at 1"},
		{"one barrel sets off the next", pests, "@k#j/##k#", "e", "7 at 0, hedgehog 1 at 3"},
		{"the hedgehog pricks", pests, "@j..", "e", "9 at 0, hedgehog 4 at 1"},
		{"the tin takes 1 from a spell", pests, "@q/#q", "....", "10 at 0, tin 4 at 1, tin 3 at 1"},
		{"nettles deal 1 for two turns", pests, "@y.....j", "e..", "8 at 1, hedgehog 4 at 4"},
		{"the sticker holds an enemy", bucket, "@....G", "......", "7 at 0, garbage bag 2 at 2"},
	} {
		v := playKeys(t, gametest.WithMap(t, game.Setup{Campaign: c.rules}, c.yard), c.keys).View()
		bodies := []string{fmt.Sprintf("%d at %d", v.Hero.HP, v.Hero.At.X)}
		for _, enemy := range v.Enemies {
			bodies = append(bodies, fmt.Sprintf("%s %d at %d", enemy.Kind, enemy.HP, enemy.At.X))
		}
		if got := strings.Join(bodies, ", "); got != c.want {
			t.Errorf("%s: got %s, want %s", c.what, got, c.want)
		}
	}

	countered := playKeys(t, gametest.WithMap(t, game.Setup{Campaign: pests}, "@...z#G"), "...c").View()
	if stolen := countered.Yard.Stolen; len(stolen) != 1 || stolen[0].String() != "glue" {
		t.Errorf("countering the spitter steals %v", stolen)
	}
	if boss := playKeys(t, game.Setup{Campaign: builds["skip.toml"]}, ".").View(); len(boss.Marks) == 0 {
		t.Error("the skip does not mark early")
	}
}

func TestTheManualsAdditionsTurnUpByChance(t *testing.T) {
	turnsUp := func(rules *campaign.Campaign, has func(*view.Yard) bool) bool {
		for seed := range uint64(100) {
			if has(gametest.Start(t, game.Setup{Campaign: rules, Seed: seed}).View().Yard) {
				return true
			}
		}
		return false
	}
	if !turnsUp(followPage(t, "yards")["pool.toml"], func(y *view.Yard) bool { return y.Title == "The Paddling Pool" }) {
		t.Error("no run starts in the pool")
	}
	picnic := func(w view.Wave) bool { return slices.Contains(w.Packs, "Spoilt Picnic") }
	if !turnsUp(followPage(t, "mods")["wasps.toml"], func(y *view.Yard) bool { return slices.ContainsFunc(y.Waves, picnic) }) {
		t.Error("no run starts with wasps")
	}
}

func TestTheManualsDemoIsReadAndLeftOutOfRunFiles(t *testing.T) {
	rules := followPage(t, "builds")["kit.toml"]
	demo, found := rules.DemoOf(campaign.Subject{Sort: campaign.TabSort, Name: "sticker"})
	if !found {
		t.Fatal("it is not there")
	}
	hero := rules.ForDemo(demo).Hero
	if !slices.Equal(hero.Tabs, []string{"sticker"}) || !slices.Equal(hero.Cans, []string{"fizz"}) {
		t.Errorf("the hero has %v and %v", hero.Tabs, hero.Cans)
	}
	if strings.Contains(rules.Freeze(), "demos") {
		t.Error("a run file would carry it")
	}
}
