package workshop

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/tileset"
	"github.com/binday-game/binday/internal/toolkit/timelapse"
	"github.com/binday-game/binday/mapfile"
)

// mapPixels is the most in the map's picture.
const mapPixels = 2048 * 2048

// Bench does the page's jobs. It keeps the last map that it showed, so that moving an
// overlay does not make it again.
type Bench struct {
	classes mapfile.ObjectClasses
	code    string // of the map, which tells it from any other
	shown   *survey
}

// Do does "show", "film" or "download" for the query of an address. It sends a fault
// last, if there is one.
func (b *Bench) Do(job, query string, send func(Reply)) {
	r, err := readRequest(query)
	switch {
	case err != nil:
	case job == "show":
		err = b.show(r, send)
	case job == "film":
		err = film(r, send)
	case job == "download":
		err = b.download(r, send)
	default:
		err = fmt.Errorf("there is no job %.40q", job)
	}
	if err != nil {
		send(Reply{Fault: faultOf(err)})
	}
}

func (b *Bench) show(r request, send func(Reply)) error {
	code, err := r.plan.GoCode()
	if err != nil {
		return err
	}
	reply := Reply{Map: &Map{Columns: r.size.X, Rows: r.size.Y, Command: r.command(), Code: code, Overlaid: r.overlay != noOverlay}}
	if code != b.code {
		level, shortfall, err := r.plan.Make()
		if err != nil {
			return err
		}
		b.code, b.shown = code, newSurvey(level, shortfall)
		picture := tileset.Draw(level, tileset.Fit(r.size, mapPixels))
		reply.Map.Picture, reply.Data = pictureOf(picture), picture.Pix
	}
	reply.Map.Summary, reply.Map.Marks = b.shown.summary, marksOn(b.shown.level)
	if b.shown.shortfall != nil {
		reply.Map.Notes = append(reply.Map.Notes, b.shown.shortfall.Error())
	}
	if len(r.unknown) > 0 {
		reply.Map.Notes = append(reply.Map.Notes, fmt.Sprintf("the address has %.80q, which is passed over", strings.Join(r.unknown, ", ")))
	}
	send(reply)
	if reply.Map.Overlaid {
		send(b.shown.overlay(r))
	}
	return nil
}

func (r request) command() string {
	words := slices.Concat([]string{"binday", "gen"}, r.plan.Flags(), []string{"--format", r.format.Name, "-o", r.fileName()})
	return strings.Join(words, " ")
}

func marksOn(m *dungeon.Map) (marks []Mark) {
	for _, object := range m.Objects {
		if object.Kind == dungeon.KindStart || object.Kind == dungeon.KindKey || object.Kind == dungeon.KindLock {
			text := strings.TrimSpace(object.Kind + " " + object.Properties["key"])
			marks = append(marks, Mark{X: object.At.X, Y: object.At.Y, Kind: object.Kind, Text: text})
		}
	}
	if exit, found := m.Exit(); found {
		marks = append(marks, Mark{X: exit.X, Y: exit.Y, Kind: "exit", Text: "exit"})
	}
	return marks
}

func film(r request, send func(Reply)) error {
	tileSize := tileset.Fit(r.size, timelapse.MaxPixels)
	return timelapse.Film(r.plan.Generate, r.plan.Steps, tileSize, func(frame *image.Paletted, delay int) {
		send(Reply{Frame: &Frame{Picture: pictureOf(frame), Delay: delay}, Data: frame.Pix})
	})
}
