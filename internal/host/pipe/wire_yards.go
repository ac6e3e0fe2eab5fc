package pipe

import (
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// These types are the part of the protocol that only campaigns of yards have.

type round struct {
	Phase    string `json:"phase"`
	Floors   int    `json:"floors"`
	Yard     string `json:"yard"`
	District string `json:"district"`
	Beats    int    `json:"beats"`

	Bin             string    `json:"bin"`
	Missed          int       `json:"missed"`
	CountLength     int       `json:"count_length"`
	Dud             bool      `json:"dud"`
	Primed          int       `json:"primed"`
	CounterReplaces bool      `json:"counter_replaces"`
	Linings         []fitting `json:"linings"`

	Hatches []position `json:"hatches"`
	Waves   []wave     `json:"waves"`
	Prize   prize      `json:"prize"`
	Stolen  []can      `json:"stolen"`
	Rewinds int        `json:"rewinds"`
	Rank    rank       `json:"rank"`
	Offers  []offer    `json:"offers"`
}

type wave struct {
	Number  int       `json:"wave"`
	After   int       `json:"after"`
	Packs   []string  `json:"packs"`
	Enemies []arrival `json:"enemies"`
}

type arrival struct {
	Kind string `json:"kind"`
	position
	In      int  `json:"in"`
	Delayed bool `json:"delayed,omitempty"`
	NoRoom  bool `json:"no_room,omitempty"`
}

type prize struct {
	Can      *can      `json:"can,omitempty"`
	Enlarges bool      `json:"enlarges,omitempty"`
	Tab      *fitting  `json:"tab,omitempty"`
	Linings  []fitting `json:"linings,omitempty"`
	Heal     int       `json:"heal,omitempty"`
}

type rank struct {
	Yards int `json:"yards"`
	HP    int `json:"hp"`
	Turns int `json:"turns"`
}

type offer struct {
	Action string `json:"action"`
	Type   string `json:"type"`
	*yardOffer
	*slotOffer
	Lining *fitting `json:"lining,omitempty"`
	Heal   int      `json:"heal,omitempty"`
	// Cans is the bin, once it has been put in this order.
	Cans []can `json:"cans,omitempty"`
}

type yardOffer struct {
	Name     string   `json:"name"`
	District string   `json:"district"`
	Map      []string `json:"map"`
	*scenery
	Traps   []trap     `json:"traps"`
	Hatches []position `json:"hatches"`
	Hero    hero       `json:"hero"`
	Enemies []enemy    `json:"enemies"`
	Waves   []wave     `json:"waves"`
	Prize   prize      `json:"prize"`
}

// slotOffer has a can or a tab, and its slot before and after.
type slotOffer struct {
	Can      *can     `json:"can,omitempty"`
	Tab      *fitting `json:"tab,omitempty"`
	Slot     int      `json:"slot"`
	Replaces can      `json:"replaces"`
	Becomes  can      `json:"becomes"`
	Enlarges bool     `json:"enlarges,omitempty"`
	Changes  []string `json:"changes"`
}

// fitting is a tab or a lining.
type fitting struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

// build is what a preview of a choice tells of the bin.
type build struct {
	Cans    []can     `json:"cans"`
	Linings []fitting `json:"linings"`
}

type canDetail struct {
	Text      string   `json:"text"`
	Damage    int      `json:"damage"`
	Large     bool     `json:"large,omitempty"`
	Ways      []string `json:"ways,omitempty"`
	Wide      bool     `json:"wide,omitempty"`
	Sling     int      `json:"sling,omitempty"`
	Chains    bool     `json:"chains,omitempty"`
	Tab       *fitting `json:"tab,omitempty"`
	TabStolen bool     `json:"tab_stolen,omitempty"`
	Swallowed bool     `json:"swallowed,omitempty"`
}

type markDetail struct {
	Counterable bool `json:"counterable"`
	Harmless    bool `json:"harmless,omitempty"`
}

type enemyDetail struct {
	Size   int        `json:"size"`
	Boss   bool       `json:"boss,omitempty"`
	Phase  int        `json:"phase,omitempty"`
	Phases []phase    `json:"phases,omitempty"`
	Takes  []modifier `json:"takes,omitempty"`

	Flies    bool `json:"flies,omitempty"`
	Quick    bool `json:"quick,omitempty"`
	Reflects bool `json:"reflects,omitempty"`
	Count    int  `json:"count,omitempty"`

	StolenTab string    `json:"stolen_tab,omitempty"`
	Swallowed string    `json:"swallowed,omitempty"`
	FleesTo   *position `json:"flees_to,omitempty"`
}

type phase struct {
	Name string `json:"name,omitempty"`
	HP   int    `json:"hp"`
}

// modifier has the keys that a campaign's file gives it.
type modifier struct {
	By      spell.Means `json:"by,omitempty"`
	With    string      `json:"with,omitempty"`
	Side    spell.Side  `json:"side,omitempty"`
	Beyond  int32       `json:"beyond,omitempty"`
	Marking bool        `json:"marking,omitempty"`
	Add     int32       `json:"add,omitempty"`
	Most    int32       `json:"most,omitempty"`
	None    bool        `json:"none,omitempty"`
}

// eventDetail is what a client needs to follow an event without comparing states.
type eventDetail struct {
	Kind   string     `json:"kind,omitempty"`
	Object *view.ID   `json:"object,omitempty"`
	From   *position  `json:"from,omitempty"`
	Way    string     `json:"way,omitempty"`
	Tiles  []position `json:"tiles,omitempty"`
	Tab    string     `json:"tab,omitempty"`
	Lining string     `json:"lining,omitempty"`
	Phase  int        `json:"phase,omitempty"`
}

// aftermath is what a preview tells of the yard once the turn is over.
type aftermath struct {
	Moves    []move    `json:"moves"`
	Arrivals []entrant `json:"arrivals"`
	Features []feature `json:"features"`
	Intents  []intent  `json:"intents"`
}

type move struct {
	ID view.ID `json:"id"`
	position
}

type entrant struct {
	ID   view.ID `json:"id"`
	Kind string  `json:"kind"`
	position
}

type intent struct {
	ID   view.ID `json:"id"`
	Text string  `json:"text"`
	Harm int     `json:"harm"`
}
