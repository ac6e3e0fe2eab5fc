package store

import (
	"errors"
	"sync"
	"syscall/js"

	"github.com/binday-game/binday/internal/runs/promise"
)

// webLock takes a lock that all tabs share, and that a closed or crashed one lets go
// of. A page on plain HTTP, or with storage blocked, has none and goes without.
func webLock(path string, options map[string]any) (unlock func(), err error) {
	var release js.Value
	keep := js.FuncOf(func(_ js.Value, args []js.Value) any { release = args[0]; return nil })
	held := js.Global().Get("Promise").New(keep)
	keep.Release()

	granted, ended := make(chan bool, 1), make(chan error, 1)
	hold := js.FuncOf(func(_ js.Value, args []js.Value) any { granted <- args[0].Truthy(); return held })
	defer hold.Release()
	go func() {
		request := func() js.Value { return navigator.Get("locks").Call("request", databaseName+"/"+path, options, hold) }
		_, err := promise.Await(request)
		ended <- err
	}()
	unlock = sync.OnceFunc(func() { release.Invoke(); <-ended })
	select {
	case got := <-granted:
		if got {
			return unlock, nil
		}
		unlock()
		return nil, ErrInUse
	case err := <-ended:
		if err = forPlayers(err); errors.Is(err, errBlocked) {
			return func() {}, nil
		}
		return nil, err
	}
}
