package soundtrack_test

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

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

func names(cues []sound.Cue) string {
	var sounds []string
	for _, cue := range cues {
		sounds = append(sounds, cue.Sound)
	}
	return strings.Join(sounds, " ")
}

func TestWhatARunSoundsLike(t *testing.T) {
	for _, c := range []struct {
		setup         game.Setup
		actions, want string
	}{
		{gametest.OnMap(t, "@+%>"), "north,east,east,east,east", "bump door step step pickup.paper heal step descend win"},
		{gametest.OnMap(t, "@b"), "east", "hit die.bag"},
		{gametest.OnMap(t, "@G"), "wait,wait,wait,wait,wait", "hurt hurt hurt hurt hurt loss"},
		{gametest.BinDayOnMap(t, "@b#"), "east,east", "shove collide notice shove collide die.bag clean rest"},
		{gametest.BinDayOnMap(t, "#a..@"), "wait,wait,wait,wait,wait", "notice count count count mark downbeat fizz arrow hurt"},
	} {
		if got := names(listen(t, c.setup, c.actions)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEveryLengthOfClockIsCountedDownToItsBeat(t *testing.T) {
	for beat := 2; beat <= 9; beat++ {
		rules := gametest.BinDay(t, 1).Campaign
		for left := beat; left > 0; left-- {
			before, after := &view.View{Ticking: true, BeatIn: left}, &view.View{Ticking: true, BeatIn: left - 1}
			want := sound.Cue{Sound: sound.Count, Count: left - 1}
			if left == 1 {
				after.BeatIn, want = beat, sound.Cue{Sound: sound.Downbeat}
			}
			if got := soundtrack.AppendTurn(nil, rules, before, after, &play.Turn{}); !slices.Equal(got, []sound.Cue{want}) {
				t.Errorf("at %d of %d: %+v", left, beat, got)
			}
			if held := soundtrack.Music(rules, campaign.Floor{}, before, 0).Held; held != (left == 1) {
				t.Errorf("at %d of %d, held is %v", left, beat, held)
			}
		}
	}
}

func TestATurnThatLeavesTheCountAloneIsNoBeat(t *testing.T) {
	before, after := &view.View{Ticking: true, BeatIn: 1}, &view.View{Ticking: true, BeatIn: 1, Turn: 1}
	if cues := soundtrack.AppendTurn(nil, gametest.BinDay(t, 1).Campaign, before, after, &play.Turn{}); len(cues) > 0 {
		t.Errorf("%+v", cues)
	}
}

func TestTheBeatLandsWithTheFirstSpell(t *testing.T) {
	cues := listen(t, gametest.BinDayOnMap(t, "#a..@./######"), "wait,wait,wait,wait,east")
	delay := func(name string) time.Duration {
		return cues[slices.IndexFunc(cues, func(c sound.Cue) bool { return c.Sound == name })].Delay
	}
	if beat := delay(sound.Downbeat); beat == 0 || beat != delay("fizz") {
		t.Errorf("%+v", cues)
	}
}

func TestRealTimeKeepsItsOwnBeatAndIsNeverHeld(t *testing.T) {
	rules := gametest.Crypt(t, 1).Campaign
	before, after := &view.View{Ticking: true, BeatIn: 1}, &view.View{Ticking: true, BeatIn: 200}
	cues := soundtrack.AppendTurn(nil, rules, before, after, &play.Turn{})
	if !slices.Equal(cues, []sound.Cue{{Sound: "beat"}}) || soundtrack.Music(rules, rules.Floors[0], before, 0).Held {
		t.Errorf("%+v", cues)
	}
}

func TestEventsWithSoundsOfTheirOwn(t *testing.T) {
	rules, enemy := gametest.BinDay(t, 1).Campaign, view.BodyRef(1, &content.Creature{})
	small := content.Compile(gametest.Round(t, 1).Campaign).StartingCans[0]
	for _, c := range []struct {
		event view.Event
		want  string
	}{
		{view.Event{Type: view.Hurt, Subject: enemy}, "collide"},
		{view.Event{Type: view.Hurt, Subject: view.BodyRef(view.HeroID, &content.Creature{})}, "hurt collide"},
		{view.Event{Type: view.Hurt, Subject: enemy, Spell: &content.Spell{}}, "hit"},
		{view.Event{Type: view.Hurt, Subject: enemy, Status: &content.Status{}}, "hit"},
		{view.Event{Type: view.Hurt, Subject: enemy, Tile: &content.Tile{}}, "hit"},
		{view.Event{Type: view.Shielded, Subject: enemy}, "shield"},
		{view.Event{Type: view.Blocked, Subject: enemy}, "block"},
		{view.Event{Type: view.Summoned, Subject: enemy}, "summon"},
		{view.Event{Type: view.Split, Subject: enemy}, "split"},
		{view.Event{Type: view.Deflected, Subject: enemy, Spell: &content.Spell{}}, "armour"},
		{view.Event{Type: view.Deflected, Subject: enemy, Tile: &content.Tile{Sound: "glass"}}, "glass"},
		{view.Event{Type: view.Kept, Spell: small}, "keep"},
		{view.Event{Type: view.Kept, Spell: small.Large}, "enlarge"},
	} {
		turn := play.Turn{Events: []view.Event{c.event}}
		if got := names(soundtrack.AppendTurn(nil, rules, &view.View{}, &view.View{}, &turn)); got != c.want {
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

func noteRideSounds(used map[string]bool) {
	for _, level := range chute.WorldOne() {
		for clock := range chute.Cycle {
			ride := play.RideView{Stage: level.Stage, Run: chute.Run{Clock: clock + 1}, Feet: chute.Area(level.Stage.Start).Min}
			for _, cue := range soundtrack.AppendRide(nil, clock, ride, 1<<(clock%16)) {
				used[cue.Sound] = true
			}
		}
	}
}

func TestEveryCueIsASoundAndEverySoundIsUsed(t *testing.T) {
	// The ticks are kept for campaigns that name them.
	used := map[string]bool{"bump": true, "beat": true, "tick": true, "tick.last": true, soundtrack.MenuMove: true, soundtrack.MenuChoose: true}
	used["wave"] = true // it follows from two views, not from an event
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
		for _, s := range tables.Spells {
			spells = append(spells, cmp.Or(s.Large, s), cmp.Or(s.Spat, s))
		}
		for _, enemy := range tables.Enemies {
			subjects = append(subjects, view.BodyRef(1, enemy))
			for _, trigger := range enemy.Triggers {
				spells = append(spells, trigger.Spell)
			}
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
		turn.Events = append(turn.Events, view.Event{Type: view.Hurt, Subject: subjects[1]}, view.Event{Type: view.Deflected})
		for _, tile := range tables.Tiles {
			turn.Events = append(turn.Events, view.Event{Type: view.Hurt, Subject: subjects[1], Tile: tile})
		}
		// A turn has only a few voices, so each event is heard alone.
		var after view.View
		if tables.Yards != nil {
			after.Yard = &view.Yard{}
		}
		for _, event := range turn.Events {
			for _, cue := range soundtrack.AppendTurn(nil, rules, &after, &after, &play.Turn{Events: []view.Event{event}}) {
				used[cue.Sound] = true
			}
		}
	}
	noteRideSounds(used)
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
