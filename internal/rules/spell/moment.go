package spell

// Moment is something that happens, which a trigger can wait for.
type Moment uint8

// The moments. The rules raise each where it happens.
const (
	Entered Moment = iota
	Shoved
	Hurt
	Hits
	Died
	Countered
	Summoned
	Beat
	// Acted comes after the hero's part of a turn and any Beat, and before the enemies' part.
	Acted
	Turn
	Kills
	// Rammed is another body's being pushed into it.
	Rammed
	// Firing comes just before a spell of the hero's, and Fired just after.
	Firing
	Fired
	// Phase is its coming to the next of its phases, and Stalled its driving into what stops lines.
	Phase
	Stalled

	// Moments is how many there are.
	Moments
)

// Means is how a hurt or a move came about.
type Means string

// The means.
const (
	ByBlow      Means = "blow"
	BySpell     Means = "spell"
	ByCollision Means = "collision"
	ByStatus    Means = "status"
	// ByTile is a tile's trigger, and ByTrigger an enemy's or a status's.
	ByTile    Means = "tile"
	ByTrigger Means = "trigger"
	ByStep    Means = "step"
	ByForce   Means = "force"
)

// MomentKind is what a campaign file may say of a moment, and how it is worded.
type MomentKind struct {
	Name string
	// OfBody and OfTile finish the words "When ...". One is empty if the moment never
	// comes to that sort of holder.
	OfBody, OfTile string
	// Means are those by which it can come about.
	Means []Means
	// Other names the second body, if one can take part.
	Other string
	// Timed says that it comes by itself, as time passes.
	Timed bool
}

var harms = []Means{ByBlow, BySpell, ByCollision, ByStatus, ByTile, ByTrigger}

var momentKinds = [Moments]MomentKind{
	Entered:   {Name: "entered", OfBody: "it moves", OfTile: "it is entered", Means: []Means{ByStep, ByForce}},
	Shoved:    {Name: "shoved", OfBody: "it is shoved", OfTile: "a body is shoved into it", Other: "the shover"},
	Hurt:      {Name: "hurt", OfBody: "it is hurt", OfTile: "it is hit", Means: harms, Other: "the attacker"},
	Hits:      {Name: "hits", OfBody: "it deals damage", Means: harms, Other: "the victim"},
	Died:      {Name: "died", OfBody: "it dies", Means: harms, Other: "the killer"},
	Countered: {Name: "countered", OfBody: "it is countered", Other: "you"},
	Summoned:  {Name: "summoned", OfBody: "it is summoned"},
	Beat:      {Name: "beat", OfBody: "the Beat comes", OfTile: "the Beat comes", Timed: true},
	Acted:     {Name: "acted", OfBody: "you have acted", OfTile: "you have acted", Timed: true},
	Kills:     {Name: "kills", OfBody: "it kills", Means: harms, Other: "the victim"},
	Rammed:    {Name: "rammed", OfBody: "a body is pushed into it", Other: "that body"},
	Firing:    {Name: "firing", OfBody: "it is about to fire"},
	Fired:     {Name: "fired", OfBody: "it has fired"},
	Phase:     {Name: "phase", OfBody: "a bar breaks"},
	Stalled:   {Name: "stalled", OfBody: "it stalls"},
	Turn:      {Name: "turn", OfBody: "a turn ends", OfTile: "a turn ends", Timed: true},
}

// Kind returns what there is to know of the moment.
func (m Moment) Kind() *MomentKind { return &momentKinds[m] }

// MomentNamed returns the moment that a campaign file names.
func MomentNamed(name string) (Moment, bool) {
	for m := range Moments {
		if m.Kind().Name == name {
			return m, true
		}
	}
	return 0, false
}

// MomentNames lists the moments.
func MomentNames() (names []string) {
	for m := range Moments {
		names = append(names, m.Kind().Name)
	}
	return names
}
