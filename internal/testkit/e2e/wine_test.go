package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/binday-game/binday/internal/testkit/outside"
)

// wine is a Windows of the test's own, with a display.
type wine struct {
	platform
	desktop desktop
	// profile is the user's folder.
	profile string
}

const wineUser = "Zoë Ng"

// Go's runtime will not start without ProcessPrng, which Wine 8.0 lacks. This library has
// no code: it passes the call on to RtlGenRandom, which Wine has.
const standIn = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"

func startWine(t *testing.T) wine {
	t.Helper()
	outside.Need(t, "wine", "wineserver", "ld")
	folder := t.TempDir()
	prefix := filepath.Join(folder, "prefix")
	w := wine{desktop: startDesktop(t, roomForAFrame), profile: filepath.Join(prefix, "drive_c", "users", wineUser)}
	// Without the overrides, Wine offers to download Mono and Gecko, and adds to the user's menus.
	w.platform = newPlatform(t, "windows", "amd64", "wine", "WINEPREFIX="+prefix, "HOME="+folder, "USER="+wineUser, "LC_ALL=C.UTF-8",
		"DISPLAY="+w.desktop.display, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	// Its services outlive these commands, so they get no pipe to hold open.
	run := func(program string, args ...string) error {
		cmd := exec.Command(program, args...)
		cmd.Dir, cmd.Env = folder, append(os.Environ(), w.variables...)
		return cmd.Run()
	}
	must(t, os.Mkdir(prefix, 0o755))
	// The server stays between programs, or each would wait for Windows to start.
	must(t, run("wineserver", "-p120"))
	t.Cleanup(func() {
		_ = run("wineserver", "-k") // it ends only this prefix's programs, and there may be none
		must(t, run("wineserver", "-w"))
	})
	must(t, run("wine", "wineboot", "--init"))

	library := filepath.Join(prefix, "drive_c", "windows", "system32", "bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		must(t, os.WriteFile(filepath.Join(folder, "stand-in.def"), []byte(standIn), 0o644))
		runIn(t, folder, "ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library, "stand-in.def")
	}
	w.holdDesktop(t)
	return w
}

// holdDesktop keeps a copy of the game open. The first program starts Wine's desktop, which
// holds that program's pipes until the last has ended.
func (w wine) holdDesktop(t *testing.T) {
	t.Helper()
	holder := w.install(t)("", "pipe")
	_, inErr := holder.StdinPipe()
	out, outErr := holder.StdoutPipe()
	must(t, errors.Join(inErr, outErr, holder.Start()))
	t.Cleanup(func() { _ = holder.Wait() }) // it reports the kill
	if _, err := out.Read(make([]byte, 1)); err != nil {
		t.Fatal("the game does not start:", err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheWindowsBuildUnderWine(t *testing.T) {
	w := startWine(t)
	w.playsAlike(t)
	t.Run("the home is in the user's profile", w.keepsEverythingInTheProfile)
	t.Run("a run has one writer", w.locksARun)
	t.Run("maps are written under any name", w.writesMaps)
	t.Run("an open file is waited for", func(t *testing.T) { w.test(t, "internal/runs/safefile", "-test.run=OnWindows") })
}

func TestTheWindowsBuildUnderWineAtLength(t *testing.T) {
	outside.Slow(t)
	w := startWine(t)
	w.playsAlikeAtLength(t)
	t.Run("the Round is played in the window", w.playsInTheWindow)
}
