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

// askedOf returns the start that the player has asked for at launch, if that is of a campaign.
func (l *lineup) askedOf(rules *campaign.Campaign) (start campaign.Start, isAsked bool) {
	if l.asked == nil || rules.Name != l.first.Campaign.Name || rules.Title != l.first.Campaign.Title {
		return start, false
	}
	return *l.asked, true
}

// named returns the campaign on offer that shares another's progress, or else that other.
func (l *lineup) named(rules *campaign.Campaign) *campaign.Campaign {
	for _, offered := range l.campaigns() {
		if offered.Name == rules.Name {
			return offered
		}
	}
	return rules
}

// plainForm returns today's form of a campaign at the same difficulty, with no bin or missed
// collections applied, or nil if it is not on offer.
func (l *lineup) plainForm(rules *campaign.Campaign) *campaign.Campaign {
	for _, offered := range l.campaigns() {
		if offered.Name != rules.Name || offered.Title != rules.Title {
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
