//go:build linux

package site_test

import (
	"bufio"
	"cmp"
	_ "embed"
	"fmt"
	"image"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/testkit/outside"
)

// desktop is a display with one browser on it, which is started and worked as a player's is.
type desktop struct {
	player
	*remote
	engine engine
	// home holds the browser's profile.
	home        string
	environment []string
	// preferences are Firefox's.
	preferences string
	// size is the window's, in the display's pixels.
	size            image.Point
	complaints      *os.File
	browser         *exec.Cmd
	display, window string
}

func newDesktop(t *testing.T, e engine) *desktop {
	t.Helper()
	outside.Need(t, e.program, "Xvfb", "xdotool")
	h := newHost(t)
	d := &desktop{remote: newRemote(), engine: e, home: t.TempDir(), size: image.Pt(660, 480)}
	d.player = player{&h, d}
	routes := http.NewServeMux()
	routes.Handle(subPath, h.server.Config.Handler)
	routes.Handle("/remote", d.remote)
	h.server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Host != "" { // the server is the browser's proxy too, and passes nothing on
			t.Log("the browser is refused", r.URL.Host)
			w.WriteHeader(http.StatusForbidden)
			return
		}
		routes.ServeHTTP(w, r)
	})
	h.server.Start()
	h.instrument(probe, remoteScript)
	d.environment = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + d.home, "XDG_RUNTIME_DIR=" + d.home, "LC_ALL=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory",
		"PULSE_SERVER=unix:" + d.soundSocket(),
	}
	display := d.serve("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1600x24", "-nolisten", "tcp", "-noreset")
	number, err := display.ReadString('\n')
	must(t, err)
	d.display = ":" + strings.TrimSpace(number)
	d.environment = append(d.environment, "DISPLAY="+d.display)
	d.complaints, err = os.Create(filepath.Join(d.home, "complaints.txt"))
	must(t, err)
	t.Cleanup(func() {
		defer func() { _ = d.complaints.Close() }() // only the browser writes to it
		if t.Failed() {
			complaints, _ := os.ReadFile(d.complaints.Name())
			t.Logf("the browser said:\n%s", complaints)
			d.picture("failed-" + filepath.Dir(t.Name()))
		}
		if d.browser != nil {
			d.kill()
		}
	})
	return d
}

func (d *desktop) soundSocket() string { return filepath.Join(d.home, "sound") }

func (d *desktop) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env, command.Dir = d.environment, d.downloads
	return command
}

// serve runs a program until the test ends, and returns its output.
func (d *desktop) serve(program string, args ...string) *bufio.Reader {
	d.t.Helper()
	server := d.command(program, args...)
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	out, err := server.StdoutPipe()
	must(d.t, err)
	must(d.t, server.Start())
	d.t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait() // it reports the interrupt
	})
	return bufio.NewReader(out)
}

func (d *desktop) xdotool(args ...string) {
	d.t.Helper()
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %s: %v %s", args, err, out)
	}
}

// find waits for the window that has some title.
func (d *desktop) find(title string) (window string) {
	d.t.Helper()
	until(d.t, func() (string, bool) {
		out, _ := d.command("xdotool", "search", "--onlyvisible", "--limit", "1", "--name", title).Output() // it fails while there is none
		window = strings.TrimSpace(string(out))
		return "there is no window called " + title, window != ""
	})
	return window
}

func (d *desktop) try(script string) (string, error) { return d.remote.try(script) }

// open starts the browser, if it is not running.
func (d *desktop) open(address string) {
	d.t.Helper()
	if d.browser != nil {
		d.eval(fmt.Sprintf("leaving = %q", address))
		return
	}
	d.browser = d.command(d.engine.program, append(d.engine.prepare(d), address)...)
	d.browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	d.browser.Stderr = d.complaints
	must(d.t, d.browser.Start())
	d.window = d.find("Bin Day")
	d.xdotool("windowmove", d.window, "0", "0", "windowsize", d.window, strconv.Itoa(d.size.X), strconv.Itoa(d.size.Y), "windowfocus", d.window)
	d.await("document.hasFocus()", "true")
}

// leave presses the browser's own keys that end the page.
func (d *desktop) leave(keys string) {
	d.t.Helper()
	d.eval("leaving = true")
	d.xdotool("key", keys)
}

// quit closes the only tab.
func (d *desktop) quit() {
	d.t.Helper()
	d.leave("ctrl+w")
	browser := d.browser
	defer time.AfterFunc(*patience, func() { _ = browser.Process.Kill() }).Stop() // which Wait reports
	d.browser = nil
	must(d.t, browser.Wait())
}

// kill gives none of the browser's processes a chance to write.
func (d *desktop) kill() {
	d.t.Helper()
	must(d.t, syscall.Kill(-d.browser.Process.Pid, syscall.SIGKILL))
	_ = d.browser.Wait() // it reports the kill
	d.browser = nil
}

// gesture waits until the page has seen a key or a button come up.
func (d *desktop) gesture(args ...string) {
	d.t.Helper()
	before := d.eval("releases")
	d.xdotool(args...)
	d.await("releases > "+before, "true")
}

var keySymbols = map[string]string{
	kb.Enter: "Return", kb.Escape: "Escape", " ": "space",
	kb.ArrowUp: "Up", kb.ArrowDown: "Down", kb.ArrowLeft: "Left", kb.ArrowRight: "Right",
}

func (d *desktop) strike(key string) {
	d.t.Helper()
	d.gesture("key", "--delay", "0", cmp.Or(keySymbols[key], key))
}

func (d *desktop) screenshot() []byte {
	d.t.Helper()
	outside.Need(d.t, "ffmpeg")
	picture, err := d.command("ffmpeg", "-f", "x11grab", "-draw_mouse", "0", "-video_size", fmt.Sprint(d.size.X, "x", d.size.Y), "-i", d.display,
		"-frames:v", "1", "-f", "image2pipe", "-c:v", "png", "-").Output()
	must(d.t, err)
	return picture
}

func (d *desktop) picture(name string) {
	d.t.Helper()
	d.player.picture(d.engine.name + "-" + name)
}

// click takes a place in the page's pixels.
func (d *desktop) click(x, y float64) {
	d.t.Helper()
	// The page is at the foot of the window.
	onDisplay := d.eval(fmt.Sprintf(`[%v * devicePixelRatio, %d - (innerHeight - %v) * devicePixelRatio].map(Math.round).join(" ")`, x, d.size.Y, y))
	d.gesture(slices.Concat([]string{"mousemove"}, strings.Fields(onDisplay), []string{"click", "1"})...)
}

// clickOn clicks the middle of what a selector finds.
func (d *desktop) clickOn(selector string) {
	d.t.Helper()
	var x, y float64
	_, err := fmt.Sscan(d.eval(fmt.Sprintf(`[document.querySelector(%q)].flatMap((found) => {
		found.scrollIntoView({ block: "nearest" });
		const { x, y, width, height } = found.getBoundingClientRect();
		return [x + width / 2, y + height / 2];
	}).join(" ")`, selector)), &x, &y)
	must(d.t, err)
	d.click(x, y)
}

// answerDialog pastes a path into the browser's file dialog.
func (d *desktop) answerDialog(path string) {
	d.t.Helper()
	title := d.engine.openDialog
	outside.Need(d.t, "xclip")
	dialog, clip := d.find(title), d.command("xclip", "-selection", "clipboard") // typing would race the dialog's completion
	clip.Stdin = strings.NewReader(path)
	must(d.t, clip.Run())
	d.xdotool("windowfocus", "--sync", dialog)
	until(d.t, func() (string, bool) {
		// A slash brings up the line for a path. The dialog passes over keys until it is ready.
		d.xdotool("key", "slash", "sleep", "0.5", "key", "ctrl+a", "ctrl+v", "sleep", "1", "key", "Return", "sleep", "2")
		return "the dialog stays", d.command("xdotool", "search", "--onlyvisible", "--name", title).Run() != nil
	})
	d.xdotool("windowfocus", "--sync", d.window)
}
