package game

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

var (
	runCount = flag.Int("runs", 400, "how many runs of the Round to play by random actions")
	firstRun = flag.Int("first-run", 0, "the number of the first of those runs")
)

const (
	// Dealing twelve yards costs more than a run, so this many share a seed, a bin and a handicap.
	runsPerDeal = 20
	// A run that is longer than this counts as one that hangs.
	longestRun = 20_000
	// One turn of a fight in this many is also checked by its views.
	turnsPerView = 32
	// So many runs come upon all that there is.
	runsToMeetAll = 3000
)

// randomRuns is one test's worth, and what they have come upon.
type randomRuns struct {
	round *campaign.Campaign
	// dealt is the start that the runs of the deal with that number share.
	dealt      *Game
	dealNumber int

	turns, wins int
	events      [view.EventTypes]bool
	met         map[string]bool
}

func TestRandomRunsOfTheRoundEndWithNothingBroken(t *testing.T) {
	count := *runCount
	if testing.Short() {
		count = min(count, 2*runsPerDeal)
	}
	r := randomRuns{round: theRound(t), met: map[string]bool{}}
	for number := *firstRun; number < *firstRun+count; number++ {
		if fault := r.play(t, number); fault != "" {
			t.Fatalf("%s\nTo see it again, pass -first-run %d -runs 1", fault, number)
		}
	}
	t.Logf("%d runs took %d turns, and %d were won", count, r.turns, r.wins)
	if count >= runsToMeetAll {
		r.checkAllWasMet(t)
	}
}

func (r *randomRuns) checkAllWasMet(t *testing.T) {
	for what := view.Arrived; what < view.EventTypes; what++ {
		if !r.events[what] {
			t.Errorf("no turn had an event of type %d", what)
		}
	}
	for _, kind := range r.dealt.w.rules.Enemies {
		if !kind.IsTrap() && !r.met[kind.Name] {
			t.Errorf("no %s died", kind.Name)
		}
	}
}

// deal goes through the bins in turn. Every other time round, they have all the HP that they may.
func (r *randomRuns) deal(t *testing.T, number int) *Game {
	if r.dealt != nil && r.dealNumber == number {
		return r.dealt.Clone()
	}
	bins := r.round.Bins
	start := campaign.Start{Bin: bins[number%len(bins)].Name, Missed: number % (len(r.round.Missed) + 1)}
	chosen, err := r.round.WithStart(start)
	if err != nil {
		t.Fatal(err)
	}
	rules := *chosen
	if number/len(bins)%2 == 1 {
		rules.Hero.HP, rules.Hero.MaxHP = campaign.MaxYardHP, campaign.MaxYardHP
	}
	r.dealt, r.dealNumber = mustStart(t, &rules, uint64(number)), number
	return r.dealt.Clone()
}

// play returns the first fault of a run. Random play dies early, so three in four have a head start.
func (r *randomRuns) play(t *testing.T, number int) (fault string) {
	random := rand.New(rand.NewPCG(uint64(number), 0))
	s := &step{g: r.deal(t, number/runsPerDeal), hidNothing: true}
	if number%4 > 0 {
		skipAhead(s.g, random)
	}
	s.g.w.floor.ready()
	for turn := 0; s.g.w.outcome == view.Playing; turn++ {
		if turn == longestRun {
			return "the run does not end"
		}
		if fault := r.takeTurn(s, random); fault != "" {
			return fmt.Sprintf("turn %d, after %v: %s", turn+1, s.action, fault)
		}
	}
	if s.g.w.outcome == view.Won {
		r.wins++
	}
	return ""
}

func (r *randomRuns) takeTurn(s *step, random *rand.Rand) (fault string) {
	looks := s.g.w.choosing() || random.IntN(turnsPerView) == 0
	if looks {
		s.before = s.g.View()
	}
	s.action = anyAction(s.g.w, random)
	var err error
	s.events, err = s.g.Do(s.action)
	if err != nil {
		return err.Error()
	}
	r.turns++
	for _, event := range s.events {
		r.events[event.Type] = true
		if event.Type == view.Died {
			r.met[event.Subject.Kind] = true
		}
	}
	if fault := firstFault(s, stateOfAYard); fault != "" || !looks {
		return fault
	}
	s.after = s.g.View()
	return firstFault(s, viewsOfAYard)
}

func firstFault(s *step, invariants []func(*step) string) string {
	for _, invariant := range invariants {
		if fault := invariant(s); fault != "" {
			return fault
		}
	}
	return ""
}

// anyAction draws from all that is legal, with rides, rewinds and ways to face.
func anyAction(w *world, random *rand.Rand) view.Action {
	var room [64]view.Action
	actions := Guess{w}.AppendChoices(room[:0])
	for _, rare := range []view.Action{{Verb: view.Rewind}, {Verb: view.Ride, Outcome: view.ChuteOutcome(random.IntN(3))}} {
		if w.refusal(rare) == nil {
			actions = append(actions, rare)
		}
	}
	return actions[random.IntN(len(actions))]
}

// skipAhead gives a run any build, and takes it to any yard. Half the time, its enemies are nearly done for.
func skipAhead(g *Game, random *rand.Rand) {
	w := g.w
	w.bin = anyBuild(w.rules, random)
	w.depth = random.IntN(len(w.deal.Offers))
	offers := w.deal.Offers[w.depth]
	level := &offers[random.IntN(len(offers))]
	hp := w.rules.StartingHP
	w.enterYard(level, w.prizeOf(level, spokenFor{}, hp), hp)
	if random.IntN(2) == 0 {
		return
	}
	w.floor.yard.due = w.floor.yard.due[:random.IntN(1+len(w.floor.yard.due))]
	for index := firstEnemy; index < len(w.floor.bodies); index++ {
		if b := &w.floor.bodies[index]; b.isFoe() {
			weaken(b, random)
		}
	}
}

// weaken leaves a body one hit from the end of any of its phases.
func weaken(b *body, random *rand.Rand) {
	if phases := b.kind.Phases; len(phases) > 0 {
		b.kind, b.Next = phases[random.IntN(len(phases))], 0
	}
	b.HP = 1
	if next := b.kind.NextPhase(); next != nil {
		b.HP += next.PhaseHP
	}
}

func anyBuild(rules *content.Rules, random *rand.Rand) bin {
	b := newBin(rules)
	cans := slices.DeleteFunc(slices.Clone(rules.Spells), func(s *content.Spell) bool { return s.Can == nil })
	canOrder, tabOrder := random.Perm(len(cans)), random.Perm(len(rules.Tabs))
	for place := range b.size {
		b.slots[place] = cans[canOrder[place]]
		if large := b.slots[place].Large; large != nil && random.IntN(2) == 0 {
			b.slots[place] = large
		}
		b.tabs[place] = nil
		if place < len(tabOrder) && random.IntN(3) > 0 {
			b.tabs[place] = rules.Tabs[tabOrder[place]]
		}
	}
	b.linings = slices.DeleteFunc(slices.Clone(rules.Linings), func(*content.Lining) bool { return random.IntN(4) > 0 })
	return b
}
