package runlink

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// maxQueryBytes leaves room for what social sites add to a link.
const maxQueryBytes = 2000

// Link is what a link asks for: either a Run to watch, or a run to play.
type Link struct {
	// Run has been verified.
	Run *runfile.File

	// Rules have their difficulty applied, but not the Start, which is nil if none is asked for.
	Rules *campaign.Campaign
	Start *campaign.Start
	// Seed is empty if the link has none.
	Seed  Seed
	Daily bool
	// Asks says that it names any of those, besides the daily run.
	Asks bool
}

// OfSeed returns the link that starts a run as another was started. The address is that of the
// game's web page, if it has one.
func OfSeed(address string, setup game.Setup) (string, error) {
	named, _, err := builtinOf(setup)
	if err != nil {
		return "", err
	}
	rules := setup.Campaign
	link := cmp.Or(address, NoAddress) + "?campaign=" + rules.FullName()
	if difficulty := unlessNormal(rules.Difficulty); difficulty != "" {
		link += "&difficulty=" + url.QueryEscape(difficulty)
	}
	if len(named.Bins) > 0 {
		link += "&bin=" + url.QueryEscape(cmp.Or(rules.Bin, named.Bins[0].Name))
	}
	if rules.MissedCount > 0 {
		link += "&missed=" + strconv.Itoa(rules.MissedCount)
	}
	return link + "&seed=" + strconv.FormatUint(setup.Seed, 10), nil
}

// ReadQuery reads what follows the question mark of an address.
func ReadQuery(query string) (Link, error) {
	if len(query) > maxQueryBytes {
		return Link{}, fmt.Errorf("it is over %d characters", maxQueryBytes)
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return Link{}, errors.New("it is garbled")
	}
	if isCutShort(query, values) {
		return Link{}, ErrCutShort
	}
	name, difficulty, seed := values.Get("campaign"), values.Get("difficulty"), values.Get("seed")
	// A link that asks for anything, and names no campaign, has always meant the dungeon.
	unnamed := campaign.Round
	if slices.ContainsFunc([]string{"campaign", "difficulty", "seed", "daily"}, values.Has) {
		unnamed = campaign.Default
	}
	link := Link{Seed: Seed(seed), Daily: values.Has("daily")}
	if link.Rules, err = builtin(cmp.Or(name, unnamed), difficulty); err != nil {
		return Link{}, err
	}
	if link.Daily && !slices.Contains([]string{"", "1", "true"}, values.Get("daily")) {
		return Link{}, errors.New("daily takes no value")
	}
	if link.Daily && seed != "" {
		return Link{}, errors.New("the daily run has its own seed")
	}
	if link.Start, err = startOf(link.Rules, values); err != nil {
		return Link{}, err
	}
	if link.Daily && link.Start != nil && *link.Start != (campaign.Start{}) {
		return Link{}, errors.New("the daily run has its own bin, and no missed collections")
	}
	link.Asks = name+difficulty+seed != "" || link.Start != nil
	return link, nil
}

// isCutShort reports whether a query that names an edition, as the game's own do, has no seed and
// stops in the middle of a name or a value. One with no edition has always been let off that.
func isCutShort(query string, values url.Values) bool {
	name, last := values.Get("campaign"), query[strings.LastIndex(query, "&")+1:]
	if !strings.Contains(name, "@") || values.Get("seed") != "" || last == "daily" {
		return false
	}
	rules, err := campaign.Builtin(name)
	if err != nil {
		return strings.HasSuffix(query, "@")
	}
	whole := []string{"daily", "missed=0", "seed=0"}
	for _, bin := range rules.Bins {
		whole = append(whole, "bin="+url.QueryEscape(bin.Name))
	}
	for _, difficulty := range rules.Difficulties {
		whole = append(whole, "difficulty="+url.QueryEscape(difficulty.Name))
	}
	startsWithLast := func(part string) bool { return strings.HasPrefix(part, last) }
	return !slices.Contains(whole, last) && slices.ContainsFunc(whole, startsWithLast)
}

// startOf returns the bin and the missed collections that a link asks for, or nil.
func startOf(rules *campaign.Campaign, values url.Values) (start *campaign.Start, err error) {
	bin, missed := values.Get("bin"), values.Get("missed")
	// Links to the campaigns that have neither have always had these names passed over.
	if bin+missed == "" || len(rules.Bins)+len(rules.Missed) == 0 {
		return start, nil
	}
	started, err := rules.WithStart(campaign.Start{Bin: bin})
	if err != nil {
		return nil, fmt.Errorf("%s has no such bin", rules.Title)
	}
	count, err := strconv.Atoi(cmp.Or(missed, "0"))
	if err != nil || count < 0 || count > len(rules.Missed) {
		return nil, fmt.Errorf("missed goes from 0 to %d", len(rules.Missed))
	}
	return &campaign.Start{Bin: started.Bin, Missed: count}, nil
}
