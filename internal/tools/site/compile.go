// Package site builds the folder of static files that is the game and the workshop in a browser.
// docs/hosting.md describes it.
package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/binday-game/binday/internal/host/ending"
)

const ours = "github.com/binday-game/binday/"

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
	ours + "internal/toolkit/tileset", ours + "internal/toolkit/timelapse", ours + "internal/tools/workshop",
}

func buildArguments(command, output string) []string {
	arguments := []string{"build", "-trimpath", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		arguments = append(arguments, "-gcflags="+pattern+"=") // the last match wins
	}
	return append(arguments, "-o", output, ours+"cmd/"+command)
}

// Program is the game and the workshop as WebAssembly.
type Program struct {
	// Each is gzipped, and unpacked by its page, so the download is small from any host.
	game, workshop []byte
	// support is the script that this release of Go needs beside them.
	support []byte
}

// Compile needs the go command, and the working directory to be in the module.
func Compile() (program Program, err error) {
	ctx, stop := ending.Context()
	defer stop()
	if program.game, err = compile(ctx, "binday-web"); err != nil {
		return Program{}, err
	}
	if program.workshop, err = compile(ctx, "binday-workshop"); err != nil {
		return Program{}, err
	}
	root, err := goTool(ctx, "", "env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	program.support, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return program, err
}

func compile(ctx context.Context, command string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "binday-site")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, command+".wasm")
	if _, err := goTool(ctx, scratch, buildArguments(command, path)...); ctx.Err() != nil {
		return nil, context.Cause(ctx)
	} else if err != nil {
		return nil, fmt.Errorf("%s cannot be compiled, which needs Go and a clone to run in: %w", command, err)
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return pack(wasm)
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

// goTool keeps its own work in any scratch folder, since it does not tidy up when it is stopped.
func goTool(ctx context.Context, scratch string, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOTMPDIR="+scratch), &complaints
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
