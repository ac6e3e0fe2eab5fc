// Package site builds the folder of static files that is the game in a browser.
// docs/browser.md describes it.
package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	ours        = "github.com/binday-game/binday/"
	mainPackage = ours + "cmd/binday-web"
)

// hotPackages are where a frame, a turn and the sound spend their time. Only they are compiled
// with inlining, which adds much to the download.
var hotPackages = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "internal/byteorder",
	"cmp", "slices", "math", "math/bits", "image", "image/color", "encoding/binary",
	"crypto/internal/fips140/sha256", "crypto/internal/fips140deps/byteorder",
	ours + "grid", ours + "fov", ours + "pathfind", ours + "internal/toolkit/raster",
	ours + "internal/rules/game", ours + "internal/rules/terrain", ours + "internal/rules/view",
	"compress/lzw", ours + "internal/host/movie/gif",
	ours + "internal/ui/art", ours + "internal/ui/render/...", ours + "internal/ui/sound",
}

func buildArguments(output string) []string {
	arguments := []string{"build", "-trimpath", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		arguments = append(arguments, "-gcflags="+pattern+"=") // the last match wins
	}
	return append(arguments, "-o", output, mainPackage)
}

// Program is the game as WebAssembly.
type Program struct {
	// gzipped is unpacked by the page, so the download is small from any host.
	gzipped []byte
	// support is the script that this release of Go needs beside it.
	support []byte
}

// Compile needs the go command, and the working directory to be in the module.
func Compile() (Program, error) {
	scratch, err := os.MkdirTemp("", "binday-site")
	if err != nil {
		return Program{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "game.wasm")
	if _, err := goTool(buildArguments(path)...); err != nil {
		return Program{}, fmt.Errorf("the game cannot be compiled, which needs Go and a clone to run in: %w", err)
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	support, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Program{}, err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return Program{}, err
	}
	packed, err := pack(wasm)
	return Program{packed, support}, err
}

func pack(wasm []byte) ([]byte, error) {
	wasm, err := joinSegments(wasm)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = packer.Write(wasm)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}

func goTool(args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaints
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
