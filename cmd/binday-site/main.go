// Command binday-site builds the game's web folder, and serves it on loopback.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/binday-game/binday/internal/tools/site"
)

var errUsage = errors.New(`usage:
  binday-site build [-version V] DIR   write the static files; the version is "dev" if left out
  binday-site serve [-port N] DIR      serve them on 127.0.0.1; the port is 8080, and 0 is any`)

func main() {
	if err := run(os.Args[1:], os.Stdout); errors.Is(err, flag.ErrHelp) {
		fmt.Println(errUsage)
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "binday-site:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) == 0 {
		return errUsage
	}
	flags := flag.NewFlagSet(args[0], flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	var do func(folder string) error
	switch args[0] {
	case "build":
		version := flags.String("version", "dev", "")
		do = func(folder string) error { return build(folder, *version) }
	case "serve":
		port := flags.Uint("port", 8080, "")
		do = func(folder string) error { return serve(folder, *port, out) }
	case "-h", "-help", "--help":
		return flag.ErrHelp
	default:
		return errUsage
	}
	if err := flags.Parse(args[1:]); err != nil || flags.NArg() != 1 {
		return errors.Join(err, errUsage)
	}
	return do(flags.Arg(0))
}

func build(folder, version string) error {
	program, err := site.Compile()
	if err != nil {
		return err
	}
	return site.Write(folder, program, version)
}

func serve(folder string, port uint, out io.Writer) error {
	handler, err := site.Handler(folder)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w (choose another with -port)", err)
	}
	_, _ = fmt.Fprintf(out, "Play at http://%s/ and stop with Ctrl+C.\n", listener.Addr())
	return (&http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}).Serve(listener)
}
