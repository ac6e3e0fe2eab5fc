package campaign_test

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/render"
)

func doc(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/" + name + ".md")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func reference(t *testing.T) string {
	t.Helper()
	return doc(t, "campaign-keys") + doc(t, "yard-keys") + doc(t, "effects")
}

// docRow is what a table of the reference says of one name in its first column.
type docRow struct {
	heading, name string
	bold          bool
	// cells are the rest of its row.
	cells []string
}

var quoted = regexp.MustCompile("(\\*\\*)?`([^`]+)`")

// docRows reads every table whose first column has this title.
func docRows(t *testing.T, column string) (rows []docRow) {
	t.Helper()
	var heading, title string
	for line := range strings.Lines(reference(t)) {
		cells := strings.Split(strings.TrimSpace(line), "|")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		switch {
		case strings.HasPrefix(line, "## "):
			heading = strings.ToLower(strings.TrimSpace(line[3:]))
		case !strings.HasPrefix(line, "|"):
			title = ""
		case title == "":
			title = cells[1]
		case title == column:
			for _, name := range quoted.FindAllStringSubmatch(cells[1], -1) {
				rows = append(rows, docRow{heading, name[2], name[1] != "", cells[2 : len(cells)-1]})
			}
		}
	}
	return rows
}

// agree compares what the manual and the code say of each name, in both directions.
func agree(t *testing.T, rows []docRow, says func(docRow) (name, fact string), code map[string]string) {
	t.Helper()
	code = maps.Clone(code)
	for _, row := range rows {
		name, fact := says(row)
		if want, exists := code[name]; !exists {
			t.Errorf("%s is listed twice, or does not exist", name)
		} else if fact != want {
			t.Errorf("%s: the manual has %q, and the code %q", name, fact, want)
		}
		delete(code, name)
	}
	for name, fact := range code {
		t.Errorf("the manual lacks %s (%s)", name, fact)
	}
}

// sharedTables are held by several others, and are explained once.
var sharedTables = map[reflect.Type]string{
	reflect.TypeFor[campaign.Effect]():   "effects",
	reflect.TypeFor[campaign.Trigger]():  "triggers",
	reflect.TypeFor[campaign.Modifier](): "modifiers",
}

// describeKeys words each key of a table, and of those inside it, as the reference should.
func describeKeys(facts map[string]string, heading string, table reflect.Type) {
	for field := range table.Fields() {
		key, required := strings.CutSuffix(field.Tag.Get("toml"), ",required")
		if key == "-" {
			continue
		}
		path := heading + "." + key
		facts[path] = fmt.Sprintf("%s%s, required %t", valueOf(field), limitOf(field, path, key), required)
		inner := field.Type
		if inner.Kind() == reflect.Slice {
			inner = inner.Elem()
		}
		if shared, isShared := sharedTables[inner]; isShared {
			describeKeys(facts, shared, inner)
		} else if inner.Kind() == reflect.Struct {
			describeKeys(facts, strings.TrimPrefix(path, "top level."), inner)
		}
	}
}

func valueOf(field reflect.StructField) string {
	span := strings.Replace(field.Tag.Get("range"), ",", " to ", 1)
	if field.Type.Kind() == reflect.Slice {
		lists := map[reflect.Kind]string{reflect.Struct: "tables", reflect.String: "list", reflect.Int32: "list of " + span}
		return lists[field.Type.Elem().Kind()]
	}
	text := map[string]string{"": "text", "name": "name", "title": "name", "block": "block"}[field.Tag.Get("text")]
	values := map[reflect.Kind]string{reflect.Struct: "table", reflect.String: text, reflect.Int32: span, reflect.Bool: "flag"}
	return values[field.Type.Kind()]
}

func limitOf(field reflect.StructField, path, key string) string {
	limit, found := campaign.ListLimits[path]
	if !found {
		limit = campaign.ListLimits[key]
	}
	if limit == 0 || field.Type.Kind() != reflect.Slice {
		return ""
	}
	return fmt.Sprintf(", up to %d", limit)
}

func TestTheManualListsEveryKeyAsItIs(t *testing.T) {
	code := map[string]string{}
	describeKeys(code, "top level", reflect.TypeFor[campaign.Campaign]())
	agree(t, docRows(t, "key"), func(r docRow) (string, string) {
		return r.heading + "." + r.name, fmt.Sprintf("%s, required %t", r.cells[0], r.bold)
	}, code)
}

func TestTheManualListsEveryEffectWithItsKeys(t *testing.T) {
	keys := map[string]spell.Keys{
		"amount": spell.AmountKey, "distance": spell.DistanceKey, "limit": spell.LimitKey,
		"status": spell.StatusKey, "enemy": spell.EnemyKey, "tile": spell.TileKey,
	}
	const form = "needs %06b, takes %06b, for `%s`, only in yards %t"
	code := map[string]string{}
	for _, name := range spell.EffectNames() {
		effect := spell.EffectNamed(name)
		code[name] = fmt.Sprintf(form, effect.Needs, effect.Takes, effect.DefaultTarget(), effect.OnQueue)
	}
	agree(t, docRows(t, "effect"), func(r docRow) (string, string) {
		byMark := map[string]spell.Keys{}
		for _, key := range quoted.FindAllStringSubmatch(r.cells[0], -1) {
			if keys[key[2]] == 0 {
				t.Errorf("%s has no key %s", r.name, key[2])
			}
			byMark[key[1]] |= keys[key[2]]
		}
		inYards := strings.HasPrefix(r.cells[2], "In yards")
		return r.name, fmt.Sprintf(form, byMark["**"], byMark[""], strings.Trim(r.cells[1], "`"), inYards)
	}, code)
}

func TestTheManualListsEveryFootprint(t *testing.T) {
	code := map[string]string{}
	for _, footprint := range spell.Footprints() {
		code[string(footprint)] = map[bool]string{true: "yes", false: "no"}[footprint.NeedsRange()]
	}
	agree(t, docRows(t, "footprint"), func(r docRow) (string, string) { return r.name, r.cells[0] }, code)
}

func TestTheManualListsEveryMoment(t *testing.T) {
	const form = "has a second body %t, comes to a tile %t"
	code := map[string]string{}
	for moment := range spell.Moments {
		kind := moment.Kind()
		code[kind.Name] = fmt.Sprintf(form, kind.Other != "", kind.OfTile != "")
	}
	agree(t, docRows(t, "moment"), func(r docRow) (string, string) {
		return r.name, fmt.Sprintf(form, r.cells[1] != "", r.cells[2] != "")
	}, code)
}

func sorted[T ~string](names []T) string { return fmt.Sprint(slices.Sorted(slices.Values(names))) }

func TestTheManualListsEveryChoiceOfName(t *testing.T) {
	inTable := func(column string) (names []string) {
		for _, row := range docRows(t, column) {
			names = append(names, row.name)
		}
		return names
	}
	// after returns the names from some words to the end of their row or paragraph.
	after := func(words string) (names []string) {
		passage := regexp.MustCompile(`(?s)` + regexp.QuoteMeta(words) + `.*?(\|\n|\n\n)`).FindString(reference(t))
		for _, name := range quoted.FindAllStringSubmatch(passage, -1) {
			names = append(names, strings.Trim(name[2], "{}"))
		}
		return names
	}
	_, err := read(strings.Replace(source(t, "classic"), "brain = ", "brain = '?' #", 1))
	brains := regexp.MustCompile(`use one of (.*)`).FindStringSubmatch(err.Error())[1]
	for _, c := range []struct {
		manual []string
		code   string
	}{
		{inTable("target"), sorted(spell.Targets())},
		{inTable("deed"), sorted(campaign.DeedNames())},
		{inTable("brain"), sorted(strings.Split(brains, ", "))},
		{after("The looks are"), sorted(render.Art().Looks)},
		{after("behind both endings"), sorted(render.Art().Backdrops)},
		{after("steps and death sound"), sorted(render.Art().Materials)},
		{after("Damage is by"), sorted(slices.Concat(spell.Hurt.Kind().Means, spell.Entered.Kind().Means))},
		{after("each of these ways"), sorted(spell.VeerNames())},
		{after("from the victim's"), sorted(spell.Sides())},
		{after("In a line's text"), sorted(campaign.Placeholders)},
	} {
		if got := sorted(c.manual); got != c.code {
			t.Errorf("the manual has %s, and the code %s", got, c.code)
		}
	}
}

// Stating a default must give the same game as leaving its key out, and another value must not.
func TestTheManualsDefaultsAreTrue(t *testing.T) {
	const enemy = "extends = 'round'\n[[enemies]]\nname = 'mine'\nsprite = 'rat'\nhp = 1\nbrain = 'warrior'\n"
	const floor = "extends = 'classic'\n[[floors]]\nname = 'Mine'\nlook = 'cellar'\nwidth = 30\nheight = 20\n"
	realTime := regexp.MustCompile(`(?m)^(step|mark)_turns.*`).ReplaceAllString(source(t, "crypt"), "")
	mods := map[string]struct{ start, other string }{
		"hero.step_turns":      {"extends = 'base.toml'\n[hero]\n", "2"},
		"rules.mark_turns":     {"extends = 'base.toml'\n[rules]\n", "2"},
		"rules.patience":       {"extends = 'classic'\n[rules]\n", "11"},
		"enemies.step_turns":   {enemy, "2"},
		"enemies.size":         {enemy, "2"},
		"floors.generator":     {floor, "'walker'"},
		"yards.threat_percent": {"extends = 'round'\ndifficulties = [{ name = 'normal', beat = 4 }]\n[yards]\n", "110"},
		"yards.boss_percent":   {"extends = 'round'\n[yards]\n", "110"},
	}
	start := func(text string) []any {
		rules := files{"mine.toml": text, "base.toml": realTime}.mustLoad(t).Campaign
		compiled := content.Compile(rules)
		seen := gametest.Start(t, game.Setup{Campaign: rules}).View()
		return []any{compiled.Hero, compiled.Enemies, compiled.MarkTurns, compiled.Patience, seen.Hero.At}
	}
	stated := regexp.MustCompile(`It is (\S+) if left out`)
	for _, row := range docRows(t, "key") {
		value := stated.FindStringSubmatch(row.cells[1])
		if value == nil {
			continue
		}
		path := row.heading + "." + row.name
		mod, found := mods[path]
		if !found {
			t.Fatalf("%s has a default that is not tried", path)
		}
		delete(mods, path)
		without, with := start(mod.start), mod.start+row.name+" = "
		if !reflect.DeepEqual(without, start(with+strings.ReplaceAll(value[1], "`", "'"))) {
			t.Errorf("%s is not %s if left out", path, value[1])
		}
		if reflect.DeepEqual(without, start(with+mod.other)) {
			t.Errorf("%s makes no difference that this test can see", path)
		}
	}
	for path := range mods {
		t.Errorf("the manual gives no default for %s", path)
	}
}
