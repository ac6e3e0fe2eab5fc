package lock

import "encoding/json"

// These are the pipe's fields at the first release, less the sentences, which may be reworded.
// A field that was left out stays left out, and any newer one is ignored.

type value = json.RawMessage

type answer struct {
	Code       value `json:"code,omitzero"`
	Protocol   value `json:"protocol,omitzero"`
	Campaign   value `json:"campaign,omitzero"`
	Seed       value `json:"seed,omitzero"`
	Difficulty value `json:"difficulty,omitzero"`
	TurnMillis value `json:"turn_ms,omitzero"`
	Turn       value `json:"turn,omitzero"`
	Floor      value `json:"floor,omitzero"`
	Outcome    value `json:"outcome,omitzero"`
	Cause      value `json:"cause,omitzero"`
	Score      value `json:"score,omitzero"`
	Map        value `json:"map,omitzero"`
	Visible    value `json:"visible,omitzero"`
	Statuses   value `json:"statuses,omitzero"`
	Legal      value `json:"legal,omitzero"`
	BeatIn     value `json:"beat_in,omitzero"`
	Ticking    value `json:"ticking,omitzero"`
	Shake      value `json:"shake,omitzero"`
	Clean      value `json:"clean,omitzero"`
	LadderShut value `json:"ladder_shut,omitzero"`

	Hero     *entry  `json:"hero,omitzero"`
	Enemies  []entry `json:"enemies,omitzero"`
	Items    []entry `json:"items,omitzero"`
	Events   []entry `json:"events,omitzero"`
	Cans     []entry `json:"cans,omitzero"`
	Aim      []entry `json:"aim,omitzero"`
	Marks    []entry `json:"marks,omitzero"`
	Traps    []entry `json:"traps,omitzero"`
	Clouds   []entry `json:"clouds,omitzero"`
	Sweeps   []entry `json:"sweeps,omitzero"`
	Missiles []entry `json:"missiles,omitzero"`
}

type entry struct {
	ID           value `json:"id,omitzero"`
	Kind         value `json:"kind,omitzero"`
	X            value `json:"x,omitzero"`
	Y            value `json:"y,omitzero"`
	HP           value `json:"hp,omitzero"`
	MaxHP        value `json:"max_hp,omitzero"`
	Facing       value `json:"facing,omitzero"`
	Busy         value `json:"busy,omitzero"`
	Invulnerable value `json:"invulnerable,omitzero"`
	Awareness    value `json:"awareness,omitzero"`
	Statuses     value `json:"statuses,omitzero"`
	Spell        value `json:"spell,omitzero"`
	Armed        value `json:"armed,omitzero"`
	Label        value `json:"label,omitzero"`
	Footprint    value `json:"footprint,omitzero"`
	Range        value `json:"range,omitzero"`
	Effect       value `json:"effect,omitzero"`
	Type         value `json:"type,omitzero"`
	Subject      value `json:"subject,omitzero"`
	Amount       value `json:"amount,omitzero"`
	Status       value `json:"status,omitzero"`
	Source       value `json:"source,omitzero"`
	In           value `json:"in,omitzero"`
	Turns        value `json:"turns,omitzero"`
	Heading      value `json:"heading,omitzero"`
}

// firstFields is that release's [filter].
func firstFields(line []byte) ([]byte, error) {
	var kept answer
	if err := json.Unmarshal(line, &kept); err != nil {
		return nil, err
	}
	return json.Marshal(kept)
}
