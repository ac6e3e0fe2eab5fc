package screen

import (
	"time"

	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/settings"
)

// GIF is one that a host makes of frames.
type GIF interface {
	// Add draws the next frame, and returns how long that is shown for.
	Add(f *Frame) time.Duration
	// Finish returns the file.
	Finish() []byte
}

// studio makes a GIF of a Beat. It draws one picture in each update, so that no frame waits for it,
// and goes on whatever is on screen.
type studio struct {
	notices *notices
	store   *store.Store // nil if nothing is kept
	now     func() time.Time
	newGIF  func() GIF // nil if the host cannot make one

	// The rest is set while one is being made.
	gif      GIF
	reel     *beatReel
	settings settings.Settings
	filmed   time.Duration
}

// gifChoices has the way to save the best Beat, if there is one and it can be saved.
func (e *ending) gifChoices() []choice {
	s := &e.ui.studio
	if e.reel == nil || s.newGIF == nil || s.store == nil {
		return nil
	}
	save := func() { s.start(e.reel, e.ui.prefs.current) }
	return []choice{{label: "Save the Beat as a GIF", note: "The best one, in a loop.", do: save}}
}

func (s *studio) busy() bool { return s.gif != nil }

// start films a reel with the player's colours, and in motion.
func (s *studio) start(reel *beatReel, looks settings.Settings) {
	if s.busy() {
		s.notices.post("A GIF is still being made.")
		return
	}
	looks.Muted, looks.ReducedMotion = false, false
	s.gif, s.reel, s.settings, s.filmed = s.newGIF(), reel, looks, 0
}

// percentOf is how much of a reel has been filmed, which is 0 only if it is not being.
func (s *studio) percentOf(reel *beatReel) int {
	if s.reel != reel {
		return 0
	}
	return max(1, int(100*s.filmed/reel.length))
}

func (s *studio) update() {
	if !s.busy() {
		return
	}
	shown := s.reel.at(s.filmed)
	rules := shown.Board.Rules
	shown.Credit = "Bin Day · " + rules.Title
	s.filmed += s.gif.Add(&Frame{Clock: s.filmed, Rules: rules, Highlight: &shown, Settings: s.settings})
	if s.filmed < s.reel.length {
		return
	}
	path, err := s.store.SaveGIF(s.gif.Finish(), s.now())
	s.gif, s.reel = nil, nil
	if err != nil {
		s.notices.post("The GIF is not saved. " + sentence(err))
	} else {
		s.notices.post("Saved " + path)
	}
}

// finish saves any GIF that is being made, as the game closes.
func (s *studio) finish() {
	for s.busy() {
		s.update()
	}
}
