package campaign

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/spell"
)

// These refuse triggers that could never do anything.

// counts checks that the clock comes to each trigger's count, at some difficulty.
func (k checker) counts() {
	longest := k.c.Rules.Beat
	for _, difficulty := range k.c.Difficulties {
		longest = max(longest, difficulty.Beat)
	}
	for _, l := range k.links() {
		path := l.path + ".count"
		k.require(l.Count <= longest, path, fmt.Sprintf("is %d, but the clock counts down from %d", l.Count, longest))
		k.require(l.Count <= 1 || l.moment != spell.Beat && l.moment != spell.Countered, path,
			fmt.Sprintf(`is %d, but %s comes only at count 1: leave it out, or use on = "turn"`, l.Count, l.On))
	}
}

// tileMoments checks that each moment can come to a tile, given what crosses it.
func (k checker) tileMoments(path string, tile Tile) {
	for i, t := range tile.Triggers {
		at := entryPath(path, i)
		switch moment, known := spell.MomentNamed(t.On); {
		case !known:
		case moment == spell.Entered:
			k.require(tile.Walk, at+".on", `is entered, which needs walk = true: "shoved" is for a tile that stops a body`)
		case moment == spell.Shoved:
			k.require(!tile.Walk, at+".on", `is shoved, but a tile with walk stops nobody: use "entered" with by = "force"`)
		case moment == spell.Hurt:
			k.require(tile.Shoot, at+".on", "is hurt, but spells stop short of a tile without shoot = true: "+
				`give it that, or make it an enemy with brain = "prop"`)
			k.require(!slices.Contains(bodilyMeans, t.By), at+".by",
				fmt.Sprintf("is %s, which never hurts a tile: leave it out, or use spell, trigger or tile", t.By))
		}
	}
}

// bodilyMeans have no footprint.
var bodilyMeans = []spell.Means{spell.ByBlow, spell.ByCollision, spell.ByStatus}

// enemyMoments checks that each moment can come to a kind of enemy.
func (k checker) enemyMoments(path string, triggers []Trigger, e Enemy) {
	needBody := []spell.Moment{spell.Entered, spell.Shoved, spell.Hurt, spell.Died, spell.Summoned, spell.Rammed}
	casts := len(e.Spells) > 0 || slices.ContainsFunc(e.Phases, func(p Phase) bool { return len(p.Spells) > 0 })
	for i, t := range triggers {
		at := entryPath(path, i) + ".on"
		switch moment, known := spell.MomentNamed(t.On); {
		case !known:
		case e.Brain == Trap && slices.Contains(needBody, moment):
			k.fault(at, fmt.Sprintf(`is %s, which never comes to a trap: use a tile, or brain = "prop"`, t.On))
		case moment == spell.Firing || moment == spell.Fired:
			k.fault(at, fmt.Sprintf("is %s, which comes only to the hero", t.On))
		case moment == spell.Phase:
			k.require(len(e.Phases) > 0, at, "is phase, which needs phases")
		case moment == spell.Countered:
			k.require(casts, at, "is countered, which needs spells")
		}
	}
}

// reach checks what a trigger needs, whoever holds it.
func (k checker) reach(path string, t Trigger) {
	moment := t.Moment()
	k.require(moment != spell.Countered || !k.c.Rules.RealTime, path+".on", "is countered, but real time has no counter")
	k.require(moment != spell.Hits && moment != spell.Kills || t.By != spell.ByStatus && t.By != spell.ByTile, path+".by",
		fmt.Sprintf("is %s, whose damage is nobody's hit: leave it out", t.By))
	for i, e := range t.Effects {
		kind := spell.EffectNamed(e.Do)
		if moment != spell.Died || kind == nil || kind.Needs&spell.EnemyKey != 0 {
			continue
		}
		onHolder := e.Target == spell.Caster || e.Target == "" && kind.DefaultTarget() == spell.Caster
		k.require(!onHolder && !kind.NeedsCaster, entryPath(path+".effects", i)+".do",
			fmt.Sprintf(`is %s, which needs the holder alive: use on = "hurt", or summon what it leaves behind`, e.Do))
	}
}
