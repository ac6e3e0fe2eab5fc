package game

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
	"github.com/binday-game/binday/internal/rules/view"
)

// MaxMapSide is the largest width or height of a map that can be played.
const MaxMapSide = levelgen.MaxMapSide

// Setup is everything that decides a run, besides its actions.
type Setup struct {
	Campaign *campaign.Campaign
	Seed     uint64
	// Map, if set, is played as the only floor, with nothing added to it.
	Map *dungeon.Map
}

// Game is one run.
type Game struct {
	w *world
	// countStart is what a rewind goes back to. It never changes.
	countStart *world
}

// New starts a run. It fails if any of the run's floors cannot be played.
func New(setup Setup) (*Game, error) { return NewAt(setup, Entrance{}) }

// NewAt starts on any floor, or on the last if there are too few. It is for practice: no run
// file can hold such a start.
func NewAt(setup Setup, at Entrance) (*Game, error) {
	rules := content.Compile(setup.Campaign)
	deal, err := levelgen.Make(rules, setup.Seed, setup.Map)
	if err != nil {
		return nil, err
	}
	w := &world{state: state{rules: rules, deal: deal}}
	w.witness = &witness{floor: &w.floor}
	w.depth = max(0, min(at.Floor, len(deal.Levels))-1)
	var hp int
	w.bin, hp = at.kitUnder(rules)
	if rules.Yards != nil {
		offers := deal.Offers[w.depth]
		level := &offers[max(0, min(at.Pick, len(offers))-1)]
		w.witness.tried = everySpell
		w.enterYard(level, w.prizeOf(level, spokenFor{}, hp), hp)
		return &Game{w: w}, nil
	}
	for _, can := range w.bin.cans() {
		w.witness.tried.add(can)
	}
	w.enterFloor(body{kind: rules.Hero, State: view.State{HP: hp, Facing: grid.East}})
	w.witness.takeEvents()
	return &Game{w: w}, nil
}

// Do plays one turn, and returns what the hero perceived of it. After an error
// the game is unchanged.
func (g *Game) Do(action view.Action) ([]view.Event, error) {
	g.w.floor.ready()
	if err := g.w.refusal(action); err != nil {
		return nil, err
	}
	switch {
	case action.Verb == view.Rewind:
		g.rewind()
	case g.w.choosing():
		g.w.choose(action)
	default:
		g.noteCount()
		g.w.playTurn(action)
	}
	return g.w.witness.takeEvents(), nil
}

// View returns what the hero knows now.
func (g *Game) View() *view.View {
	g.w.floor.ready()
	v := viewOf(g.w)
	if rewind := (view.Action{Verb: view.Rewind}); g.w.refusal(rewind) == nil {
		v.Legal = append(v.Legal, rewind)
		v.Yard.RewindHP = g.countStart.hero().HP
	}
	return v
}

// Clone returns a game that plays on by itself. The two share caches, so they
// must not be used at the same time by different goroutines.
func (g *Game) Clone() *Game { return &Game{g.w.clone(), g.countStart} }

// Progress returns the turn, the floor and the outcome, for much less than a view.
func (g *Game) Progress() (turn, floor int, outcome view.Outcome) {
	return g.w.turn, g.w.depth, g.w.outcome
}

// Kills counts the enemies that the hero has seen die, and has not brought back by a rewind.
func (g *Game) Kills() int { return g.w.witness.kills }

// Bin returns the spells of the hero's cans, tried or not. It is for reports, and
// no player's to know.
func (g *Game) Bin() (spells []string) {
	for _, can := range g.w.bin.cans() {
		spells = append(spells, can.Name)
	}
	return spells
}

// Digest sums up the turn, the floor, the score, and each body's position and HP.
// Run files hold it, so that list and this method must never change.
func (g *Game) Digest() uint32 {
	bodies := g.w.floor.bodies
	facts := make([]byte, 0, 12*(1+len(bodies)))
	add := func(numbers ...int) {
		for _, n := range numbers {
			facts = binary.LittleEndian.AppendUint32(facts, uint32(n))
		}
	}
	add(g.w.turn, g.w.depth, g.w.score)
	for i := range bodies {
		add(bodies[i].At.X, bodies[i].At.Y, bodies[i].HP)
	}
	return crc32.ChecksumIEEE(facts)
}
