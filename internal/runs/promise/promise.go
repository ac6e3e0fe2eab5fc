//go:build js

// Package promise gives JavaScript's exceptions and promises to Go as errors and
// blocking calls.
package promise

import (
	"errors"
	"strings"
	"syscall/js"
)

// Try returns what a call into JavaScript throws, as a [js.Error]. Using an API that
// the browser lacks gives [errors.ErrUnsupported].
func Try(do func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		case *js.ValueError:
			err = errors.ErrUnsupported
		case string: // as a missing method is reported
			if !strings.HasPrefix(thrown, "syscall/js: Value.Call") {
				panic(thrown)
			}
			err = errors.ErrUnsupported
		default:
			panic(thrown)
		}
	}()
	do()
	return nil
}

// Await starts a promise, as Try would, and waits for it. It must not be called
// from a callback.
func Await(start func() js.Value) (value js.Value, err error) {
	settled := make(chan error, 1)
	fulfil := js.FuncOf(func(_ js.Value, args []js.Value) any { value = args[0]; settled <- nil; return nil })
	defer fulfil.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any { settled <- js.Error{Value: args[0]}; return nil })
	defer reject.Release()
	if err = Try(func() { start().Call("then", fulfil, reject) }); err == nil {
		err = <-settled
	}
	return value, err
}
