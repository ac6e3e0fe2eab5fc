package dungeon

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
)

// The kinds of object that [Map.Lock] places. Each has the property "key", which
// is "1" for the first lock on the way and its key, "2" for the second, and so on.
const (
	KindLock = "lock"
	KindKey  = "key"
)

const (
	maxLocks  = 26
	lockTries = 6
)

// LockOptions configures [Map.Lock]. Zero fields take their defaults.
type LockOptions struct {
	Seed uint64
	// Locks is how many to place, from 1, the default, to 26.
	Locks int
	// Door is the terrain under each lock, which is added to the map as by
	// [Map.Declare]. The default is a plain [Door].
	Door TileKind
}

// Lock puts locks between the start and the exit, and a key for each. The first key
// can be walked to, each lock bars the way to the next key, and the last bars every
// ladder. So all are needed, even by a walker who cuts corners, and no key is past
// a ladder.
//
// A lock takes a door or a narrow place if it can, and otherwise gets a wall built
// across the way. Where there are several ways round, it has a door on each, all
// with the same key: a key must not be used up. Lock fails if the locks do not fit,
// or if the map has some already.
func (m *Map) Lock(options LockOptions) error {
	locks := cmp.Or(options.Locks, 1)
	if err := cmp.Or(m.checkForStep(), checkRange("Locks", locks, 1, maxLocks)); err != nil {
		return err
	}
	if m.has(KindLock) {
		return errors.New("the map has locks already: place them all at once, with Locks")
	}
	declared := *m
	door, err := declared.Declare(cmp.Or(options.Door, builtInKinds[Door]))
	if err != nil {
		return fmt.Errorf("the option Door: %w", err)
	}
	if door <= Ladder && door != Door {
		return fmt.Errorf("the option Door is %q, and must be a door or a kind of the game's own", options.Door.Name)
	}
	random, most := newRandom(options.Seed, lockStream), 0
	for try := range lockTries {
		s := locksmith{draft: copyOf(&declared), random: random, door: door, thrift: try * try}
		if err := s.begin(m); err != nil {
			return err
		}
		placed := 0
		for placed < locks && s.add(locks-placed) {
			placed++
		}
		if placed == locks {
			s.commit(m)
			m.Objects, m.TileKinds = slices.Concat(m.Objects, s.objects), declared.TileKinds
			return nil
		}
		most = max(most, placed)
	}
	return fmt.Errorf("the option Locks is %d, and space was found for only %d between the start and the exit", locks, most)
}

// locksmith works backwards. It shuts the exit away, puts the key somewhere that
// can still be reached, and then shuts that key away in the same manner.
type locksmith struct {
	*draft
	random  *rand.Rand
	door    Tile
	thrift  int // how much it prefers to leave space for the locks to come
	start   int32
	goals   []int32 // what the next lock must bar
	objects []Object
}

func (s *locksmith) begin(m *Map) (err error) {
	if s.start, err = s.startOf(m); err != nil {
		return err
	}
	s.goals = s.ladders()
	walk := s.walkFrom(s.start)
	if !slices.ContainsFunc(s.goals, func(ladder int32) bool { return s.touches(walk, ladder) }) {
		return errors.New("the map has no ladder that can be walked to from the start")
	}
	for at := range int32(len(s.marks)) {
		if s.is(at, open) {
			s.marks[at] |= passage
		}
	}
	return nil
}

// add places a lock and its key, and reports whether there was space. The number
// is also how many locks remain to be placed.
func (s *locksmith) add(number int) bool {
	doors := s.narrow(s.bestCut(number))
	if len(doors) == 0 {
		return false
	}
	for _, at := range doors {
		s.tiles[at], s.marks[at] = s.door, gate|taken
	}
	key, found := s.keyTile(doors)
	if !found {
		return false
	}
	s.marks[key] |= taken
	s.goals = []int32{key}

	object := func(kind string, at int32) Object {
		return Object{Kind: kind, At: s.place(at), Properties: map[string]string{"key": strconv.Itoa(number)}}
	}
	objects := []Object{object(KindKey, key)}
	for _, at := range doors {
		objects = append(objects, object(KindLock, at))
	}
	s.objects = append(objects, s.objects...)
	return true
}

// bestCut returns tiles that part the start from the goals, or none.
//
// Every way to a goal crosses each ring of tiles at one distance from the goals.
// A flood from the start is let in by one ring at a time, and the tiles at which
// it is held up are a cut. Both go in eight directions, so no diagonal slips by.
func (s *locksmith) bestCut(remaining int) (best []int32) {
	rings := s.spreadFrom(s.ring[:], passage, s.goals...)
	shares := int64(remaining + s.thrift)
	whole := int64(len(rings.order))
	wanted := whole * shares / (shares + 1) // tiles left on the start's side

	seen := make([]bool, len(s.tiles))
	seen[s.start] = true
	flooded, bestCost := int64(0), int64(math.MaxInt64)
	cut := []int32{s.start}
	for depth := rings.depth[s.start] - 1; depth > 1; depth-- {
		stack := cut
		cut = nil
		for len(stack) > 0 {
			at := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			flooded++
			for _, offset := range &s.ring {
				switch next := at + offset; {
				case seen[next] || rings.depth[next] == 0:
				case rings.depth[next] == depth:
					seen[next], cut = true, append(cut, next)
				default:
					seen[next], stack = true, append(stack, next)
				}
			}
		}
		cost, allowed := s.cutCost(cut)
		cost += 200*max(flooded-wanted, 2*(wanted-flooded))/whole + s.random.Int64N(8)
		cost += 1000 / int64(depth) / int64(depth) // a lock should hide more than a nook
		if 3*flooded < wanted {
			cost += math.MaxInt32 // a last resort
		}
		if allowed && flooded > 1 && cost < bestCost {
			best, bestCost = append(best[:0], cut...), cost
		}
	}
	return best
}

// cutCost is least for a few tiles, and for tiles that are doors already.
func (s *locksmith) cutCost(cut []int32) (cost int64, allowed bool) {
	for _, at := range cut {
		switch {
		case s.is(at, gate|taken):
			return 0, false
		case s.tiles[at] == Door:
			cost += 10
		case s.tiles[at] == Floor && !s.beside(at, gate) && !s.besideDoor(at):
			cost += 30
		default:
			cost += 60
		}
	}
	return cost, true
}

// narrow walls up as much of a cut as it can, and returns the rest. It works
// from the outside in, which leaves a door near the middle.
func (s *locksmith) narrow(cut []int32) []int32 {
	if len(cut) == 0 {
		return nil
	}
	slices.Sort(cut)
	middle := s.place(cut[len(cut)/2])
	away := func(at int32) int { return distance(s.place(at), middle) }
	slices.SortStableFunc(cut, func(a, b int32) int { return away(b) - away(a) })
	for _, at := range cut {
		if !s.beside(at, gate) && s.dispensable(at) {
			s.tiles[at], s.marks[at] = Wall, 0
		}
	}
	return slices.DeleteFunc(cut, func(at int32) bool { return !s.is(at, walkable) })
}

// keyTile picks a tile that is out of the way: far from both the start and the lock.
func (s *locksmith) keyTile(doors []int32) (key int32, found bool) {
	fromStart, fromLock := s.walkFrom(s.start), s.walkFrom(doors...)
	best := int64(-1)
	for _, at := range fromStart.order {
		if !s.vacant(at) {
			continue
		}
		score := int64(fromStart.steps(at)) * int64(max(1, fromLock.steps(at))) * (90 + s.random.Int64N(10))
		if s.tiles[at] != Floor || s.besideDoor(at) {
			score /= 2
		}
		if score > best {
			key, best = at, score
		}
	}
	return key, best >= 0
}
