package soundtrack_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/sound/clip"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// voices returns the cues that are voices, with the prefix cut off and a ! for a death.
func voices(cues []sound.Cue) (heard []sound.Cue) {
	for _, cue := range cues {
		name, found := strings.CutPrefix(cue.Sound, "voice-")
		if !found {
			continue
		}
		cue.Sound = name
		if cue.Dying {
			cue.Sound += "!"
		}
		heard = append(heard, cue)
	}
	return heard
}

func hear(after *view.View, events ...view.Event) []sound.Cue {
	return soundtrack.AppendTurn(nil, &campaign.Campaign{}, &view.View{}, after, &play.Turn{Events: events})
}

// deed returns an event of an enemy with some voice, so many tiles east of the hero.
func deed(what view.EventType, voice string, x int) view.Event {
	kind := &content.Creature{Voice: "voice-" + voice, Boss: voice == "boiler"}
	at := image.Pt(x, 0)
	return view.Event{Type: what, Subject: view.BodyRef(1, kind), From: at, At: at}
}

func TestEveryEnemyOfTheRoundHasAVoiceOfItsOwn(t *testing.T) {
	owners := map[string]string{}
	for _, enemy := range content.Compile(gametest.Round(t, 1).Campaign).Enemies {
		if enemy.IsProp() || enemy.IsTrap() {
			continue
		}
		if enemy.Voice == "" || owners[enemy.Voice] != "" {
			t.Errorf("%s has the voice %q, as has %q", enemy.Name, enemy.Voice, owners[enemy.Voice])
		}
		owners[enemy.Voice] = enemy.Name
	}
}

func TestAnEnemyCallsWhenItMarksStrikesOrDies(t *testing.T) {
	for _, c := range []struct{ yard, actions, want string }{
		{"#a...@", "wait,wait,wait", "archer"},
		{"@G....", "wait", "garbage-bag"},
		{"@bO...", "east", "takeout-bag!"},
	} {
		cues := listen(t, gametest.RoundOnMap(t, c.yard+"/######/b#####"), c.actions)
		if got := names(voices(cues)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.yard, got, c.want)
		}
	}
}

func TestAYardsFirstWaveCallsAsItBegins(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@bO/..."}, gametest.Yard{Map: "@...a.G.G"})
	if got := names(voices(listen(t, setup, "east,yard 1"))); got != "takeout-bag! archer garbage-bag" {
		t.Errorf("got %q", got)
	}
}

func TestACrowdedTurnHasItsThreeMostUrgentVoicesInTurn(t *testing.T) {
	for want, events := range map[string][]view.Event{
		"gull fox rat": {
			deed(view.Marked, "gum", 5), deed(view.Marked, "rat", 4), deed(view.Marked, "gull", 3),
			deed(view.Marked, "gull", 1), deed(view.Marked, "fox", 2),
		},
		"rat rat! boiler": {
			deed(view.Marked, "gum", 1), deed(view.Arrived, "gull", 1), deed(view.Marked, "boiler", 9),
			deed(view.Struck, "rat", 1), deed(view.Died, "rat", 2), deed(view.Died, "rat", 3),
		},
	} {
		heard := voices(hear(&view.View{}, events...))
		got, wanted := strings.Fields(names(heard)), strings.Fields(want)
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(wanted))) {
			t.Errorf("got %q, want %q", got, want)
		}
		for i := 1; i < len(heard); i++ {
			if heard[i].Delay-heard[i-1].Delay < 200*time.Millisecond {
				t.Errorf("they talk over each other: %+v", heard)
			}
		}
	}
}

func TestVoicesHardlyAddToTheLoudnessOfACrowd(t *testing.T) {
	for _, what := range []view.EventType{view.Marked, view.Struck, view.Died} {
		var events []view.Event
		for voice := range strings.FieldsSeq("gull fox rat nappy magnet mirror battery") {
			events = append(events, deed(what, voice, 1))
		}
		cues := hear(&view.View{}, events...)
		all := clip.Cues(cues...)
		bare := clip.Cues(slices.DeleteFunc(cues, func(c sound.Cue) bool { return strings.HasPrefix(c.Sound, "voice-") })...)
		t.Logf("%.1f dB with voices and %.1f without, and a peak of %.2f", all.Loudness(), bare.Loudness(), all.Peak())
		if all.Loudness() > bare.Loudness()+3 || all.Peak() > 0.8 {
			t.Error("that is a din")
		}
	}
}

func TestABossHasStingsInPlaceOfAYards(t *testing.T) {
	boss := deed(view.Died, "boiler", 4)
	fight := &view.View{Yard: &view.Yard{}, Enemies: []view.Body{{Ref: boss.Subject}}}
	cleared, won := view.Event{Type: view.Cleared}, view.Event{Type: view.RunWon}
	for _, c := range []struct {
		cues []sound.Cue
		want string
	}{
		{hear(fight, view.Event{Type: view.Began}), "boss.enter voice-boiler"},
		{hear(fight, deed(view.Arrived, "boiler", 4)), "boss.enter voice-boiler"},
		{hear(fight, deed(view.Phased, "boiler", 4)), "boss.phase voice-boiler"},
		{hear(&view.View{Yard: &view.Yard{}}, boss, cleared), "boss.death voice-boiler"},
		{hear(&view.View{}, boss), "die voice-boiler"},
	} {
		if got := names(c.cues); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	end := hear(&view.View{Yard: &view.Yard{}, Outcome: view.Won}, boss, cleared, won)
	if names(end[:2]) != "boss.death win" || end[1].Delay < end[0].Delay+2*time.Second {
		t.Errorf("the fanfare should wait for the sting: %+v", end)
	}
}

func TestTheMusicFollowsTheBossesPhase(t *testing.T) {
	v := &view.View{Ticking: true, BeatIn: 1, Enemies: []view.Body{
		{Ref: view.BodyRef(1, &content.Creature{Phase: 1})},
		{Ref: view.BodyRef(2, &content.Creature{Boss: true, Phase: 2})},
	}}
	got := soundtrack.Music(&campaign.Campaign{}, campaign.Floor{Music: "boss-furnace"}, v, 0)
	if got != (sound.Music{Tune: "boss-furnace", Held: true, Phase: 2}) {
		t.Errorf("%+v", got)
	}
}

func TestTheBeatLandsAsTheCountChangesLength(t *testing.T) {
	// While the alarm clock lives, the count is 3. It goes down the drain in the second count.
	setup := gametest.RoundOnMap(t, "@AO###/######/b#####")
	cues := listen(t, setup, "wait,wait,wait,east"+strings.Repeat(",wait", 6))
	var counts []int
	for _, cue := range cues {
		if cue.Sound == sound.Count || cue.Sound == sound.Downbeat {
			counts = append(counts, cue.Count)
		}
	}
	if !slices.Equal(counts, []int{2, 1, 0, 2, 1, 0, 3, 2, 1, 0}) {
		t.Errorf("the counts are %v, with 0 for the Beat", counts)
	}
}
