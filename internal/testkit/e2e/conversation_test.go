package e2e

import (
	"bufio"
	"errors"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// conversation is the game, with its input and output in the test's hands.
type conversation struct {
	t       *testing.T
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Reader
}

func converse(t *testing.T, process *exec.Cmd) *conversation {
	t.Helper()
	process.Stderr = t.Output()
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr, process.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = process.Wait() }) // it has ended already, or is killed
	return &conversation{t, process, in, bufio.NewReader(out)}
}

// send types lines, which semicolons separate.
func (c *conversation) send(lines string) {
	c.t.Helper()
	if _, err := io.WriteString(c.in, strings.ReplaceAll(lines, ";", "\n")+"\n"); err != nil {
		c.t.Fatal(err)
	}
}

// watch kills a game that is still waited for when patience runs out.
func (c *conversation) watch() *time.Timer {
	return time.AfterFunc(patience, func() { _ = c.process.Process.Kill() })
}

func (c *conversation) line() []byte {
	c.t.Helper()
	defer c.watch().Stop()
	line, err := c.out.ReadBytes('\n')
	if err != nil {
		c.t.Fatalf("%q has no answer: %v", c.process.Args, errors.Join(err, c.process.Wait()))
	}
	return line
}

// hear reads until some phrases have come, in order, each on a later line.
func (c *conversation) hear(phrases ...string) {
	c.t.Helper()
	defer c.watch().Stop()
	var said strings.Builder
	for len(phrases) > 0 {
		line, err := c.out.ReadString('\n')
		said.WriteString(line)
		if err != nil {
			c.t.Fatalf("it had yet to say %q: %v\n%s", phrases, errors.Join(err, c.process.Wait()), &said)
		}
		if strings.Contains(line, phrases[0]) {
			phrases = phrases[1:]
		}
	}
}

// kill returns what was said and not yet read, and whether the game was still running.
func (c *conversation) kill() (unread []byte, killed bool) {
	c.t.Helper()
	_ = c.process.Process.Kill() // it may have ended by itself, which the state shows
	unread, err := io.ReadAll(c.out)
	if err != nil {
		c.t.Fatal(err)
	}
	_ = c.process.Wait()
	return unread, !c.process.ProcessState.Exited()
}

// finish ends the input, and expects the game to leave with no error.
func (c *conversation) finish() {
	c.t.Helper()
	defer c.watch().Stop()
	closing := c.in.Close()
	rest, reading := io.ReadAll(c.out)
	if err := errors.Join(closing, reading, c.process.Wait()); err != nil {
		c.t.Fatalf("%q: %v\n%s", c.process.Args, err, rest)
	}
}
