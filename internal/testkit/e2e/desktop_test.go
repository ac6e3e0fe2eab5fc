package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/binday-game/binday/internal/testkit/outside"
)

// bin is the folder that the game is installed in.
var bin string

func TestMain(m *testing.M) {
	var err error
	if bin, err = os.MkdirTemp("", "binday-e2e"); err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(bin) }()
	m.Run()
}

var installOnce = sync.OnceValues(func() ([]byte, error) {
	build := exec.Command("go", "install", "../../../cmd/binday")
	build.Env = append(os.Environ(), "GOBIN="+bin, "GOARCH=")
	return build.CombinedOutput()
})

// launcher makes commands that run the game from an empty folder, with a home of the
// test's own and no sound device.
type launcher func(display string, args ...string) *exec.Cmd

func install(t *testing.T) launcher {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the test controls the display through X11, on Linux")
	}
	outside.Need(t, "go")
	if out, err := installOnce(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return launcherOf(t, nil, filepath.Join(bin, "binday"))
}

// launcherOf is for a command that starts the game. Its variables have the last word.
func launcherOf(t *testing.T, variables []string, command ...string) launcher {
	elsewhere, home := t.TempDir(), t.TempDir()
	return func(display string, args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), command[0], slices.Concat(command[1:], args)...)
		cmd.Dir, cmd.Env = elsewhere, append(os.Environ(), "DISPLAY="+display, "WAYLAND_DISPLAY=", "BINDAY_HOME="+home, "PULSE_SERVER=unix:/nonexistent", "ALSA_CONFIG_PATH="+os.DevNull)
		cmd.Env = append(cmd.Env, variables...)
		return cmd
	}
}

// desktop is a virtual display of the test's own.
type desktop struct {
	t       *testing.T
	display string
	// subject is what screenshots are of, in the words of xwd.
	subject []string
}

// The sizes of a display. The window fills the first, unless it is given a frame.
const (
	windowSized   = "1280x720x24"
	roomForAFrame = "1440x900x24"
)

func startDesktop(t *testing.T, size string) desktop {
	t.Helper()
	outside.Need(t, "Xvfb", "xdotool", "xwd", "setxkbmap")
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it reports the interrupt
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	return desktop{t, ":" + strings.TrimSpace(number), []string{"-root"}}
}

// findWindow waits for the game's window, which then has the keys and is alone in screenshots.
func (d *desktop) findWindow() {
	d.t.Helper()
	seconds := fmt.Sprint(patience.Seconds())
	id := strings.Fields(string(d.run("timeout", seconds, "xdotool", "search", "--sync", "--onlyvisible", "--name", "Bin Day")))[0]
	d.run("xdotool", "mousemove", "--window", id, "640", "715")
	d.subject = []string{"-id", id}
}

func (d desktop) run(program string, args ...string) []byte {
	d.t.Helper()
	cmd := exec.CommandContext(d.t.Context(), program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display)
	out, err := cmd.Output()
	if err != nil {
		d.t.Fatal(program, args, err)
	}
	return out
}

// screenshot returns the display at half size. It fails unless every block of
// two by two pixels is one colour.
func (d desktop) screenshot() (*image.RGBA, error) {
	dump := d.run("xwd", append(d.subject, "-silent")...)
	field := func(index int) int { return int(binary.BigEndian.Uint32(dump[4*index:])) }
	const headerSize, width, height, bitsPerPixel, bytesPerLine, colours, bytesPerColour = 0, 4, 5, 11, 12, 19, 12
	pixels := dump[field(headerSize)+field(colours)*bytesPerColour:]
	picture := image.NewRGBA(image.Rect(0, 0, field(width)/2, field(height)/2))
	for y := range field(height) {
		for x := range field(width) {
			bgr := pixels[y*field(bytesPerLine)+x*field(bitsPerPixel)/8:]
			rgba, to := [4]byte{bgr[2], bgr[1], bgr[0], 0xff}, picture.Pix[picture.PixOffset(x/2, y/2):]
			if x%2+y%2 > 0 && [4]byte(to) != rgba {
				return picture, fmt.Errorf("the picture is blurred at %d,%d", x, y)
			}
			copy(to, rgba[:])
		}
	}
	return picture, nil
}
