package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// shownWaves is how many of those still to come have a field each.
const shownWaves = 2

// yardFields are the HUD's values for a yard: its waves, its prize, the stolen cans and the rewind.
func yardFields(v *view.View) []Field {
	all := waveFields(v)
	rules := v.Rules.Campaign
	if prize := narrate.Prize(rules, v.Yard.Prize); v.Yard.Prize.IsThing() || v.Yard.Prize.Heal > 0 {
		field := Field{Group: Reward, Sprites: []string{prize.Sprite}, Label: "Prize", Value: prize.Title, About: prize}
		field.About.Title = "For clearing this yard: " + prize.Title
		all = append(all, field)
	}
	if len(v.Yard.Stolen) > 0 {
		all = append(all, stolenField(v))
	}
	if v.Rules.Yards.Rewinds > 0 {
		all = append(all, rewindField(v))
	}
	return append(all, liningFields(v)...)
}

// yardField stands in for the score, which is only settled as a yard ends.
func yardField(v *view.View) Field {
	var said []string
	for _, wave := range v.Yard.Waves {
		said = append(said, narrate.Wave(wave)+".")
	}
	about := narrate.Entry{Title: floorTitle(v) + ": " + v.Yard.Title, Text: strings.Join(said, " ")}
	return Field{Group: Score, Label: "Turn", Value: strconv.Itoa(v.Turn), About: about}
}

// waveFields has one for each of the next waves, or one to say that there are no more.
func waveFields(v *view.View) (fields []Field) {
	for number := range v.Yard.Waves {
		due := slices.DeleteFunc(slices.Clone(v.Yard.Due), func(a view.Arrival) bool { return a.Wave != number })
		if len(due) > 0 && len(fields) < shownWaves {
			fields = append(fields, waveField(v, number, due))
		}
	}
	if len(fields) > 0 {
		return fields
	}
	about := narrate.Entry{Title: "No more waves", Text: "The yard is clear once those who are here are dead."}
	bosses := slices.DeleteFunc(slices.Clone(v.Enemies), func(b view.Body) bool { return !b.Creature.Boss })
	if len(bosses) == 1 {
		about.Text = "The yard is clear once the " + bosses[0].Kind + " is dead."
	} else if len(bosses) > 1 {
		about.Text = "The yard is clear once every boss is dead."
	}
	return []Field{{Group: Wave, Label: "Last wave", Value: fmt.Sprintf("%d left", len(v.Enemies)), About: about}}
}

func waveField(v *view.View, number int, due []view.Arrival) Field {
	const early = " An empty yard brings the next wave at once."
	field := Field{Group: Wave, Label: fmt.Sprintf("Wave %d", number+1)}
	soonest := slices.MinFunc(due, func(a, b view.Arrival) int { return a.In - b.In })
	field.Value = fmt.Sprintf("in %d", soonest.In)
	if soonest.Next {
		field.Tone = narrate.Warning
	}
	for _, arrival := range due {
		field.Sprites = append(field.Sprites, arrival.Kind.Sprite)
	}
	field.About = narrate.Entry{
		Title:  fmt.Sprintf("Wave %d of %d", number+1, len(v.Yard.Waves)),
		Text:   narrate.Arrivals(due) + early,
		Symbol: symbol.Hatch(v.Rules.Yards.Hatch, due),
	}
	return field
}

func stolenField(v *view.View) Field {
	field := Field{Group: Stolen, Label: "Stolen"}
	var names []string
	for _, can := range v.Yard.Stolen {
		about := narrate.Spell(v.Rules.Campaign, can)
		names = append(names, about.Title)
		field.Sprites = append(field.Sprites, about.Sprite)
	}
	field.Value = strings.Join(names, ", ")
	const about = "After this yard, you may keep one stolen can, unless it would not change your bin."
	field.About = narrate.Entry{Title: "Stolen: " + field.Value, Text: about}
	return field
}

func rewindField(v *view.View) Field {
	field := Field{Group: Rewind, Sprite: rewindButton.Icon, Label: "Rewind", Value: "used"}
	if left := v.Yard.Rewinds; left > 0 {
		field.Value = fmt.Sprintf("%d left", left)
		field.Tone = narrate.Good
	}
	field.About = narrate.Entry{Title: "Rewind, " + field.Value, Text: rewindRule(v.Rules.Yards.Rewinds)}
	field.About.Sprite = field.Sprite
	return field
}

// yardBeatField gives the count, which never stops in a yard.
func yardBeatField(v *view.View) Field {
	const about = "This counts down from %d. After the action that you take at 1, your front can fires, and marks land."
	field := Field{Group: Beat, Label: fmt.Sprintf("In %d turns", v.BeatIn), Value: strconv.Itoa(v.BeatIn)}
	field.About = narrate.Entry{Title: "The Beat", Text: fmt.Sprintf(about, v.CountLength)}
	if v.CountLength != v.Rules.Beat {
		field.About.Text += fmt.Sprintf(" It is usually %d: a tab or an enemy has changed it.", v.Rules.Beat)
	}
	if v.BeatIn == 1 {
		field.Label = "Beat next!"
		field.Tone = narrate.Warning
	}
	return field
}
