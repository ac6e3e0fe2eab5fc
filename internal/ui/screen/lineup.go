package screen

import (
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
)

// lineup is the campaigns on offer, as the player has set them, and the seeds to play them on.
type lineup struct {
	first    game.Setup
	others   []*campaign.Campaign
	newSeed  func() uint64
	seedUsed bool
	// asked is [Config.Start]. hasChosen says that the player has chosen on the screen since.
	asked     *campaign.Start
	hasChosen bool
}

func (l *lineup) campaigns() []*campaign.Campaign {
	return append([]*campaign.Campaign{l.first.Campaign}, l.others...)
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
		if offered.Name == rules.Name && len(offered.Lessons) > 0 {
			return offered
		}
	}
	return nil
}

// next sets up a run: the first on the seed given at launch, and later ones on fresh seeds.
func (l *lineup) next(rules *campaign.Campaign) game.Setup {
	setup := l.first
	if rules.Name != setup.Campaign.Name {
		setup.Map = nil // its glyphs belong to one campaign
	}
	setup.Campaign = rules
	if l.seedUsed {
		setup.Seed = l.newSeed()
	}
	l.seedUsed = true
	return setup
}
