//go:build linux

package site_test

import (
	"bufio"
	"bytes"
	"image"
	"image/gif"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/testkit/outside"
)

const round = "?campaign=round@1&seed=7"

func (p player) beginTheRound() {
	p.t.Helper()
	p.load(round)
	p.choose("Play")
	p.choose("Skip")
	p.sees("Turn 0.")
}

func TestOtherBrowsersPlayTheRoundAndContinueAfterAReload(t *testing.T) {
	inEach(t, func(t *testing.T, d *desktop) {
		d.beginTheRound()
		t.Log(d.eval("navigator.userAgent"))
		start := d.position()
		d.press(kb.ArrowRight)
		d.isAt(start.Add(east))
		d.wait(1, 2)
		d.picture("round")

		d.leave("F5")
		d.sees("Selected: Continue")
		d.picture("continue")
		d.press(kb.Enter)
		d.isAt(start.Add(east))
		d.wait(2, 3)
	}, webKit, firefox)
}

func TestARunThatIsCopiedInOneBrowserIsWatchedInTheOther(t *testing.T) {
	outside.Slow(t)
	outside.Need(t, "xclip")
	for from, to := range map[*engine]engine{&webKit: firefox, &firefox: webKit} {
		t.Run(from.name, func(t *testing.T) {
			first := newDesktop(t, *from)
			first.load("?campaign=round@1&difficulty=hard&bin=pedal&seed=5")
			first.choose("Play")
			first.choose("Skip")
			start := first.position()
			first.waitToLose()
			first.choose("Share")
			first.choose("Copy a link to the run")
			first.heard("Copied to the clipboard")
			link, err := first.command("xclip", "-o", "-selection", "clipboard").Output()
			must(t, err)
			first.quit()

			second := newDesktop(t, to)
			second.load(strings.TrimPrefix(string(link), first.server.URL+subPath))
			second.heard("A shared run: 0 yards")
			second.skipUntil("Selected: Play this seed", func() {})
			second.picture("shared-run")
			second.press(kb.Enter)
			second.choose("Skip")
			second.sees("To beat: 0 yards")
			second.isAt(start)
		})
	}
}

func TestOtherBrowsersSoundAfterTheFirstKey(t *testing.T) {
	outside.Slow(t)
	outside.Need(t, "pulseaudio", "pactl", "parec")
	inEach(t, func(t *testing.T, d *desktop) {
		d.serve("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--realtime=no", "--disable-shm=yes",
			"-L", "module-null-sink sink_name=nowhere", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+d.soundSocket())
		until(t, func() (string, bool) { return "PulseAudio does not start", d.command("pactl", "info").Run() == nil })
		speakers, sounded := d.serve("parec", "--device=nowhere.monitor", "--latency-msec=100"), make(chan struct{})
		go func(samples *bufio.Reader) {
			for sample, err := samples.ReadByte(); err == nil; sample, err = samples.ReadByte() {
				if sample != 0 {
					close(sounded)
					return
				}
			}
		}(speakers)
		d.load(round)
		d.await("Boolean(window.audio)", "true")
		t.Log("before a key, the sound is", d.eval("audio.state"))
		d.press(kb.ArrowDown)
		until(t, func() (string, bool) {
			select {
			case <-sounded:
				return "", true
			default:
				return "the speakers are silent", false
			}
		})
	}, webKit, firefox)
}

func TestOtherBrowsersImportARunAndSaveItsBestBeat(t *testing.T) {
	outside.Slow(t)
	inEach(t, func(t *testing.T, d *desktop) {
		d.load("")
		d.choose("History")
		d.seek("Import a run", func() { d.press(kb.ArrowUp) })
		d.xdotool("keydown", "Return")
		d.xdotool("windowfocus", "--sync", d.find(d.engine.openDialog), "keyup", "Return") // as with a slow finger
		d.answerDialog(novicesLoss(t, 1))
		d.sees("1 of 1")
		d.strike("Shift_L") // or WebKitGTK, which saw no release of Enter, would call the next press a repeat
		d.press(kb.Enter)
		d.choose("See the ending")
		d.heard("Best Beat")
		d.picture("ending")
		d.choose("Share")
		d.choose("Save the Beat as a GIF")
		file, err := os.ReadFile(d.downloaded("binday-best-beat-*.gif"))
		must(t, err)
		film, err := gif.DecodeAll(bytes.NewReader(file))
		must(t, err)
		if len(film.Image) < 80 {
			t.Errorf("it has %d pictures", len(film.Image))
		}
	}, webKit, firefox)
}

func TestOtherBrowsersGoToTheWorkshopAndBack(t *testing.T) {
	outside.Slow(t)
	inEach(t, func(t *testing.T, d *desktop) {
		d.size = image.Pt(1100, 800)
		d.beginTheRound()
		d.wait(0, 1)
		d.workshop("?algo=loops&seed=7&size=56x38&lake=water&locks=1")
		d.await(textOf("summary"), "56 by 38")
		d.await(`document.fonts.ready.then((fonts) => [...fonts][0].status)`, "loaded")
		d.picture("workshop")
		d.eval(`new MutationObserver(() => (window.filmed = true)).observe(document.getElementById("film"), { attributeFilter: ["width"] })`)
		d.clickOn("#dig")
		d.await("window.filmed && "+textOf("dig"), "Watch it dig")
		d.clickOn("#download")
		scene, err := os.ReadFile(d.downloaded("loops-7.tscn"))
		must(t, err)
		if !bytes.HasPrefix(scene, []byte("[gd_scene")) {
			t.Errorf("the download begins %.40q", scene)
		}

		// The browser may have kept the game's first page, which must not keep the run from this one.
		d.load("")
		d.choose("Continue")
		d.wait(1, 2)
	}, webKit, firefox)
}
