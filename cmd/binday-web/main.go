//go:build js

// Command binday-web is the game in a browser. binday-site builds it, with its page.
package main

import (
	"log"
	"time"

	"github.com/binday-game/binday/internal/host/movie/gif"
	"github.com/binday-game/binday/internal/host/web"
	"github.com/binday-game/binday/internal/host/window"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err) // the page tells the player
	}
}

func run() error {
	page := web.Open()
	config := screen.Config{
		Host: screen.Browser, NewSeed: play.RandomSeed, Now: time.Now, OffersLessons: true, NewGIF: gif.NewClip,
		Store: store.InBrowser(web.Download), Share: page.Copy, PickRun: page.PickRun, Address: web.Address(),
		Art: render.Art(), NoFullScreen: !web.CanFillDisplay(),
	}
	if err := web.FollowLink(&config, web.Query()); err != nil {
		return err
	}
	config.Link, config.Revisited = web.LinkIn(web.Fragment()), web.Revisited()
	if err := config.OfferBuiltins(); err != nil {
		return err
	}
	app, err := screen.New(config)
	if err != nil {
		return err
	}
	page.TakeText(app)
	page.Announce(app)
	return window.Run(app, func() { page.Update(app) })
}
