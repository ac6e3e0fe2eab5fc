package game

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// report passes on an event at a body's tile, if the hero perceives that body.
func (g *Game) report(event view.Event, subject int) {
	if !g.imagined && g.perceives(subject) {
		event.Subject, event.At = g.bodyRef(subject), g.floor.bodies[subject].at
		g.events = append(g.events, event)
	}
}

// reportDeed passes on what one body does to another, when one is the hero.
func (g *Game) reportDeed(event view.Event, subject, object int) {
	event.Subject, event.From = g.bodyRef(subject), g.floor.bodies[subject].at
	event.Object, event.At = g.bodyRef(object), g.floor.bodies[object].at
	if !g.perceives(object) {
		event.At = event.From // a mark can be countered from out of its maker's sight
	}
	g.record(event)
}

// reportCast passes on the part of a spell that the hero sees, even if the
// caster is out of sight.
func (g *Game) reportCast(caster, spell int, tiles []image.Point) {
	if g.imagined {
		return
	}
	b := &g.floor.bodies[caster]
	event := view.Event{Type: view.Cast, Spell: g.spells[spell].Name, At: b.at, Way: b.facing}
	event.Tiles = slices.DeleteFunc(slices.Clone(tiles), g.hidden)
	if !g.perceives(caster) {
		if len(event.Tiles) == 0 {
			return
		}
		event.At = event.Tiles[0]
	}
	event.Subject = g.bodyRef(caster)
	g.record(event)
}

func (g *Game) record(event view.Event) {
	if !g.imagined {
		g.events = append(g.events, event)
	}
}

// bodyRef names a body, and numbers it if the hero is only now learning of it.
func (g *Game) bodyRef(index int) view.Ref {
	if index == heroIndex {
		return view.Ref{ID: view.HeroID, Kind: g.rules.Hero.Name}
	}
	b := &g.floor.bodies[index]
	if b.id == 0 {
		g.identify(&b.id)
	}
	return view.Ref{ID: b.id, Kind: g.rules.Enemies[b.kind].Name}
}

func (g *Game) itemRef(it item) view.Ref {
	if it.kind == canKind {
		return view.Ref{ID: it.id, Kind: campaign.CanKind, Label: g.labels[it.label]}
	}
	kind := &g.rules.Items[it.kind]
	return view.Ref{ID: it.id, Kind: kind.Name, Label: kind.Looks()[it.label].Name}
}
