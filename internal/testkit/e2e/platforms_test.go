package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/testkit/outside"
)

// platform is another system, or another processor, whose programs run here.
type platform struct {
	// target has the variables that build for it.
	target []string
	// runner is the program that runs what is built, with its variables.
	runner    string
	variables []string
	game      string
}

func newPlatform(t *testing.T, goos, goarch, runner string, variables ...string) platform {
	t.Helper()
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the test runs other platforms' builds on Linux, on amd64")
	}
	outside.Need(t, "go", runner)
	p := platform{[]string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}, runner, variables, filepath.Join(bin, "binday-"+goos)}
	if goos == "windows" {
		p.game += ".exe"
	}
	p.goCommand(t, "build", "-ldflags=-s -w", "-o", p.game, "./cmd/binday")
	return p
}

// goCommand builds as .goreleaser.yaml does.
func (p platform) goCommand(t *testing.T, verb string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", append([]string{verb, "-trimpath"}, args...)...)
	cmd.Dir, cmd.Env = "../../..", append(os.Environ(), p.target...)
	succeed(t, cmd)
}

func succeed(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", cmd.Args, err, out)
	}
	return string(out)
}

func (p platform) install(t *testing.T, variables ...string) launcher {
	return launcherOf(t, slices.Concat(p.variables, variables), p.runner, p.game)
}

// test runs a package's own tests there, and fails if there are none.
func (p platform) test(t *testing.T, folder string, flags ...string) {
	t.Helper()
	program := filepath.Join(t.TempDir(), "test.exe")
	p.goCommand(t, "test", "-c", "-vet=off", "-o", program, "./"+folder)
	cmd := launcherOf(t, p.variables, p.runner, program)("", append(flags, "-test.v")...)
	cmd.Dir = filepath.Join("../../..", folder)
	passes := strings.Count(succeed(t, cmd), "--- PASS")
	if t.Log(passes, "tests and subtests pass"); passes == 0 {
		t.Fail()
	}
}

// playsAlike has the quick checks that suit any platform.
func (p platform) playsAlike(t *testing.T) {
	t.Run("the stored runs verify", func(t *testing.T) {
		p.test(t, "internal/runs/play", "-test.run=TestStoredRunsVerify")
	})
	t.Run("a killed Round resumes", func(t *testing.T) { newKiller(t, p.install(t)).play(wonRound(t), 1) })
}

// playsAlikeAtLength has the slow ones.
func (p platform) playsAlikeAtLength(t *testing.T) {
	t.Run("a sample of the locked runs play as they did", func(t *testing.T) {
		p.test(t, "internal/testkit/lock", "-test.run=TestReleasedRuns", "-test.short")
	})
	t.Run("the game verifies the stored runs", func(t *testing.T) {
		there, here := p.install(t), install(t)
		paths, _ := filepath.Glob("../../runs/play/testdata/*.run")
		if len(paths) == 0 {
			t.Fatal("there are no stored runs")
		}
		for _, path := range paths {
			verify := func(binday launcher) string {
				cmd := binday("", "replay", "--verify", filepath.Base(path))
				cmd.Dir = filepath.Dir(path)
				return succeed(t, cmd)
			}
			if got, want := verify(there), verify(here); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	})
	t.Run("killed runs resume", func(t *testing.T) {
		k := newKiller(t, p.install(t))
		k.playRounds(40)
		for _, setup := range olderCampaigns(t, 1) {
			k.play(writeScript(t, setup, "", 100), 3)
		}
	})
	t.Run("a Round that is killed by ear continues", func(t *testing.T) { killByEar(t, p.install(t)) })
}

// arm64 needs glibc, which the game loads even though it has no cgo.
func arm64(t *testing.T) platform {
	t.Helper()
	const libraries = "/usr/aarch64-linux-gnu"
	outside.Need(t, libraries+"/lib/ld-linux-aarch64.so.1")
	return newPlatform(t, "linux", "arm64", "qemu-aarch64", "QEMU_LD_PREFIX="+libraries)
}

func TestTheArm64BuildUnderQEMU(t *testing.T) { arm64(t).playsAlike(t) }

func TestTheArm64BuildUnderQEMUAtLength(t *testing.T) {
	outside.Slow(t)
	arm64(t).playsAlikeAtLength(t)
}
