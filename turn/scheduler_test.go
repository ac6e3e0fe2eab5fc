package turn_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/turn"
)

type scheduler = turn.Scheduler[string, string]

func ExampleScheduler() {
	var clock turn.Scheduler[string, string]
	clock.Add("hero", turn.Normal)
	clock.Add("bat", 150)
	clock.After(2*turn.Normal, "the bomb goes off")
	for {
		due, _ := clock.Next()
		if due.IsEvent {
			fmt.Println(clock.Now(), due.Event)
			break
		}
		fmt.Println(clock.Now(), due.Actor)
		clock.Spend(due.Actor, turn.Normal)
	}
	// Output:
	// 0 hero
	// 0 bat
	// 67 bat
	// 100 hero
	// 134 bat
	// 200 the bomb goes off
}

// goes plays ordinary actions, and lists who or what was due when.
func goes(s *scheduler, count int) string {
	var log []string
	for range count {
		due, ok := s.Next()
		if !ok {
			break
		}
		log = append(log, fmt.Sprint(due.Actor, due.Event, s.Now()))
		s.Spend(due.Actor, turn.Normal)
	}
	return strings.Join(log, " ")
}

func TestScheduling(t *testing.T) {
	// Actor a has speed 100, and is halfway through its wait at tick 50.
	for _, c := range []struct {
		name string
		then func(*scheduler)
		want string
	}{
		{"left alone", func(*scheduler) {}, "a100 a200 a300"},
		{"haste speeds the rest of the wait", func(s *scheduler) { s.SetSpeed("a", 200) }, "a75 a125 a175"},
		{"adding again changes the speed", func(s *scheduler) { s.Add("a", 50) }, "a150 a350 a550"},
		{"a stun lengthens the wait", func(s *scheduler) { s.Spend("a", 30) }, "a130 a230 a330"},
		{"nothing is refunded", func(s *scheduler) { s.Spend("a", -30) }, "a100 a200 a300"},
		{"the frozen have no goes", func(s *scheduler) { s.SetSpeed("a", -5) }, ""},
		{"nor have the removed", func(s *scheduler) { s.Remove("a"); s.SetSpeed("a", 9) }, ""},
		{"a newcomer acts at once, and loses ties", func(s *scheduler) { s.Add("b", 200) }, "b50 a100 b100"},
		{"events win ties, in order", func(s *scheduler) { s.After(50, "y"); s.After(50, "x") }, "y100 x100 a100"},
		{"an event is never in the past", func(s *scheduler) { s.After(-9, "x") }, "x50 a100 a200"},
		{"a cancelled event is gone", func(s *scheduler) { s.Cancel(s.After(1, "x")) }, "a100 a200 a300"},
		{"the very fast act often in a tick", func(s *scheduler) { s.Add("b", math.MaxInt) }, "b50 b51 b51"},
		{"the longest wait", func(s *scheduler) { s.Spend("a", math.MaxInt) }, "a2147483747 a2147483847 a2147483947"},
	} {
		var s scheduler
		s.Add("a", turn.Normal)
		s.After(50, "half")
		goes(&s, 2)
		c.then(&s)
		if got := goes(&s, 3); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestSpeedsNeverDrift(t *testing.T) {
	speeds := []int{100, 150, 1, 7, 33, 99, 101, 997}
	var s turn.Scheduler[int, struct{}]
	for _, speed := range speeds {
		s.Add(speed, speed)
	}
	acted := map[int]int64{}
	for range 200000 {
		due, _ := s.Next()
		// Its go number n is at n*100*100/speed, rounded up.
		speed := int64(due.Actor)
		if want := (acted[due.Actor]*turn.Normal*turn.Normal + speed - 1) / speed; s.Now() != want {
			t.Fatalf("speed %d has go %d at %d, want %d", speed, acted[due.Actor], s.Now(), want)
		}
		acted[due.Actor]++
		s.Spend(due.Actor, turn.Normal)
	}
}

// plainScheduler is the reference: it hands out energy a tick at a time.
type plainScheduler struct {
	now    int64
	actors []*plainActor
	events []plainEvent
}

type plainActor struct {
	name          string
	speed, energy int
}

type plainEvent struct {
	ticket turn.Ticket
	due    int64
	name   string
}

func (p *plainScheduler) find(name string) int {
	return slices.IndexFunc(p.actors, func(a *plainActor) bool { return a.name == name })
}

func (p *plainScheduler) cancel(ticket turn.Ticket) bool {
	before := len(p.events)
	p.events = slices.DeleteFunc(p.events, func(e plainEvent) bool { return e.ticket == ticket })
	return len(p.events) < before
}

func (p *plainScheduler) next() (turn.Due[string, string], bool) {
	for len(p.events) > 0 || slices.ContainsFunc(p.actors, func(a *plainActor) bool { return a.speed > 0 }) {
		for _, e := range p.events {
			if e.due == p.now {
				p.cancel(e.ticket)
				return turn.Due[string, string]{Event: e.name, IsEvent: true}, true
			}
		}
		for _, a := range p.actors {
			if a.speed > 0 && a.energy >= 0 {
				return turn.Due[string, string]{Actor: a.name}, true
			}
		}
		p.now++
		for _, a := range p.actors {
			a.energy += a.speed
		}
	}
	return turn.Due[string, string]{}, false
}

// meddle makes the same random change to both.
func (p *plainScheduler) meddle(t *testing.T, s *scheduler, random *rand.Rand) {
	name, amount := fmt.Sprint(random.IntN(9)), random.IntN(4)*random.IntN(120)
	i := p.find(name)
	if speed, ok := s.Speed(name); ok != (i >= 0) || ok && speed != p.actors[i].speed {
		t.Fatalf("the speed of %s is %d, %v", name, speed, ok)
	}
	switch change := random.IntN(5); {
	case change == 0:
		p.events = append(p.events, plainEvent{s.After(amount, name), p.now + int64(amount), name})
	case change == 1:
		if ticket := turn.Ticket(random.IntN(30)); s.Cancel(ticket) != p.cancel(ticket) {
			t.Fatalf("Cancel is wrong about ticket %d", ticket)
		}
	case i < 0:
		s.Add(name, amount)
		p.actors = append(p.actors, &plainActor{name: name, speed: amount})
	case change == 2:
		s.Remove(name)
		p.actors = slices.Delete(p.actors, i, i+1)
	case change == 3:
		s.SetSpeed(name, amount)
		p.actors[i].speed = amount
	default:
		s.Spend(name, amount)
		p.actors[i].energy -= amount * turn.Normal
	}
}

func throughJSON(from, to any) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, to)
}

func throughGob(from, to any) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(from); err != nil {
		return err
	}
	return gob.NewDecoder(&data).Decode(to)
}

// copied returns s as it comes out of Clone, JSON or gob, held by value or by pointer.
func copied(t *testing.T, s *scheduler, random *rand.Rand) *scheduler {
	type holder struct {
		Value   scheduler
		Pointer *scheduler
	}
	from, to := holder{*s, s}, holder{}
	var err error
	switch random.IntN(3) {
	case 0:
		return new(s.Clone())
	case 1:
		err = throughJSON(from, &to)
	case 2:
		err = throughGob(from, &to)
	}
	if err != nil {
		t.Fatal(err)
	}
	return []*scheduler{&to.Value, to.Pointer}[random.IntN(2)]
}

func TestASchedulerAndItsCopiesPlayAsThePlainOneDoes(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		s, plain := &scheduler{}, &plainScheduler{}
		for range 200 {
			plain.meddle(t, s, random)
			got, gotOK := s.Next()
			want, wantOK := plain.next()
			if got != want || gotOK != wantOK || s.Now() != plain.now {
				t.Fatalf("seed %d: got %+v at %d, want %+v at %d", seed, got, s.Now(), want, plain.now)
			}
			if random.IntN(30) == 0 {
				original := s
				s = copied(t, s, random)
				goes(original, 9) // which must not disturb the copy
			}
			if i := plain.find(got.Actor); i >= 0 {
				cost := random.IntN(4) * 50
				s.Spend(got.Actor, cost)
				plain.actors[i].energy -= cost * turn.Normal
			}
		}
	}
}

func stored(t *testing.T, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestStoredSchedulersLoad(t *testing.T) {
	var fromJSON, fromGob scheduler
	if err := json.Unmarshal(stored(t, "scheduler-1.json"), &fromJSON); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(bytes.NewReader(stored(t, "scheduler-1.gob"))).Decode(&fromGob); err != nil {
		t.Fatal(err)
	}
	for _, s := range []*scheduler{&fromJSON, &fromGob} {
		if got := goes(s, 5); got != "y67 b67 x100 a100 b134" {
			t.Error(got)
		}
		if ticket := s.After(1, "z"); ticket != 4 {
			t.Errorf("the next ticket is %d", ticket)
		}
	}
}

func TestASchedulerWithNoEventTypeIsSaved(t *testing.T) {
	var s turn.Scheduler[int, struct{}]
	s.Add(0, 7)
	for _, through := range []func(from, to any) error{throughJSON, throughGob} {
		var loaded turn.Scheduler[int, struct{}]
		err := through(s, &loaded)
		if speed, _ := loaded.Speed(0); err != nil || speed != 7 {
			t.Error(speed, err)
		}
	}
}

func TestADamagedSchedulerIsRefusedAndChangesNothing(t *testing.T) {
	for _, c := range [][3]string{
		{`"version":1`, `"version":2`, "version 2"},
		{`"now":67`, `"now":-1`, "now is -1"},
		{`"now":67`, `"now":9223372036854775807`, "now is"},
		{`"id":"b"`, `"id":"a"`, "actor 2 repeats the ID a"},
		{`"id":"b"`, `"id":[1]`, "cannot be compared"},
		{`"speed":100`, `"speed":-1`, "speed of -1"},
		{`"speed":100`, `"speed":2147483648`, "speed of"},
		{`"debt":3300`, `"debt":9223372036854775807`, "debt of"},
		{`"debt":3300`, `"debt":-2147483648`, "debt of"},
		{`"ticket":1`, `"ticket":3`, "event 2 repeats ticket 3"},
		{`"ticket":1`, `"ticket":0`, "never given out"},
		{`"last_ticket":3`, `"last_ticket":2`, "never given out"},
		{`"last_ticket":3`, `"last_ticket":9223372036854775807`, "last_ticket is"},
		{`"delay":33`, `"delay":-1`, "delay of -1"},
		{`"delay":33`, `"delay":9223372036854775807`, "delay of"},
	} {
		var s turn.Scheduler[any, string]
		s.Add("kept", 1)
		err := json.Unmarshal(bytes.Replace(stored(t, "scheduler-1.json"), []byte(c[0]), []byte(c[1]), 1), &s)
		if due, _ := s.Next(); err == nil || !strings.Contains(err.Error(), c[2]) || due.Actor != "kept" {
			t.Errorf("%s: %v, and then %+v", c[1], err, due)
		}
	}
}

func TestWhatWouldNotComeBackIsNotSaved(t *testing.T) {
	type secret struct{ Shown, hidden int }
	var pointers turn.Scheduler[*secret, int]
	pointers.Add(&secret{Shown: 1}, 1)
	var secrets turn.Scheduler[int, secret]
	secrets.After(1, secret{1, 2})
	var aimed turn.Scheduler[int, struct{ Target *int }]
	for _, value := range []any{pointers, secrets, aimed} {
		_, err := json.Marshal(value)
		if err == nil || gob.NewEncoder(&bytes.Buffer{}).Encode(value) == nil {
			t.Errorf("a %T is saved", value)
		}
	}
}

func BenchmarkScheduler(b *testing.B) {
	for _, actors := range []int{10, 1000, 100000} {
		b.Run(fmt.Sprint(actors, " actors"), func(b *testing.B) {
			var s turn.Scheduler[int, struct{}]
			for id := range actors {
				s.Add(id, 50+id%150)
			}
			b.ReportAllocs()
			for b.Loop() {
				due, _ := s.Next()
				s.Spend(due.Actor, turn.Normal)
			}
		})
	}
}
