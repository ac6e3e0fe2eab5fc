// Package web is what the game needs of a web page besides its canvas: the link,
// files in and out, the clipboard, and a line for screen readers.
package web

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
	"github.com/binday-game/binday/internal/ui/screen"
)

// maxQueryBytes leaves room for what social sites add to a link.
const maxQueryBytes = 2000

// FollowLink sets the first run from the query of the page's address. A link with a
// fault is ignored whole, with a notice that repeats none of its text.
func FollowLink(config *screen.Config, query string) error {
	fault := follow(config, query)
	if fault == nil {
		return nil
	}
	config.Notice = fmt.Sprintf("The link is ignored: %v.", fault)
	return follow(config, "")
}

// follow changes nothing if it fails.
func follow(config *screen.Config, query string) error {
	if len(query) > maxQueryBytes {
		return fmt.Errorf("it is over %d characters", maxQueryBytes)
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return errors.New("it is garbled")
	}
	name, difficulty, seed := values.Get("campaign"), values.Get("difficulty"), values.Get("seed")
	// A link that asks for anything, and names no campaign, has always meant the dungeon.
	unnamed := campaign.Round
	if slices.ContainsFunc([]string{"campaign", "difficulty", "seed", "daily"}, values.Has) {
		unnamed = campaign.Default
	}
	rules, err := builtin(cmp.Or(name, unnamed), cmp.Or(difficulty, campaign.Normal))
	if err != nil {
		return err
	}
	daily := values.Has("daily")
	if daily && !slices.Contains([]string{"", "1", "true"}, values.Get("daily")) {
		return errors.New("daily takes no value")
	}
	if daily && seed != "" {
		return errors.New("the daily run has its own seed")
	}
	start, err := startOf(rules, values)
	if err != nil {
		return err
	}
	if daily && start != nil && *start != (campaign.Start{}) {
		return errors.New("the daily run has its own bin, and no missed collections")
	}
	config.Start = start
	config.Setup = game.Setup{Campaign: rules, Seed: config.NewSeed()}
	if seed != "" {
		config.Setup.Seed = game.ParseSeed(seed)
	}
	config.Fresh = name+difficulty+seed != "" || start != nil
	config.StartDaily = daily
	if daily {
		config.Dailies = []*campaign.Campaign{rules}
	}
	return nil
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

func builtin(name, difficulty string) (*campaign.Campaign, error) {
	rules, err := campaign.Builtin(name)
	if plain, _, _ := strings.Cut(name, "@"); err != nil && slices.Contains(campaign.Names(), plain) {
		return nil, fmt.Errorf("this version of the game has no such edition of %s", plain)
	}
	if err != nil {
		return nil, fmt.Errorf("the campaigns are %s", strings.Join(campaign.Names(), ", "))
	}
	chosen, err := rules.WithDifficulty(difficulty)
	if err != nil {
		return nil, fmt.Errorf("%s has no such difficulty", rules.Title)
	}
	return chosen, nil
}
