// Package pipe plays a run over lines of text: an action in, a JSON object out.
package pipe

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
)

const (
	protocolVersion = 1
	maxLineBytes    = 4096
	// The rest of a long line is skipped, up to this much, so that an endless
	// one ends the program.
	maxSkippedBytes = 64 << 20
)

// Play prints the state, and then answers each line of input until the input or
// the run ends. Each answer is one Write, and follows the saving of its turn. If
// saving fails, warn is told, and again if it fails after it has recovered.
func Play(run *play.Run, in io.Reader, out io.Writer, warn func(error)) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	h, setup := &host{run: run, encoder: encoder, warn: warn}, run.Setup()
	first := newState(run.View(), nil)
	first.Protocol, first.Campaign, first.Seed = protocolVersion, setup.Campaign.Name, strconv.FormatUint(setup.Seed, 10)
	first.Difficulty = setup.Campaign.Difficulty
	if setup.Campaign.Rules.RealTime {
		first.TurnMillis = campaign.TurnTime.Milliseconds()
	}
	if err := encoder.Encode(first); err != nil {
		return err
	}
	for lines := decode(in); !run.Over(); {
		line, isLong, err := lines.ReadLine()
		switch {
		case err != nil:
		case isLong || len(line) > maxLineBytes:
			err = h.refuseLongLine(lines, !isLong)
		default:
			err = h.answer(string(line))
		}
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
	}
	return nil
}

type host struct {
	run     *play.Run
	encoder *json.Encoder
	warn    func(error)
}

func (h *host) answer(line string) error {
	words := strings.Fields(line)
	previews := len(words) > 0 && strings.EqualFold(words[0], "preview")
	if previews {
		words = words[1:]
	}
	action, known := view.ParseAction(strings.Join(words, " "))
	if !known || !h.has(action.Verb) {
		return h.refuse("unknown_action", fmt.Sprintf("%.40q is not an action: use %s", line, h.advice()))
	}
	if previews {
		return h.preview(action)
	}
	wasSaved := h.run.Saved()
	events, err := h.run.Do(action, nil)
	if wasSaved && !h.run.Saved() {
		h.warn(h.run.Trouble())
	}
	if err != nil && !errors.Is(err, game.ErrBlocked) {
		return h.refuseAction(action, err)
	}
	return h.encoder.Encode(newState(h.run.View(), events))
}

// has reports whether a verb means anything here. A chute needs keys that come up, so the pipe
// offers only the ladder.
func (h *host) has(verb view.Verb) bool {
	if verb.IsYardOnly() {
		return h.run.Setup().Campaign.HasYards()
	}
	return verb != view.Ride
}

func (h *host) advice() string {
	const orPreview = ", or preview and one of those"
	switch v := h.run.View(); {
	case v.Choosing():
		return "yard N, prize SLOT, lining N, recycle, keep N SLOT or order with each slot once" + orPreview
	case v.Yard != nil:
		return "north, south, east, west, wait, counter or rewind" + orPreview
	}
	return "north, south, east, west, wait, counter or take N" + orPreview
}

// preview takes no turn. A step into a wall is refused, since there is no turn to tell of.
func (h *host) preview(action view.Action) error {
	v := h.run.View()
	if v.Rules.RealTime {
		return h.refuse("illegal_action", "there is no preview in real time")
	}
	result, err := game.NewForecaster(v).Preview(action)
	if err != nil {
		return h.refuseAction(action, err)
	}
	return h.encoder.Encode(previewLine{newPreview(v, action, result)})
}

func (h *host) refuseAction(action view.Action, why error) error {
	return h.refuse("illegal_action", fmt.Sprintf("%s is not legal now: %v", action, why))
}

func (h *host) refuse(code, message string) error {
	return h.encoder.Encode(refusal{Error: message, Code: code})
}

// refuseLongLine answers before the line has ended, since it may never end.
func (h *host) refuseLongLine(lines *bufio.Reader, ended bool) error {
	err := h.refuse("line_too_long", fmt.Sprintf("the line is too long: the limit is %d bytes", maxLineBytes))
	if err != nil || ended {
		return err
	}
	for range maxSkippedBytes / maxLineBytes {
		if _, goesOn, err := lines.ReadLine(); !goesOn {
			return err
		}
	}
	return fmt.Errorf("a line of input is too long: it has not ended after %d MiB", maxSkippedBytes>>20)
}

// decode honours a byte order mark. Plain input bypasses the decoder, which
// waits for three bytes and would leave a shorter first line unanswered.
func decode(in io.Reader) *bufio.Reader {
	const size = maxLineBytes + len("\r\n")
	raw := bufio.NewReaderSize(in, size)
	if first, err := raw.Peek(1); err != nil || first[0] < utf8.RuneSelf {
		return raw
	}
	return bufio.NewReaderSize(transform.NewReader(raw, unicode.BOMOverride(transform.Nop)), size)
}
