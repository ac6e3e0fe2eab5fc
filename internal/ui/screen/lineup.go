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
	// asked is [Config.Start].
	asked *campaign.Start
}

func (l *lineup) campaigns() []*campaign.Campaign {
	return append([]*campaign.Campaign{l.first.Campaign}, l.others...)
}

// started returns a campaign as the player has asked to start it.
func (l *lineup) started(rules *campaign.Campaign) *campaign.Campaign {
	if l.asked == nil || rules.Name != l.first.Campaign.Name {
		return rules
	}
	if started, err := rules.WithStart(*l.asked); err == nil {
		return started
	}
	return rules
}

// onOffer returns today's form of a campaign, which a stored run may be older than, with the
// same bin and missed collections.
func (l *lineup) onOffer(rules *campaign.Campaign) *campaign.Campaign {
	for _, offered := range l.campaigns() {
		asHard := offered.Rules.Beat == rules.Rules.Beat && offered.Yards.ThreatPercent == rules.Yards.ThreatPercent
		if offered.Name != rules.Name || offered.Title != rules.Title || !asHard {
			continue
		}
		if started, err := offered.WithStart(rules.Start()); err == nil {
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
