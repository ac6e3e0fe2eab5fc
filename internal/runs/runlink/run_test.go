package runlink

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/runtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func round(difficulty string, start campaign.Start) *campaign.Campaign {
	return must(must(builtin("round@1", difficulty)).WithStart(start))
}

// pinned is a link of version 1, with a ride, a rewind and actions that are spelt out.
const pinned = "binday#run=aeaq7h7vmritw2rdkeikyt57szamglwmaq5uqibg3afurowadzr4gxmq2ikwq4pazci67yad7etd5asta7td2soyyja5gxotkxk" +
	"uzpoz5f4po377nmjypp7754asaxy6t5poo34mn6yiujkleqm3aaiyly7czdvh7xqti3nh3w2bsserebovsmqrksmf4dviragjcjna2j6grq7b2" +
	"uadmtjbhubzs4uyrkf5pd46z6f57scut7ou25oitmx72f2gt5vy3okwk53zdtndujix3dux3zvwzsvt7jh6hjgwth5htgll2vnr6kgrpvbllrx" +
	"ldtt35osgwomxnu3wkccf27yhgve46fos66aunnvqragkfvd4mfuia3o2gmaaliriw76cdnyvqts5bbcssfoarqtmasov7b6farackvapa7pqg" +
	"aaa777uomcysm"

// This plays no turn, so it pins the format whatever the rules are.
func TestAKeptLinkUnpacks(t *testing.T) {
	p := must(decode(must(unseal(strings.TrimPrefix(pinned, linkStart)))))
	var special []string
	for _, step := range p.steps {
		if step.Action.Verb >= view.Ride && step.Action.Verb != view.Enter {
			special = append(special, step.Action.String())
		}
		if ride := step.Ride; ride != nil {
			special = append(special, fmt.Sprint(ride.Frames, " frames, ", len(ride.Changes), " changes"))
		}
	}
	got := fmt.Sprint(p.edition, " ", p.difficulty, " ", p.seed, " ", len(p.steps), " ", special)
	const want = "round@1 easy 6 252 [rewind prize 2 order 2 3 1 prize 2 prize 3 lining 2 " +
		"chute can 1476 frames, 88 changes prize 3 order 1 3 2 recycle prize 2]"
	if got != want {
		t.Errorf("it holds %s", got)
	}
}

// Players keep links, so once its edition is released this one must always open.
func TestAKeptLinkOpens(t *testing.T) {
	const kept = "binday#run=aeadir4qmix4ul6njnytazgjjaweuyjnjbguttdbmtsdemrqgljtkmgugu3gippyvdzsaezxbmbaaaqaad776eemmvja"
	setup := game.Setup{Campaign: round("hard", campaign.Start{Bin: "pedal", Missed: 1}).WithoutChutes(), Seed: 5}
	run, want := played(setup, "2026-01-31", standStill)
	link, err := Read(kept)
	if err != nil || link.Run.Header != want.Header || !reflect.DeepEqual(link.Run.Steps, want.Steps) {
		t.Errorf("%v; the same run is now %s", err, must(OfRun("", run)))
	}
}

// ridden is a bot's run that goes down a chute.
var ridden = sync.OnceValue(func() *runfile.File {
	setup := game.Setup{Campaign: round("easy", campaign.Start{})}
	for ; ; setup.Seed++ {
		recorded := must(runtest.Player{Careless: true, Rides: true, Turns: maxTurns}.Record(setup))
		file := must(runfile.Read(bytes.NewReader(recorded)))
		if slices.ContainsFunc(file.Steps, hasRide) {
			return file
		}
	}
})

func hasRide(step runfile.Step) bool { return step.Ride != nil }

func riddenLink() string { return must(OfRun("", must(play.Rebuild(ridden(), nil)).Run)) }

func TestARideComesOutOfItsLinkWhole(t *testing.T) {
	survives(t, must(play.Rebuild(ridden(), nil)).Run, ridden())
}

// survives checks that a run comes out of its link as its own file has it.
func survives(t *testing.T, run *play.Run, want *runfile.File) {
	t.Helper()
	got := must(Read(must(OfRun("https://example.org/game/", run)))).Run
	if got.Header != want.Header || !reflect.DeepEqual(got.Steps, want.Steps) || !reflect.DeepEqual(got.Summary, want.Summary) {
		t.Errorf("the link holds another run: %+v, not %+v", got.Summary, want.Summary)
	}
}

// played returns a run that is played to its end, and its file.
func played(setup game.Setup, daily string, act func(*view.View) view.Action) (*play.Run, *runfile.File) {
	run, saved := must(play.Begin(setup)), &runtest.Memory{}
	must(0, run.SaveTo(saved, runfile.Label{Daily: daily}, nil))
	for !run.Over() {
		must(run.Do(act(run.View()), nil))
	}
	return run, must(runfile.Read(bytes.NewReader(saved.Data)))
}

func standStill(*view.View) view.Action { return view.Action{} }

func TestAnyRunComesOutOfItsLinkWhole(t *testing.T) {
	plain, random := must(builtin("round", "")), rand.New(rand.NewPCG(1, 1))
	for i := range 12 {
		start := campaign.Start{Bin: plain.Bins[i%len(plain.Bins)].Name, Missed: random.IntN(len(plain.Missed) + 1)}
		rules := must(must(plain.WithDifficulty(plain.Difficulties[i%len(plain.Difficulties)].Name)).WithStart(start))
		daily := ""
		if i%2 == 0 {
			rules, daily = rules.WithoutChutes(), "2026-01-31"
		}
		run, file := played(game.Setup{Campaign: rules, Seed: random.Uint64()}, daily, func(v *view.View) view.Action {
			return v.Legal[random.IntN(len(v.Legal))]
		})
		survives(t, run, file)
	}
}

func TestOnlyAFinishedRunOfABuiltInRoundHasALink(t *testing.T) {
	modded := round("", campaign.Start{})
	modded.Hero.HP--
	own, _ := played(game.Setup{Campaign: modded}, "", standStill)
	for want, run := range map[error]*play.Run{
		ErrOwnRules:   own,
		ErrUnfinished: must(play.Begin(game.Setup{Campaign: round("", campaign.Start{})})),
		ErrNotOfYards: must(play.Begin(game.Setup{Campaign: must(builtin("classic", ""))})),
	} {
		if _, err := OfRun("", run); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	link := riddenLink()
	for b.Loop() {
		must(Read(link))
	}
	b.ReportMetric(float64(len(ridden().Steps)), "turns")
	b.ReportMetric(float64(len(link)), "characters")
}
