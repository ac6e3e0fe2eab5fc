// Command record writes every effect and tune, and a count over each tune, to a
// folder as WAV files, at full volume. It prints the length and loudness of each.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/sound/clip"
)

func main() {
	cycle := flag.Duration("cycle", 0, "fit every tune to a cycle of this `length`")
	loops := flag.Int("loops", 1, "play each tune this many `times`")
	flag.Parse()
	if flag.NArg() != 1 || *cycle < 0 || *loops < 1 {
		log.Fatal("usage: record [-cycle 10s] [-loops 2] DIR")
	}
	if err := record(flag.Arg(0), *cycle, *loops); err != nil {
		log.Fatal(err)
	}
}

func record(folder string, cycle time.Duration, loops int) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var failures []error
	save := func(name string, c clip.Clip) {
		seconds, peak := c.Length().Seconds(), clip.Decibels(c.Peak())
		fmt.Printf("%-24s %6.2f s  peak %5.1f dB  loudness %5.1f dB\n", name, seconds, peak, c.Loudness())
		failures = append(failures, c.Save(filepath.Join(folder, name+".wav")))
	}
	for _, name := range sound.Names() {
		save(name, clip.Cues(sound.Cue{Sound: name}))
		if strings.HasPrefix(name, "voice-") {
			save(name+"-dying", clip.Cues(sound.Cue{Sound: name, Dying: true}))
		}
	}
	for _, name := range sound.Tunes() {
		length := cycle
		if cycle == 0 {
			length = sound.Length(name)
		}
		save("tune-"+name, clip.Tune(name, cycle, length*time.Duration(loops)))
	}
	for _, name := range sound.Tunes() {
		if sound.Phases(name) > 1 {
			save("phases-"+name, clip.Phases(name, 12*time.Second))
		}
	}
	const beat, pace, delay = 4, 1500 * time.Millisecond, 140 * time.Millisecond
	for _, name := range append(sound.Tunes(), "alone") {
		save("count-"+name, clip.Counting(name, clip.Full, beat, 2*beat, pace, delay))
	}
	return errors.Join(failures...)
}
