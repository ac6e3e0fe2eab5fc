package pipe

import "github.com/binday-game/binday/internal/rules/view"

// These types are the part of the protocol that only campaigns of yards have.

type round struct {
	Phase    string `json:"phase"`
	Floors   int    `json:"floors"`
	Yard     string `json:"yard"`
	District string `json:"district"`
	Beats    int    `json:"beats"`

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
	Can  *can `json:"can,omitempty"`
	Heal int  `json:"heal,omitempty"`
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
	*canOffer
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

type canOffer struct {
	Can      can `json:"can"`
	Slot     int `json:"slot"`
	Replaces can `json:"replaces"`
}

// eventDetail is what a client needs to follow an event without comparing states.
type eventDetail struct {
	Kind   string     `json:"kind,omitempty"`
	Object *view.ID   `json:"object,omitempty"`
	From   *position  `json:"from,omitempty"`
	Way    string     `json:"way,omitempty"`
	Tiles  []position `json:"tiles,omitempty"`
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
