package narrate

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// LargePrefix starts the title of a large can.
const LargePrefix = "Large "

// CanName is a can's title in the form that it has: "Fizz" or "Large Fizz".
func CanName(s *content.Spell) string {
	if s.IsLarge() {
		return LargePrefix + Capital(s.Name)
	}
	return Capital(s.Name)
}

// Pairing names a known can and the tab on its place, as in "Large Fizz with Straw".
func Pairing(can view.Can) string {
	if can.Tab == nil {
		return CanName(can.Spell)
	}
	return CanName(can.Spell) + " with " + Capital(can.Tab.Name)
}

// Tab describes one. Its text speaks of the can that fires from its place.
func Tab(tab *content.Tab) Entry {
	return Entry{Capital(tab.Name), tab.About, symbol.Symbol{Sprite: tab.Sprite}}
}

// TabRule says what all tabs have in common.
const TabRule = "A tab stays on its place in the queue, and changes whatever fires from there."

// Lining describes one.
func Lining(lining *content.Lining) Entry {
	return Entry{Capital(lining.Name), lining.About, symbol.Symbol{Sprite: lining.Sprite}}
}

// LiningNames lists some, as in "Rattle, Caddy or Wellies".
func LiningNames(linings []*content.Lining, conjunction string) string {
	var names []string
	for _, lining := range linings {
		names = append(names, Capital(lining.Name))
	}
	return list(names, conjunction)
}

// Footprint says what the hero's spell covers, and which ways, as in "line of 3, ahead and back".
func Footprint(s *content.Spell) string {
	if len(s.Ways) == 0 {
		return s.Shape.String()
	}
	return s.Shape.String() + ", " + waysOf(s)
}

func waysOf(s *content.Spell) string {
	var ways []string
	for _, way := range s.Ways {
		ways = append(ways, strings.Replace(way.String(), spell.Back.String(), "behind", 1))
	}
	return list(ways, "and")
}

// fade says how much less a spell deals in its later ways, or nothing.
func fade(s *content.Spell) string {
	if len(s.Ways) < 2 || s.Echo.Damage() == s.Damage() {
		return ""
	}
	later := &content.Spell{Ways: s.Ways[1:]}
	return fmt.Sprintf("%d damage %s", s.Echo.Damage(), waysOf(later))
}

// asHero rewords what a spell does to its caster, for one that the hero fires.
var asHero = strings.NewReplacer("the caster", "you", "itself", "you")

// CanDetail says all of a known can but its effects, which [HeldCan] gives in brief.
func CanDetail(rules *campaign.Campaign, can view.Can) string {
	covers := Capital(Footprint(can.Spell))
	if bare := spell.Footprint(Footprint(can.Spell)); bare == spell.Ring || bare == spell.Plus || bare == spell.Blast {
		covers += " round you"
	}
	if fade(can.Spell) != "" {
		covers += " (" + fade(can.Spell) + ")"
	}
	return append(sentences{covers + "."}, canNotes(rules, can)...).String()
}

// canNotes has a sentence for all that a known can does beyond its footprint and its effects.
func canNotes(rules *campaign.Campaign, can view.Can) (said sentences) {
	s := can.Spell
	said.addIf(s.Reckless, "It can hit you too.")
	said.addIf(s.Lasts > 0, "It lasts "+Span(rules, s.Lasts)+".")
	for _, t := range s.Triggers {
		said = append(said, canTrigger(rules, t))
	}
	if can.Tab != nil {
		said.addIf(can.Tab.Count != 0, fmt.Sprintf("It fires after a count of %d.", countBefore(rules, can)))
		said.addIf(TabIsIdle(can) && can.Tab.Count == 0, Capital(can.Tab.Name)+" does nothing to it.")
	}
	return said
}

// canTrigger is a sentence for a trigger of a can's, as in "Then it pushes you back."
func canTrigger(rules *campaign.Campaign, t *content.Trigger) string {
	deed := reaction(rules, t, byCan)
	switch t.On {
	case spell.Firing:
		return "First it " + deed + "."
	case spell.Fired:
		return "Then it " + deed + "."
	default:
		return canOccasion(rules, t) + ", it " + deed + "."
	}
}

// triggerDeed is [canTrigger] for a list, as in "then pushes you back".
func triggerDeed(rules *campaign.Campaign, t *content.Trigger) string {
	deed := reaction(rules, t, byCan)
	switch t.On {
	case spell.Firing:
		return "first " + deed
	case spell.Fired:
		return "then " + deed
	default:
		return deed + " " + uncapital(canOccasion(rules, t))
	}
}

// canOccasion leaves out the means, if that is the can itself.
func canOccasion(rules *campaign.Campaign, t *content.Trigger) string {
	if t.On == spell.Hits && t.By == spell.BySpell {
		return strings.Replace(occasion(rules, nil, t, ""), t.On.Kind().OfBody, "it hits", 1)
	}
	if t.By == spell.BySpell {
		return occasion(rules, nil, t, "")
	}
	return occasion(rules, nil, t, meansOf(t.By))
}

// Enlarged says what a can gains by being made large, as in "Large: 2 → 3 damage, range 5 → 9."
func Enlarged(rules *campaign.Campaign, can *content.Spell) string {
	gains := sentences(Differences(rules, view.KnownCan(can), view.KnownCan(can.Large)))
	return "Large: " + cmp.Or(gains.withCommas(), "no different") + "."
}

// TabIsIdle reports whether a can has a tab that leaves it as it is.
func TabIsIdle(can view.Can) bool { return can.Tab != nil && can.Spell.Tab == nil }

func countBefore(rules *campaign.Campaign, can view.Can) int {
	return content.CountBefore(can.Tab, int(rules.Rules.Beat))
}

// Differences lists how one form of a can differs from another, as in "line of 3 → 5" and
// "2 → 3 damage". It is empty if they are alike.
func Differences(rules *campaign.Campaign, before, after view.Can) []string {
	var parts sentences
	was, now := before.Spell, after.Spell
	parts.addIf(was.Damage() != now.Damage(), fmt.Sprintf("%d → %d damage", was.Damage(), now.Damage()))
	parts = append(parts, shapeDifferences(was.Shape, now.Shape)...)
	parts.addIf(!slices.Equal(was.Ways, now.Ways) && len(now.Ways) > 0, "fires "+waysOf(now))
	parts.addIf(len(was.Ways) > 0 && len(now.Ways) == 0, "fires only ahead")
	parts.addIf(fade(now) != fade(was) && fade(now) != "", fade(now))
	parts.addIf(was.Lasts != now.Lasts, fmt.Sprintf("lasts %d → %d", was.Lasts, now.Lasts))
	parts = append(parts, deedDifferences(deedsOf(rules, was), deedsOf(rules, now))...)
	from, to := countBefore(rules, before), countBefore(rules, after)
	parts.addIf(from != to, fmt.Sprintf("count %d → %d", from, to))
	return parts
}

func shapeDifferences(was, now spell.Shape) (parts sentences) {
	switch {
	case was.Footprint == now.Footprint && was.Drawing == now.Drawing:
	case now.Footprint != spell.Drawn && was.Footprint != spell.Drawn:
		parts = append(parts, nounOf(was)+" → "+nounOf(now))
	case tilesOf(was) == tilesOf(now):
		parts = append(parts, "another shape")
	default:
		parts = append(parts, fmt.Sprintf("%d → %d tiles", tilesOf(was), tilesOf(now)))
	}
	ranged := was.Range > 0 && now.Range > 0
	parts.addIf(ranged && was.Range != now.Range, fmt.Sprintf("range %d → %d", was.Range, now.Range))
	parts.addIf(!was.Wide && now.Wide, "wider")
	parts.addIf(was.Wide && !now.Wide, "narrower")
	parts.addIf(was.Sling != now.Sling && now.Sling > 0, "slung up to "+strconv.Itoa(now.Sling))
	parts.addIf(was.Sling > 0 && now.Sling == 0, "not slung")
	parts.addIf(!was.Chains && now.Chains, "hits all that touch")
	parts.addIf(was.Chains && !now.Chains, "does not jump")
	return parts
}

func nounOf(shape spell.Shape) string {
	if shape.Footprint == spell.First {
		return "one body"
	}
	return shape.Noun()
}

func tilesOf(shape spell.Shape) int {
	plain := spell.Shape{Footprint: shape.Footprint, Range: shape.Range, Drawing: shape.Drawing, Wide: shape.Wide}
	return len(plain.AppendTiles(nil, spell.OpenGround{}, image.Point{}, grid.East))
}

// deedsOf has a phrase for all that a can does but its first blow.
func deedsOf(rules *campaign.Campaign, s *content.Spell) (deeds []string) {
	blow := slices.IndexFunc(s.Effects, content.Effect.Shakes)
	for i, effect := range s.Effects {
		if i != blow {
			deeds = append(deeds, asHero.Replace(phrase(s, effect, strconv.Itoa(effect.Amount))))
		}
	}
	for _, t := range s.Triggers {
		deeds = append(deeds, triggerDeed(rules, t))
	}
	return deeds
}

var untimed = strings.NewReplacer("first ", "", "then ", "")

// deedDifferences has what is new, and what is lost with nothing like it in its place.
func deedDifferences(was, now []string) (parts sentences) {
	lost, gained := slices.Clone(was), []string(nil)
	for _, deed := range now {
		if same := slices.Index(lost, deed); same >= 0 {
			lost = slices.Delete(lost, same, same+1)
		} else {
			gained = append(gained, deed)
		}
	}
	for _, deed := range gained {
		if slices.Contains(was, deed) {
			deed += " again"
		}
		parts = append(parts, deed)
	}
	for _, deed := range lost {
		verb, _, _ := strings.Cut(deed, " ")
		isLike := func(other string) bool { return strings.HasPrefix(other, verb) }
		parts.addIf(!slices.ContainsFunc(gained, isLike), "no longer "+untimed.Replace(deed))
	}
	return parts
}
