package soundtrack_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// listen returns the cues of some actions, with commas between them.
func listen(t *testing.T, setup game.Setup, actions string) (cues []sound.Cue) {
	t.Helper()
	run, err := play.Begin(setup)
	if err != nil {
		t.Fatal(err)
	}
	s := play.Resume(run)
	for name := range strings.SplitSeq(actions, ",") {
		action, _ := view.ParseAction(name)
		before, report := s.View(), s.Act(action)
		cues = soundtrack.AppendTurn(cues, setup.Campaign, before, s.View(), &report.Turn)
	}
	return cues
}

func TestWhatARunSoundsLike(t *testing.T) {
	for _, c := range []struct {
		setup         game.Setup
		actions, want string
	}{
		{gametest.OnMap(t, "@+%>"), "north,east,east,east,east", "bump door step step pickup.paper heal step descend win"},
		{gametest.OnMap(t, "@b"), "east", "hit die.bag"},
		{gametest.OnMap(t, "@G"), "wait,wait,wait,wait,wait", "hurt hurt hurt hurt hurt loss"},
		{gametest.BinDayOnMap(t, "@b#"), "east,east", "shove hit notice shove hit die.bag clean rest"},
		{gametest.BinDayOnMap(t, "#a..@"), "wait,wait,wait,wait,wait", "notice tick tick tick.last mark beat fizz arrow hurt"},
	} {
		var names []string
		for _, cue := range listen(t, c.setup, c.actions) {
			names = append(names, cue.Sound)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEnemiesAreHeardFromWhereTheyAreAndOnlyInSight(t *testing.T) {
	cues := listen(t, gametest.OnMap(t, "b....@..G"), "wait")
	if len(cues) != 2 || cues[0].Offset != image.Pt(-4, 0) || cues[1].Offset != image.Pt(2, 0) {
		t.Errorf("%+v", cues)
	}
	cues = listen(t, gametest.OnMap(t, "b......@/#######./#######."), "south,south")
	if len(cues) != 2 || slices.ContainsFunc(cues, func(c sound.Cue) bool { return c.Sound != "step" || c.Offset != image.Point{} }) {
		t.Errorf("%+v", cues)
	}
}

func TestEveryCueIsASoundAndEverySoundIsUsed(t *testing.T) {
	used := map[string]bool{"bump": true, "beat": true, "tick": true, "tick.last": true, soundtrack.MenuMove: true, soundtrack.MenuChoose: true}
	for _, name := range campaign.Names() {
		rules, err := campaign.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		tables := content.Compile(rules)
		// A campaign's own things need name no sounds.
		subjects := []view.Ref{view.BodyRef(view.HeroID, tables.Hero), view.BodyRef(1, &content.Creature{})}
		objects := []view.Ref{view.ItemRef(1, &content.Item{})}
		spells := append([]*content.Spell{{}}, tables.Spells...)
		for _, enemy := range tables.Enemies {
			subjects = append(subjects, view.BodyRef(1, enemy))
		}
		for _, looks := range tables.Items {
			objects = append(objects, view.ItemRef(1, looks[0]))
		}
		var turn play.Turn
		for what := range view.EventTypes {
			for i := range len(subjects) + len(objects) + len(spells) {
				turn.Events = append(turn.Events, view.Event{
					Type: what, Subject: subjects[i%len(subjects)], Object: objects[i%len(objects)], Spell: spells[i%len(spells)], Status: tables.Statuses[0],
				})
			}
		}
		for _, cue := range soundtrack.AppendTurn(nil, rules, &view.View{}, &view.View{}, &turn) {
			used[cue.Sound] = true
		}
	}
	for _, level := range chute.WorldOne() {
		for clock := range chute.Cycle {
			ride := play.RideView{Stage: level.Stage, Run: chute.Run{Clock: clock + 1}, Feet: chute.Area(level.Stage.Start).Min}
			for _, cue := range soundtrack.AppendRide(nil, clock, ride, 1<<(clock%16)) {
				used[cue.Sound] = true
			}
		}
	}
	for _, name := range sound.Names() {
		if !used[name] {
			t.Errorf("nothing plays %q", name)
		}
		delete(used, name)
	}
	if len(used) > 0 {
		t.Errorf("there are no such sounds as %v", used)
	}
}
