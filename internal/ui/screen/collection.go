package screen

import (
	"fmt"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

const collectionTitle = "First collection"

// collection offers a campaign's lessons, and leads from each to the next. None is saved.
type collection struct {
	ui        *ui
	store     *store.Store // nil if nothing is kept
	runs      *runs
	lineup    *lineup
	starter   *starter
	showTitle func()
	// offers says that lessons are put to a player who has not been asked yet.
	offers bool
	// leftRun is the ID of the run that was left for the lessons, if one was.
	leftRun string
	// start starts the run that follows them.
	start func()
}

// play starts a run, unless there are lessons to offer first.
func (c *collection) play(rules *campaign.Campaign) {
	c.playThen(rules, func() { c.starter.begin(rules) })
}

// playThen is play with another way to start the run.
func (c *collection) playThen(rules *campaign.Campaign, start func()) {
	asked := !c.offers || c.store != nil && c.store.LessonsOffered(rules.ID())
	if len(rules.Lessons) == 0 || c.lineup.first.Map != nil || asked {
		start()
		return
	}
	page := Page{Title: collectionTitle, Subtitle: "New to the job? " + aboutLessons(rules)}
	learn := choice{label: "Learn by playing", note: "You can skip at any time.", do: func() {
		c.begin(rules)
		c.start = start
	}}
	skip := choice{label: "Skip", note: "It stays under How to play.", do: func() {
		c.noteOffered(rules)
		start()
	}}
	c.ui.stack.push(&menu{scene: TitleScene, page: page, back: c.ui.stack.pop, choices: fixed(learn, skip)})
}

func aboutLessons(rules *campaign.Campaign) string {
	return "Learn it in " + narrate.Count(len(rules.Lessons), "tiny yard") + "."
}

func (c *collection) noteOffered(rules *campaign.Campaign) {
	c.offers = false
	if c.store != nil {
		_ = c.store.NoteLessonsOffered(rules.ID()) // at worst they are offered again
	}
}

// showHelp opens a campaign's help: its book, or a choice between that and its lessons.
func (c *collection) showHelp(played *campaign.Campaign) {
	rules := c.lineup.withLessons(played)
	if rules == nil {
		showHelp(c.ui, played)
		return
	}
	begin := c.runs.askFirst("Leave it", func() { c.begin(rules) })
	c.ui.stack.push(backMenu(&c.ui.stack, Page{Title: "How to play"},
		choice{label: "Rules and controls", note: "A few pages to read.", do: func() { showHelp(c.ui, played) }},
		choice{label: collectionTitle, note: aboutLessons(rules), do: begin}))
}

func (c *collection) begin(rules *campaign.Campaign) {
	c.noteOffered(rules)
	c.leftRun = c.runs.storedID()
	c.start = func() { c.starter.begin(rules) }
	c.try(&teacher{rules: rules})
}

// wayOut is the choice that leaves the lessons: for the run that they broke into, or for a new one.
func (c *collection) wayOut(verb string, t *teacher) choice {
	if c.leftRun != "" {
		return action("Back to your run", func() { c.runs.resume(c.leftRun) })
	}
	return action(verb+" "+t.rules.Title, func() { c.start() })
}

// try sets up a teacher's lesson afresh.
func (c *collection) try(t *teacher) {
	t.lesson = play.LessonOf(t.rules, t.index)
	t.verdict = play.Undecided
	run, err := play.Begin(t.lesson.Setup)
	if err != nil {
		c.ui.stack.push(problemPage("The lesson cannot start", err))
		return
	}
	r := &runScreen{session: play.Resume(run), teacher: t}
	c.runs.enter(r)
	r.pause = func() { c.showPause(r) }
	r.end = func() {
		if t.verdict == play.Passed {
			c.showMoral(t)
			return
		}
		t.failures++
		c.try(t)
	}
}

// onward has the choice that goes to the next lesson, if there is one.
func (c *collection) onward(label string, t *teacher) []choice {
	if t.isLast() {
		return nil
	}
	return []choice{action(label, func() { c.try(&teacher{rules: t.rules, index: t.index + 1}) })}
}

func (c *collection) showMoral(t *teacher) {
	page := Page{Title: "Cleared!", Subtitle: t.lesson.Moral}
	choices := append(c.onward("Next lesson", t), c.wayOut("Skip to", t))
	if t.isLast() {
		page.Rows = []Row{{Text: "That is the job. Now for the real thing.", Tone: narrate.Good}}
		choices = []choice{c.wayOut("Play", t), action("Title screen", c.leave)}
	}
	c.ui.stack.push(&menu{page: page, back: c.leave, ignoresWait: true, choices: fixed(choices...)})
}

func (c *collection) showPause(r *runScreen) {
	u, t := c.ui, r.teacher
	choices := []choice{action("Resume", u.stack.pop), action("Start this one again", func() { c.try(t) })}
	choices = append(choices, c.onward("Skip this one", t)...)
	choices = append(choices,
		c.wayOut("Skip to", t),
		action("Settings", func() { showSettings(u) }),
		action("Title screen", c.leave))
	page := Page{Title: collectionTitle, Subtitle: fmt.Sprintf("%s: %s", t.progress(), t.lesson.Name), BesideBoard: true}
	u.stack.push(&menu{page: page, back: u.stack.pop, choices: fixed(append(choices, c.runs.quitChoices()...)...)})
}

func (c *collection) leave() {
	c.runs.leave()
	c.showTitle()
}
