package site_test

import (
	_ "embed"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

var pictures = flag.String("pictures", "", "a folder for screenshots from the browsers")

//go:embed testdata/probe.js
var probe string

// driver works one page of some browser.
type driver interface {
	// try returns an expression's value as text, once any promise is kept.
	try(script string) (string, error)
	open(address string)
	// strike presses a key and lets it go. It is named as in [kb].
	strike(key string)
	// screenshot returns a PNG.
	screenshot() []byte
}

func asText(script string) string { return "(async () => String(await (" + script + ")))()" }

// player plays the game in any browser.
type player struct {
	*host
	driver
}

// eval returns an expression's value as text.
func (p player) eval(script string) string {
	p.t.Helper()
	value, err := p.try(script)
	must(p.t, err)
	return value
}

// await waits for an expression's value to hold some text.
func (p player) await(script, want string) {
	p.t.Helper()
	until(p.t, func() (string, bool) {
		got, err := p.try(script)
		return fmt.Sprintf("%s is %q (%v), want %q", script, got, err, want), strings.Contains(got, want)
	})
}

const statusLine, coverText = `document.getElementById("status").textContent`, `document.getElementById("cover").innerText`

// sees waits for the line for screen readers. heard also takes one that has passed.
func (p player) sees(text string)  { p.t.Helper(); p.await(statusLine, text) }
func (p player) heard(text string) { p.t.Helper(); p.await(`said.join("\n")`, text) }

func (p player) navigate(query string) {
	p.t.Helper()
	p.open(p.server.URL + subPath + query)
}

// load waits until the game is on screen.
func (p player) load(query string) {
	p.t.Helper()
	p.navigate(query)
	p.await(`document.getElementById("cover").hidden || `+coverText, "true")
}

// settle waits until the game has had a frame of its own.
func (p player) settle() {
	p.t.Helper()
	p.eval("nextFrame().then(nextFrame)")
}

// briefly makes a gesture short by the page's clock, however long it takes.
func (p player) briefly(gesture func()) {
	p.t.Helper()
	p.eval("setClockRate(0.01)")
	gesture()
	p.settle()
	p.eval("setClockRate(1)")
}

func (p player) press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.briefly(func() { p.strike(key) })
	}
}

// seek steps through a menu until a choice is selected.
func (p player) seek(label string, next func()) {
	p.t.Helper()
	for range 20 {
		if strings.Contains(p.eval(statusLine), "Selected: "+label) {
			return
		}
		next()
	}
	p.t.Fatalf("there is no choice %q: %s", label, p.eval(statusLine))
}

func (p player) choose(label string) {
	p.t.Helper()
	p.seek(label, func() { p.press(kb.ArrowDown) })
	p.press(kb.Enter)
}

// wait spends turns up to a number.
func (p player) wait(from, to int) {
	p.t.Helper()
	for turn := from + 1; turn <= to; turn++ {
		p.press(" ")
		p.sees("Turn " + strconv.Itoa(turn) + ".")
	}
}

// picture keeps a screenshot, if -pictures asks.
func (p player) picture(name string) {
	p.t.Helper()
	if *pictures != "" {
		must(p.t, os.WriteFile(filepath.Join(*pictures, name+".png"), p.screenshot(), 0o644))
	}
}

var east, heroAt = image.Pt(1, 0), regexp.MustCompile(`At \d+, \d+\.`)

// position returns the hero's tile.
func (p player) position() (at image.Point) {
	p.t.Helper()
	p.sees("At ")
	_, err := fmt.Sscanf(heroAt.FindString(p.eval(statusLine)), "At %d, %d.", &at.X, &at.Y)
	must(p.t, err)
	return at
}

func (p player) isAt(at image.Point) { p.t.Helper(); p.sees(fmt.Sprintf("At %d, %d.", at.X, at.Y)) }
