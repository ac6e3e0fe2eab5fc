package e2e

import (
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/testkit/outside"
)

func runIn(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "BINDAY_QUICK_RELEASE=1", "GIT_CONFIG_GLOBAL="+os.DevNull)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return string(out)
}

// freshClone commits the working files to a repository with no tag or remote.
func freshClone(t *testing.T) string {
	t.Helper()
	clone := t.TempDir()
	root, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	runIn(t, clone, "git", "init", "-q")
	runIn(t, clone, "git", "--work-tree", root, "add", "--all")
	runIn(t, clone, "git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Everything")
	runIn(t, clone, "git", "checkout", "-q", ".")
	return clone
}

func only(t *testing.T, folder, pattern string) string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, pattern))
	if err != nil || len(paths) != 1 {
		t.Fatalf("%s matches %q: %v", pattern, paths, err)
	}
	return paths[0]
}

func expectInFile(t *testing.T, path string, wanted ...string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range wanted {
		if !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}

func TestTheReleaseArchiveIsCompleteAndPlays(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the test plays the archive for Linux on amd64")
	}
	outside.Need(t, "goreleaser", "git", "sha256sum", "tar", "unzip", "tmux")
	clone, unpacked := freshClone(t), t.TempDir()
	runIn(t, clone, "goreleaser", "release", "--snapshot", "--clean")
	dist := filepath.Join(clone, "dist")
	archive, webArchive := only(t, dist, "binday_*_linux_amd64.tar.gz"), only(t, dist, "binday_*_web.zip")
	expectInFile(t, filepath.Join(dist, "checksums.txt"), filepath.Base(archive), filepath.Base(webArchive))
	runIn(t, dist, "sha256sum", "--check", "--strict", "checksums.txt")
	runIn(t, unpacked, "tar", "xf", archive)
	runIn(t, unpacked, "unzip", "-q", webArchive)
	desktop, web := only(t, unpacked, "*_linux_amd64"), only(t, unpacked, "*_web")
	for _, folder := range []string{desktop, web} {
		expectInFile(t, filepath.Join(folder, "LICENSE"), "MIT")
		expectInFile(t, filepath.Join(folder, "README.md"), "Bin Day")
		expectInFile(t, filepath.Join(folder, "docs", "terminal.md"), "--terminal")
	}

	// The program's own record of what is linked in is the measure of the licences.
	program, licences := filepath.Join(desktop, "binday"), "THIRD-PARTY-LICENSES.txt"
	build, err := buildinfo.ReadFile(program)
	if err != nil || len(build.Deps) == 0 {
		t.Fatal("the program lists no modules:", err)
	}
	goLicence := "==== Go " + build.GoVersion + ": LICENSE ====\n\nCopyright"
	headings := []string{goLicence}
	for _, module := range build.Deps {
		headings = append(headings, "==== "+module.Path+" "+module.Version+": ")
	}
	expectInFile(t, filepath.Join(desktop, licences), headings...)
	expectInFile(t, filepath.Join(web, "web", licences), goLicence, "==== github.com/ebitengine/oto/v3 ")
	if !strings.Contains(build.String(), "CGO_ENABLED=0") {
		t.Errorf("it was built with cgo:\n%s", build)
	}

	version := strings.TrimSuffix(strings.TrimPrefix(filepath.Base(web), "binday_"), "_web")
	expectInFile(t, filepath.Join(web, "web", "index.html"), version, filepath.Base(only(t, web, "web/game-*.wasm.gz")))
	expectInFile(t, filepath.Join(web, "web", "workshop.html"), version, filepath.Base(only(t, web, "web/workshop-*.wasm.gz")))
	if told := runIn(t, unpacked, program, "--version"); !strings.HasPrefix(told, "binday "+version+" (") {
		t.Errorf("version %s says %q", version, told)
	}
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	s := startShell(t, desktop)
	s.winClassic("--terminal")
	s.keys("C-c")
	s.awaitPrompt()
}
