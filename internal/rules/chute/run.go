package chute

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/platformer"
)

// Events is the set of things that happened in a frame.
type Events uint16

// The events. Reloaded comes at once on leaving the bounds, and a moment after Hurt.
const (
	Jumped Events = 1 << iota
	Landed
	HitHead
	Stomped
	TookPaper
	TookCan
	Hurt
	Reloaded
	Finished
)

const (
	// HurtFrames is how long the stage stands still to show what hurt.
	HurtFrames = 24

	bounceHeight = 64 // pixels
	stompDepth   = 9  // how far into a bag's tile falling feet may already be
	windSpeed    = platformer.Pixel * 3 / 2
	lift         = platformer.Pixel * 3 / 4
	liftSpeed    = platformer.Pixel * 4
)

// Run is the state of play on a stage: plain data, which a copy carries on from.
type Run struct {
	Body platformer.Body
	// Clock is the frames since the stage loaded, and Time those since the first
	// button after that.
	Clock, Time int
	// Falls counts the reloads. After the first, the can is gone.
	Falls int
	// Stomped and Taken have a bit for each of the stage's bags and papers.
	Stomped, Taken uint64
	HasCan         bool
	// Hurting is the frames left until a hurt bin's stage reloads.
	Hurting  int
	Finished bool

	staleJump bool // the button has been down since before the reload
}

// Begin returns the state in which a stage starts.
func (s *Stage) Begin() Run { return Run{Body: s.physics.Spawn(s.Start)} }

// Bounds returns the pixels that the bin covers.
func (s *Stage) Bounds(r *Run) image.Rectangle { return s.physics.Bounds(r.Body) }

// CanIsThere reports whether the can is still to be taken.
func (r *Run) CanIsThere() bool { return !r.HasCan && r.Falls == 0 && r.Hurting == 0 }

// Step plays one frame.
func (s *Stage) Step(r *Run, buttons platformer.Buttons) (events Events) {
	if r.Finished {
		return 0
	}
	if r.Hurting > 0 {
		r.Hurting--
		if r.Hurting == 0 {
			return s.reload(r, buttons)
		}
		return 0
	}
	r.staleJump = r.staleJump && buttons&platformer.Jump != 0
	if r.staleJump {
		buttons &^= platformer.Jump
	}
	r.Clock++
	if r.Time > 0 || buttons != 0 {
		r.Time++
	}
	s.blow(r)
	before := r.Body
	moved := s.physics.Step(&r.Body, buttons)
	if moved&platformer.OutOfBounds != 0 {
		return s.reload(r, buttons)
	}
	for _, same := range [...]struct {
		theirs platformer.Events
		ours   Events
	}{{platformer.Jumped, Jumped}, {platformer.Landed, Landed}, {platformer.HitHead, HitHead}} {
		if moved&same.theirs != 0 {
			events |= same.ours
		}
	}
	if before.VY > -platformer.Pixel {
		events &^= HitHead // a fan holds it to the ceiling
	}
	bin := s.Bounds(r)
	if events&Landed != 0 {
		// Floating bags come back, or missing one could strand the bin.
		r.Stomped &^= s.index.floating &^ uint64(s.index.bags.within(bin))
	}
	events |= s.collect(r, bin) | s.meetBags(r, bin, before)
	if s.reachesGoal(bin) {
		r.Finished = true
		return events&^Hurt | Finished
	}
	if events&Hurt != 0 || s.harms(hurtBox(bin), r.Clock) {
		r.Hurting = HurtFrames
		r.HasCan = false
		events |= Hurt
	}
	return events
}

func (s *Stage) reload(r *Run, buttons platformer.Buttons) Events {
	*r = Run{Body: s.physics.Spawn(s.Start), Falls: r.Falls + 1, staleJump: buttons&platformer.Jump != 0}
	return Reloaded
}

// hurtBox is the part of the bin that can be hurt. A near miss is a miss.
func hurtBox(bin image.Rectangle) image.Rectangle {
	return image.Rect(bin.Min.X+2, bin.Min.Y+3, bin.Max.X-2, bin.Max.Y)
}

func (s *Stage) blow(r *Run) {
	if !Blowing(r.Clock) {
		return
	}
	blown := s.index.blown(image.Pt(r.Body.X.Round(), r.Body.Y.Round()-TileSize/2))
	if blown&(1<<grid.North) != 0 && r.Body.VY > -liftSpeed {
		r.Body.VY = max(r.Body.VY-lift, -liftSpeed)
	}
	if blown&(1<<grid.East) != 0 {
		s.physics.Shift(&r.Body, windSpeed)
	}
	if blown&(1<<grid.West) != 0 {
		s.physics.Shift(&r.Body, -windSpeed)
	}
}

func (s *Stage) collect(r *Run, bin image.Rectangle) (events Events) {
	for i := range s.index.papers.within(bin).each {
		if bit := uint64(1) << i; r.Taken&bit == 0 && Area(s.Papers[i]).Overlaps(bin) {
			r.Taken |= bit
			events = TookPaper
		}
	}
	for i := range s.index.cans.within(bin).each {
		if r.CanIsThere() && withTileAbove(s.Cans[i]).Overlaps(bin) {
			r.HasCan = true
			events |= TookCan
		}
	}
	return events
}

// meetBags stomps those that the bin comes down on. Any other hurts, unless the
// bin is bouncing clear.
func (s *Stage) meetBags(r *Run, bin image.Rectangle, before platformer.Body) (events Events) {
	for i := range (s.index.bags.within(bin) &^ indexSet(r.Stomped)).each {
		switch area, _ := s.Bags[i].At(r.Clock); {
		case area.Overlaps(bin) && r.Body.Y > before.Y && before.Y.Round() <= area.Min.Y+stompDepth:
			r.Stomped |= 1 << i
			events = Stomped
		case events == 0 && image.Rect(area.Min.X+3, area.Min.Y+6, area.Max.X-3, area.Max.Y).Overlaps(hurtBox(bin)):
			events = Hurt
		}
	}
	if events == Stomped {
		s.physics.Launch(&r.Body, bounceHeight)
	}
	return events
}

// withTileAbove is the pixels of a tile and the one above it.
func withTileAbove(p image.Point) image.Rectangle { return Area(p).Union(Area(grid.North.Step(p))) }

func (s *Stage) reachesGoal(bin image.Rectangle) bool {
	for i := range s.index.goals.within(bin).each {
		if withTileAbove(s.Goals[i]).Inset(3).Overlaps(bin) {
			return true
		}
	}
	return false
}

func (s *Stage) harms(bin image.Rectangle, clock int) bool {
	for i := range s.index.compactors.within(bin).each {
		if s.Compactors[i].Piston(clock).Overlaps(bin) {
			return true
		}
	}
	tiles := image.Rectangle{Min: bin.Min.Div(TileSize), Max: bin.Max.Div(TileSize).Add(image.Pt(1, 1))}
	for p := range grid.Points(tiles) {
		if !s.Spikes.At(p) {
			continue
		}
		points := image.Rect(2, 10, TileSize-2, TileSize)
		if s.Hangs(p) {
			points = image.Rect(2, 0, TileSize-2, 6)
		}
		if points.Add(Area(p).Min).Overlaps(bin) {
			return true
		}
	}
	return false
}
