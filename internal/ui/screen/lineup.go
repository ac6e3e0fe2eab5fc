package screen

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/runs/store"
)

// lineup is the campaigns on offer, as the player has set them, and the seeds to play them on.
type lineup struct {
	first  game.Setup
	others []*campaign.Campaign
	// mod, if set, is the kept one that was last opened.
	mod *campaign.Campaign
	// successors has what replaced each version of a mod.
	successors map[*campaign.Campaign]*campaign.Campaign
	newSeed    func() uint64
	seedUsed   bool
	// given is the first seed as the player gave it, if they did. It is kept for the first campaign,
	// unless it is for anyGame. It is lent to another that is played before any.
	given         runlink.Seed
	anyGame, lent bool
	// asked is [Config.Start]. hasChosen says that the player has chosen on the screen since.
	asked     *campaign.Start
	hasChosen bool
}

func (l *lineup) campaigns() []*campaign.Campaign {
	all := append([]*campaign.Campaign{l.first.Campaign}, l.others...)
	if l.mod != nil {
		all = append(all, l.mod)
	}
	return all
}

// replace offers a mod's new version wherever the one before was on offer, and returns it as the
// player has set it.
func (l *lineup) replace(before *campaign.Campaign, mod mods.Mod) *campaign.Campaign {
	places := []**campaign.Campaign{&l.mod}
	if mod.ID == "" { // it is the one that the game was launched with
		places[0] = &l.first.Campaign
		for i := range l.others {
			places = append(places, &l.others[i])
		}
		if l.first.Map != nil {
			l.first.Map = mod.Map
		}
	}
	for _, place := range places {
		if old := *place; old != nil && sameGame(old, before) {
			*place = atDifficulty(mod.Campaign, old.Difficulty)
			if set, err := (*place).WithCycle(old.Cycle()); err == nil && mod.Campaign.Cycle() == before.Cycle() {
				*place = set
			}
			l.successors[old] = *place
			return *place
		}
	}
	return mod.Campaign
}

// latest returns what has replaced a campaign since a screen was opened on it, or else itself.
func (l *lineup) latest(rules *campaign.Campaign) *campaign.Campaign {
	for l.successors[rules] != nil {
		rules = l.successors[rules]
	}
	return rules
}

// atDifficulty leaves a campaign as it is if it has no such difficulty, as an edited one may not.
func atDifficulty(rules *campaign.Campaign, difficulty string) *campaign.Campaign {
	if set, err := rules.WithDifficulty(difficulty); err == nil && rules.Difficulty != difficulty {
		return set
	}
	return rules
}

// takeUp offers the first campaign at the difficulty of its first run in a list. A daily run's
// was not the player's choice.
func (l *lineup) takeUp(runs []store.Record) {
	rules := l.first.Campaign
	last := slices.IndexFunc(runs, func(r store.Record) bool { return r.Title == rules.Title && r.Daily == "" })
	if last >= 0 {
		l.first.Campaign = atDifficulty(rules, runs[last].Difficulty)
	}
}

// sameGame reports whether two are forms of one campaign. A modder's copy may keep the name of ours.
func sameGame(a, b *campaign.Campaign) bool { return a.Name == b.Name && a.Title == b.Title }

// askedOf returns the start that the player has asked for at launch, if that is of a campaign.
func (l *lineup) askedOf(rules *campaign.Campaign) (start campaign.Start, isAsked bool) {
	if l.asked == nil || !sameGame(rules, l.first.Campaign) {
		return start, false
	}
	return *l.asked, true
}

// named returns a campaign as it is on offer, with its bins and demos, or else as it is.
func (l *lineup) named(rules *campaign.Campaign) *campaign.Campaign {
	for _, offered := range l.campaigns() {
		if sameGame(offered, rules) {
			return offered
		}
	}
	return rules
}

// plainForm returns today's form of a campaign at the same difficulty, with no bin or missed
// collections applied, or nil if it is not on offer.
func (l *lineup) plainForm(rules *campaign.Campaign) *campaign.Campaign {
	for _, offered := range l.campaigns() {
		if !sameGame(offered, rules) {
			continue
		}
		if offered.HasYards() && offered.Difficulty != rules.Difficulty {
			if changed, err := offered.WithDifficulty(rules.Difficulty); err == nil {
				offered = changed
			}
		}
		if offered.Rules.Beat == rules.Rules.Beat && offered.Yards.ThreatPercent == rules.Yards.ThreatPercent {
			return offered
		}
	}
	return nil
}

// onOffer returns today's form of a campaign, which a stored run may be older than, with the
// same bin and missed collections.
func (l *lineup) onOffer(rules *campaign.Campaign) *campaign.Campaign {
	if plain := l.plainForm(rules); plain != nil {
		if started, err := plain.WithStart(rules.Start()); err == nil {
			return started
		}
	}
	return rules
}

// withLessons returns the form on offer of a campaign, if that has lessons. A stored run has none.
func (l *lineup) withLessons(rules *campaign.Campaign) *campaign.Campaign {
	for _, offered := range l.campaigns() {
		if offered.ID() == rules.ID() && len(offered.Lessons) > 0 {
			return offered
		}
	}
	return nil
}

// waiting returns the seed that the player has given and not yet played, if there is one.
func (l *lineup) waiting() runlink.Seed {
	if l.seedUsed {
		return ""
	}
	return l.given
}

// keep makes a seed the next one of any campaign. With none, that is a random one.
func (l *lineup) keep(seed runlink.Seed) {
	if l.seedUsed {
		l.asked = nil // it was for the seed before
	}
	l.given, l.anyGame, l.lent = seed, true, false
	l.first.Seed, l.seedUsed = seed.Number(), seed == ""
}

// follow puts the run that a link asks for first, as if the game had been launched with it.
func (l *lineup) follow(link runlink.Link) {
	l.mod = nil
	l.others = slices.DeleteFunc(l.campaigns(), func(c *campaign.Campaign) bool { return sameGame(c, link.Rules) })
	l.first = game.Setup{Campaign: link.Rules, Seed: link.Seed.Number()}
	if link.Seed == "" {
		l.first.Seed = l.newSeed()
	}
	l.given, l.anyGame, l.lent, l.seedUsed = link.Seed, false, false, false
	l.asked, l.hasChosen = link.Start, false
}

// chosen sets up a run from the title screen: the first on the seed that was given, and later
// ones on fresh seeds.
func (l *lineup) chosen(rules *campaign.Campaign) game.Setup {
	isOwn := l.given == "" || l.anyGame || sameGame(rules, l.first.Campaign)
	if l.seedUsed || l.lent && !isOwn {
		return l.setup(rules, l.newSeed())
	}
	l.seedUsed, l.lent = isOwn, true
	return l.setup(rules, l.first.Seed)
}

// next sets up the run that follows another. It leaves a seed that is waiting on the title screen.
func (l *lineup) next(rules *campaign.Campaign) game.Setup {
	if l.waiting() != "" {
		return l.setup(rules, l.newSeed())
	}
	return l.chosen(rules)
}

func (l *lineup) setup(rules *campaign.Campaign, seed uint64) game.Setup {
	setup := game.Setup{Campaign: rules, Seed: seed}
	if sameGame(rules, l.first.Campaign) { // a map's glyphs belong to one campaign
		setup.Map = l.first.Map
	}
	return setup
}
