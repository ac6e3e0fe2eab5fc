package game_test

import (
	"image"
	"slices"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// question is what an enemy asks: a habit that fails against it, and an answer that works.
type question struct {
	enemy, moral string
	bout
	habit, answer string
	// instead, if set, changes the bout for the answer.
	instead func(*bout)
	verdict
}

var questions = []question{
	{
		enemy: "takeout bag", moral: "a shove is cheaper than waiting for the Beat",
		bout:  bout{text: "@b#/..z", cans: "wallop"},
		habit: "...E", answer: "ee",
		verdict: func(answer, habit result) bool { return answer.killed("takeout bag") && lessHarm(answer, habit) },
	},
	{
		enemy: "archer", moral: "step off its line",
		bout:  bout{text: "@..a/...."},
		habit: "....", answer: "...s", verdict: avoidsHarm,
	},
	{
		enemy: "archer", moral: "or take its arrow",
		bout:  bout{text: "@..a/...z", pinned: true},
		habit: "....", answer: "...c", verdict: both(avoidsHarm, dealsMore("archer")),
	},
	{
		enemy: "garbage bag", moral: "a shove into the open only buys a turn",
		bout:  bout{text: "OG@G."},
		habit: "e", answer: "w", verdict: kills("garbage bag"),
	},
	{
		enemy: "lobber", moral: "no step clears its mark, but a shove does",
		bout:  bout{text: "..../@.l./....", pinned: true},
		habit: "...n", answer: "e..e", verdict: avoidsHarm,
	},
	{
		enemy: "charger", moral: "stand before a drain, and step aside",
		bout:  bout{text: "O@.c/#..z", pinned: true},
		habit: "....", answer: "...s", verdict: both(avoidsHarm, kills("charger")),
	},
	{
		enemy: "gum", moral: "a step sideways leaves you stuck, and one back does not",
		bout:  bout{text: "..../.@.g/....", pinned: true},
		habit: "...n", answer: "...w",
		verdict: func(answer, habit result) bool {
			east := view.StepTo(grid.East)
			return slices.Contains(answer.Legal, east) && !slices.Contains(habit.Legal, east)
		},
	},
	{
		enemy: "angler", moral: "a drain between you is no cover",
		bout:  bout{text: "@O.n/....", pinned: true},
		habit: "....", answer: "...s", verdict: both(avoidsHarm, avoidsHarmBy(spell.ByTile)),
	},
	{
		enemy: "aerosol", moral: "shove it among its friends before it dies",
		bout:  bout{text: "@s../...z", cans: "jab", foeHP: 1, pinned: true},
		habit: "...E....", answer: "e..E....", verdict: both(avoidsHarm, dealsMore("z")),
	},
	{
		enemy: "compactor", moral: "a step round it stays in its ring",
		bout:  bout{text: ".@C/..."},
		habit: "...s", answer: "...w", verdict: avoidsHarmBy(spell.BySpell),
	},
	{
		enemy: "fridge", moral: "shove something else into it",
		bout:  bout{text: "F@zF"},
		habit: "w", answer: "e", verdict: both(avoids(view.Resisted), dealsMore("fridge")),
	},
	{
		enemy: "gull", moral: "aim where its swoop ends, even over a drain",
		bout:  bout{text: "O@.u/....", cans: "blank,jab", foeHP: plenty, pinned: true},
		habit: "...sn..E", answer: "...sn..W", verdict: dealsMore("gull"),
	},
	{
		enemy: "mattress", moral: "a can does nothing to its front, but a collision does more than usual",
		bout:  bout{text: "@M#", cans: "jab", foeHP: plenty},
		habit: "...E", answer: "e",
		verdict: func(answer, habit result) bool {
			return habit.dealt("mattress") == 0 && answer.dealt("mattress") > answer.Rules.Collision
		},
	},
	{
		enemy: "mattress", moral: "or go round it on the Beat",
		bout:  bout{text: "@M/..", cans: "swipe"},
		habit: "...E", answer: "...s", verdict: dealsMore("mattress"),
	},
	{
		enemy: "six-pack ring", moral: "a step stays in the box, but moving even the idle end breaks it",
		bout:  bout{text: "..../.r../.@../...r", pinned: true},
		habit: "...e", answer: "...n", verdict: avoidsHarmBy(spell.BySpell),
	},
	{
		enemy: "nappy", moral: "a counter costs the next Beat, and a shove does not",
		bout:  bout{text: "@p.", cans: "jab", foeHP: plenty, pinned: true},
		habit: "...c...E", answer: "...e...E", verdict: avoids(view.Dudded),
	},
	{
		enemy: "fly-tipper", moral: "stepping off lets the bag land, and standing blocks it",
		bout:  bout{text: "@.f/...", pinned: true},
		habit: "...s", answer: "....", verdict: avoids(view.Summoned),
	},
	{
		enemy: "fly-tipper", moral: "or kill it first",
		bout:  bout{text: "@.f/..z", cans: "wallop", pinned: true},
		habit: "...s", answer: "...E", verdict: avoids(view.Summoned),
	},
	{
		enemy: "alarm clock", moral: "be in line a move sooner, and the count is as it was",
		bout:  bout{text: "@..A/...z", cans: "wallop", pinned: true},
		habit: "SSSE", answer: "SSE",
		verdict: func(answer, habit result) bool {
			return habit.CountLength < habit.Rules.Beat && answer.CountLength == answer.Rules.Beat
		},
	},
	{
		enemy: "sponge", moral: "shove it away before you fire",
		bout:  bout{text: "@z/e./..", cans: "jab", pinned: true},
		habit: "...E", answer: "s..E",
		verdict: func(answer, habit result) bool { return answer.body("z").HP < habit.body("z").HP },
	},
	{
		enemy: "bubble wrap", moral: "pop its friend's shield with a shove",
		bout:  bout{text: "@z#/.w.", cans: "blank,jab", pinned: true},
		habit: ".......E", answer: "....e..E", verdict: dealsMore("z", spell.BySpell),
	},
	{
		enemy: "bottle", moral: "roll it away to break, or you stand in its glass",
		bout:  bout{text: "@B..../z.....", cans: "jab", foeHP: 1},
		habit: "...E", answer: "e",
		verdict: func(answer, habit result) bool {
			return habit.tileAt(1, 0) == "glass" && answer.tileAt(1, 0) != "glass" && answer.tileAt(5, 0) == "glass"
		},
	},
	{
		enemy: "magnet", moral: "it draws you onto the glass, and moves its friends too",
		bout:  bout{text: "@v.m/..../...z", pinned: true},
		habit: "....", answer: "...s",
		verdict: func(answer, habit result) bool {
			return avoidsHarmBy(spell.ByTile)(answer, habit) && answer.body("z").At == image.Pt(3, 1)
		},
	},
	{
		enemy: "compost heap", moral: "a collision lets no rats out",
		bout:  bout{text: "@h#/..z", cans: "jab", foeHP: 1},
		habit: "...E", answer: "e",
		verdict: func(answer, habit result) bool {
			return answer.killed("compost heap") && avoids(view.Summoned)(answer, habit)
		},
	},
	{
		enemy: "rat", moral: "a shove into the open buys nothing, so have a wall behind it",
		bout:  bout{text: "@R./..z"},
		habit: "e", answer: "e", instead: func(b *bout) { b.text = "@R#/..z" }, verdict: avoidsHarm,
	},
	{
		enemy: "mirror", moral: "stand back, and the line comes back only through its friend",
		bout:  bout{text: "@..zi", cans: "jab", pinned: true},
		habit: "ee.E", answer: "...E",
		verdict: func(answer, habit result) bool {
			return avoidsHarm(answer, habit) && answer.dealt("z") == 2*jabDamage && answer.dealt("mirror") == 0
		},
	},
	{
		enemy: "battery", moral: "step back before you hurt it, and only its friend is shocked",
		bout:  bout{text: ".@Tz", cans: "jab", pinned: true},
		habit: "...E", answer: "w..E",
		verdict: func(answer, habit result) bool {
			return avoidsHarmBy(spell.ByTrigger)(answer, habit) && answer.dealt("z", spell.ByTrigger) > 0
		},
	},
	{
		enemy: "fox", moral: "catch it before the hatch, or the tab is gone for the yard",
		bout:  bout{text: "@x...*/z.....", cans: "wallop", tabs: "straw"},
		habit: "...N...", answer: "...E...",
		verdict: func(answer, habit result) bool {
			return habit.saw(view.Fled) && habit.Bin[0].TabStolen && answer.saw(view.Robbed) && !answer.Bin[0].TabStolen
		},
	},

	{
		enemy: "boiler", moral: "a can only dents it, so shove things into it",
		bout:  bout{text: "@zQ./....", cans: "wallop"},
		habit: "...E", answer: "e", verdict: dealsMore("boiler"),
	},
	{
		enemy: "boiler", moral: "the quarter that was safe is not safe at the next Beat",
		bout:  bout{text: "..@.../....../..Q.../....../....../......"},
		habit: "........", answer: "....e...", verdict: avoidsHarmBy(spell.BySpell),
	},
	{
		enemy: "dustcart", moral: "let it pass, and fire at its back",
		bout:  bout{text: "......../....@.D./......../........", cans: "jab"},
		habit: "...E", answer: "n..Ns..W",
		verdict: func(answer, habit result) bool {
			return avoidsHarm(answer, habit) && habit.dealt("dustcart") == 0 && answer.dealt("dustcart") >= jabDamage
		},
	},
	{
		enemy: "dustcart", moral: "or send a bale into its lanes",
		bout:  bout{text: "...@..../...H..#./......D./........"},
		habit: "....", answer: "s...", verdict: both(brings(view.Stalled), dealsMore("dustcart")),
	},
	{
		enemy: "incinerator", moral: "have a can that you can spare behind the one that breaks a bar",
		bout:  bout{text: "@..I../....../......", cans: "wallop,jab,blank"},
		habit: "...E...E...E", answer: "...E...E...E", instead: func(b *bout) { b.cans = "wallop,blank,jab" },
		verdict: dealsMore("incinerator"),
	},
	{
		enemy: "incinerator", moral: "and counter what it spits, to have it back",
		bout:  bout{text: "@..I../....../......", cans: "wallop,jab"},
		habit: "...E...E", answer: "...E...c",
		verdict: both(both(lessHarm, brings(view.Restored)), dealsMore("incinerator")),
	},
}

func TestEachEnemyAsksAQuestionThatHasAnAnswer(t *testing.T) {
	for _, q := range questions {
		t.Run(q.enemy+": "+q.moral, func(t *testing.T) {
			answered := q.bout
			if q.instead != nil {
				q.instead(&answered)
			}
			if q.after(t, "").body(q.enemy).Creature == nil {
				t.Fatal("it is not on the map")
			}
			q.check(t, answered.after(t, q.answer), q.after(t, q.habit))
		})
	}
}

func TestSomeCountersHaveAPrice(t *testing.T) {
	for _, c := range []struct {
		text string
		harm int
		held bool
	}{
		{text: "@..a"},
		{text: "@..n", harm: 1},
		{text: "@.f", harm: 2},
		{text: "@.g", held: true},
		{text: "@.A", held: true},
	} {
		g := bout{text: c.text + "/.", foeHP: plenty, pinned: true}.start(t)
		for g.View().BeatIn > 1 {
			play(t, g, ".")
		}
		r := resultOf(t, g, "c")
		if held := !slices.Contains(r.Legal, view.StepTo(grid.South)); r.harm() != c.harm || held != c.held {
			t.Errorf("in %s, a counter costs %d HP, and holding the hero is %v", c.text, r.harm(), held)
		}
	}
}

func TestNoEnemyLacksAQuestion(t *testing.T) {
	for _, enemy := range roundAsShipped(t).Enemies {
		tested := slices.ContainsFunc(questions, func(q question) bool { return q.enemy == enemy.Name })
		if !enemy.IsScenery() && (!tested || enemy.Question == "") {
			t.Errorf("the %s needs a question in the campaign, and a test of it", enemy.Name)
		}
	}
}
