// Package pipe plays a run over lines of text: an action in, a JSON object out.
package pipe

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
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
	first := newState(setup.Campaign, run.View(), nil)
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
	action, known := view.ParseAction(line)
	// A chute needs keys that come up, so the pipe offers only the ladder.
	if !known || action.Verb == view.Ride {
		return h.encoder.Encode(refusal{
			Code:  "unknown_action",
			Error: fmt.Sprintf("%.40q is not an action: use north, south, east, west, wait, counter or take N", line),
		})
	}
	wasSaved := h.run.Saved()
	events, err := h.run.Do(action, nil)
	if wasSaved && !h.run.Saved() {
		h.warn(h.run.Trouble())
	}
	if err != nil && !errors.Is(err, game.ErrBlocked) {
		return h.encoder.Encode(refusal{Code: "illegal_action", Error: fmt.Sprintf("%s is not legal now: %v", action, err)})
	}
	return h.encoder.Encode(newState(h.run.Setup().Campaign, h.run.View(), events))
}

// refuseLongLine answers before the line has ended, since it may never end.
func (h *host) refuseLongLine(lines *bufio.Reader, ended bool) error {
	if err := h.encoder.Encode(refusal{Code: "line_too_long", Error: fmt.Sprintf("the line is too long: the limit is %d bytes", maxLineBytes)}); err != nil || ended {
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
