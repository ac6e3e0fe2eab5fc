// Package web is what the game needs of a web page besides its canvas: the link,
// files in and out, the clipboard, and a line for screen readers.
package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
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
	config.Setup = game.Setup{Campaign: rules, Seed: config.NewSeed()}
	if seed != "" {
		config.Setup.Seed = game.ParseSeed(seed)
	}
	config.Fresh = name+difficulty+seed != ""
	config.StartDaily = daily
	if daily {
		config.Dailies = []*campaign.Campaign{rules}
	}
	return nil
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
