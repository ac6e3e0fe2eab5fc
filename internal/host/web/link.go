// Package web is what the game needs of a web page besides its canvas: the link,
// files in and out, the clipboard, and a line for screen readers.
package web

import (
	"fmt"

	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/ui/screen"
)

// FollowLink sets the first run from the query of the page's address. A link with a
// fault is ignored whole, with a notice that repeats none of its text.
func FollowLink(config *screen.Config, query string) error {
	link, err := runlink.ReadQuery(query)
	if err != nil {
		config.Notice = fmt.Sprintf("The link is ignored: %v.", err)
		if link, err = runlink.ReadQuery(""); err != nil {
			return err
		}
	}
	config.Setup.Seed = config.NewSeed()
	config.Follow(link)
	return nil
}

// LinkIn returns the link that the fragment of the page's address holds, or nothing if that is not the game's.
func LinkIn(fragment string) string {
	if !runlink.IsRunFragment(fragment) {
		return ""
	}
	return "#" + fragment
}
