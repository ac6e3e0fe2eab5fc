package describe

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/binday-game/binday/internal/runs/runlink"
)

// MaxLine is the most bytes in a line that is no seed or link, less its ending.
const MaxLine = 200

var errTooLong = errors.New("the line is too long")

// line is a line of input, or why there is none.
type line struct {
	text string
	err  error
}

// readLines reads in the background, so that a signal can end a wait for the player.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	go func() {
		reader := bufio.NewReaderSize(in, 2*runlink.MaxText)
		for {
			next := readLine(reader)
			select {
			case lines <- next:
			case <-ctx.Done():
				return
			}
			if next.err != nil && !errors.Is(next.err, errTooLong) {
				return
			}
		}
	}()
	return lines
}

// readLine passes over the rest of a long line without keeping it.
func readLine(reader *bufio.Reader) line {
	text, more, err := reader.ReadLine()
	if err != nil {
		return line{err: err}
	}
	if !more {
		return line{text: strings.TrimPrefix(string(text), "\ufeff")}
	}
	for more && err == nil {
		_, more, err = reader.ReadLine()
	}
	return line{err: errTooLong}
}
