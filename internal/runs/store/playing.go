package store

import (
	"bytes"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// playing is how a journal of the player's keeps the ledger in step.
type playing struct {
	store *Store
	now   time.Time
	// own says that the run is the player's, whatever its file says.
	own bool
	// fresh says that no write has been tried of a run that is new. begun says that one has succeeded.
	fresh, begun bool
	// late says that it is a second try at a daily run, and so is never saved.
	late bool
}

// write makes one of a journal's, and notes the first and the last.
func (p *playing) write(j *Journal, records []byte, write func() error) error {
	if p.begun {
		err := write()
		if err == nil && bytes.Contains(records, []byte(" end {")) {
			p.close(j)
		}
		return err
	}
	l := p.store.lockLedger()
	defer l.guard.Unlock()
	// With the lock, two copies cannot both find a day's try untaken. Without it, the run matters more.
	unlock, unlocked := p.store.backend.lock(l.path())
	if unlocked == nil {
		defer unlock()
	}
	l.load()
	p.late = p.late || p.fresh && l.isTaken(records)
	p.fresh = false
	if p.late {
		return ErrTryTaken
	}
	if err := write(); err != nil {
		return err
	}
	p.begun = true
	p.note(l, j)
	if unlocked == nil {
		_ = l.write() // it is tried again
	}
	return nil
}

// isTaken reports whether the start of a run is that of a daily one whose try is taken.
func (l *ledger) isTaken(start []byte) bool {
	file, err := runfile.Read(bytes.NewReader(start))
	return err == nil && file.Daily != "" && l.try(file.Daily, file.Variant) != nil
}

// note makes the run the last that was played.
func (p *playing) note(l *ledger, j *Journal) {
	e, err := l.look(RunID(j.path))
	if err != nil {
		return // the next listing finds it
	}
	if p.own && !e.mine() {
		e.since = l.after(p.now)
	}
	order := momentOf(p.now)
	for _, entries := range l.named {
		for _, other := range entries {
			if other != e && (other.mine() || other.order != 0) {
				order = max(order, other.when()+1)
			}
		}
	}
	e.played, e.order = momentOf(p.now), max(order, e.order)
}

// close saves how far the run has come.
func (p *playing) close(j *Journal) {
	if !p.begun {
		return
	}
	l := p.store.lockLedger()
	defer l.guard.Unlock()
	l.load()
	if e := l.present(RunID(j.path)); e == nil || !e.ended {
		p.note(l, j)
	}
	_ = l.save() // it is tried again
}
