package campaign

import "fmt"

const maxPhases = 4

func (k checker) enemy(path string, e Enemy) {
	brains := []Brain{Relentless, Warrior, Archer, Mage, Trap, Prop}
	k.requireKnown(path+".brain", string(e.Brain), "a brain", texts(brains))
	k.sprite(path+".sprite", e.Sprite)
	if e.Corpse != "" {
		k.sprite(path+".corpse", e.Corpse)
	}
	if e.Brain == Trap {
		k.require(e.HP == 0 && !e.Boss && e.LastSpell+e.Can == "",
			path+".brain", "is trap, which has no hp, can or last_spell, and is no boss")
		k.require(e.Shield == 0, path+".shield", "means nothing for a trap")
		k.require(!e.Slides, path+".slides", "means nothing for a trap")
		k.require(!e.StopsLines, path+".stops_lines", "means nothing for a trap")
	} else {
		k.require(e.HP > 0, path+".hp", "is missing")
	}
	k.require(e.Brain != Prop || e.Damage == 0 && len(e.Spells) == 0 && !e.Boss,
		path+".brain", "is prop, which has no damage or spells, and is no boss")
	k.require(!e.IsGoneBy(int(e.FirstFloor)), path+".last_floor", "is less than first_floor")
	casts := e.Brain == Archer || e.Brain == Mage || e.Brain == Trap
	k.require(len(e.Spells) > 0 || !casts, path+".spells", "is empty: this brain needs a rotation of at least one spell")
	k.allKnown(path+".spells", e.Spells, "a spell", k.known.spells)
	k.allKnown(path+".immune", e.Immune, "a status", k.known.statuses)
	k.knownIfGiven(path+".last_spell", e.LastSpell, "a spell", k.known.spells)
	k.knownIfGiven(path+".can", e.Can, "a spell with a label", k.known.cans)
	k.atMost(path+".drops", len(e.Drops), 5)
	k.triggers(path+".triggers", e.Triggers, false)
	k.enemyMoments(path+".triggers", e.Triggers, e)
	k.modifiers(path+".takes", e.Takes, maxModifiers)
	k.habits(path, e)
	k.phases(path+".phases", e)
	for i, drop := range e.Drops {
		k.requireKnown(entryPath(path+".drops", i)+".item", drop.Item, "an item", k.known.items)
	}
}

// habits checks the keys that only an enemy with a mind can use.
func (k checker) habits(path string, e Enemy) {
	for _, key := range [...]string{"flies", "quick", "flees", "count", "size", "phases"} {
		k.require(!e.IsScenery() || !k.has(path+"."+key), path+"."+key, "means nothing for a trap or a prop")
	}
	k.require(e.Brain != Trap || !e.Reflects && len(e.Takes) == 0, path+".brain", "is trap, which nothing hits")
	k.require(e.Size <= 1 || !e.Flies && !e.Slides && !e.Quick && !e.Flees && !e.Reflects, path+".size",
		"cannot go with flies, slides, quick, flees or reflects")
}

func (k checker) phases(path string, e Enemy) {
	k.atMost(path, len(e.Phases), maxPhases)
	before := e.HP
	for i, phase := range e.Phases {
		at := entryPath(path, i)
		k.require(phase.HP < before, at+".hp", fmt.Sprintf("is %d, and must be below %d", phase.HP, before))
		before = phase.HP
		if phase.Sprite != "" {
			k.sprite(at+".sprite", phase.Sprite)
		}
		k.allKnown(at+".spells", phase.Spells, "a spell", k.known.spells)
		k.modifiers(at+".takes", phase.Takes, maxModifiers)
		k.triggers(at+".triggers", phase.Triggers, false)
		k.enemyMoments(at+".triggers", phase.Triggers, e)
	}
}
