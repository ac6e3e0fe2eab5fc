package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"syscall/js"
	"time"

	"github.com/binday-game/binday/internal/runs/promise"
)

// The layout is a stored format, which docs/storage.md describes.
const (
	databaseName    = "binday"
	databaseVersion = 1
	filesTable      = "files"
	piecesTable     = "pieces"
)

// openPatience is how long play waits for a database that does not answer.
const openPatience = 10 * time.Second

var (
	errBlocked = errors.New("the browser's storage is blocked")
	errCutOff  = errors.New("the page has lost the browser's storage")
)

// database is a connection to IndexedDB, which is made again whenever it is lost.
type database struct {
	connection js.Value
	opening    chan error // while a request is unanswered
	// frame, if set, is asked in place of the page. worked says that the one in use has been connected.
	frame  js.Value
	worked bool
}

func (d *database) factory() js.Value {
	if d.frame.Truthy() {
		return d.frame.Get("contentWindow").Get("indexedDB")
	}
	return js.Global().Get("indexedDB")
}

// useNewFrame is for when WebKit's storage process has ended, as an iPhone may make it. A document
// that knew the old process can never connect again, but a new document can.
func (d *database) useNewFrame() {
	if d.frame.Truthy() {
		d.frame.Call("remove")
	}
	document := js.Global().Get("document")
	d.frame, d.worked = document.Call("createElement", "iframe"), false
	d.frame.Set("hidden", true)
	document.Get("head").Call("append", d.frame)
}

// refusal explains why the database has not opened.
func (d *database) refusal(failure js.Value) error {
	switch {
	case failure.Get("name").String() != "UnknownError":
		return js.Error{Value: failure}
	case d.worked:
		d.useNewFrame()
		return errCutOff
	}
	return errBlocked // Chromium's refusal has that name too
}

// once sets the handler of an event that comes at most once. The caller releases it.
func once(target js.Value, handler string, do func()) js.Func {
	f := js.FuncOf(func(js.Value, []js.Value) any { do(); return nil })
	target.Set(handler, f)
	return f
}

func (d *database) connect() error {
	if d.connection.Truthy() {
		d.opening = nil // its answer came late
		return nil
	}
	patience := time.Millisecond // for a request that has had its time
	if d.opening == nil {
		answer := make(chan error, 1)
		if err := promise.Try(func() { d.request(answer) }); err != nil {
			return err
		}
		d.opening, patience = answer, openPatience
	}
	select {
	case err := <-d.opening:
		d.opening = nil
		return err
	case <-time.After(patience):
		return errors.New("the browser's storage does not answer")
	}
}

func (d *database) request(answer chan<- error) {
	request := d.factory().Call("open", databaseName, databaseVersion)
	upgrade := once(request, "onupgradeneeded", func() {
		// A failure aborts the upgrade, which is the answer.
		_ = promise.Try(func() {
			request.Get("result").Call("createObjectStore", filesTable, map[string]any{"keyPath": "path"})
			request.Get("result").Call("createObjectStore", piecesTable)
		})
	})
	var finish js.Func
	finish = once(request, "onsuccess", func() {
		defer finish.Release()
		defer upgrade.Release()
		if failure := request.Get("error"); failure.Truthy() {
			answer <- d.refusal(failure)
			return
		}
		d.connection, d.worked = request.Get("result"), true
		// So that a later release, in another tab, can change the layout.
		d.connection.Set("onversionchange", d.connection.Get("close").Call("bind", d.connection))
		answer <- nil
	})
	request.Set("onerror", finish)
}

// transaction is all or nothing.
type transaction struct {
	value, files, pieces js.Value
	callbacks            []js.Func
	failure              error
}

type access uint8

const (
	reading access = iota
	writing
	// syncing outlasts a power cut.
	syncing
)

// transact makes some requests, and waits until they are all committed. Neither do
// nor what it passes to [transaction.then] may block, and they may be run again.
func (d *database) transact(how access, do func(*transaction) error) (err error) {
	// Clearing site data closes the connection, and may abort the next as it opens.
	const tries = 5
	for range tries {
		err = d.connect()
		connection := d.connection
		if err == nil {
			err = attempt(connection, how, do)
		}
		if !lostConnection(err) {
			break
		}
		if connection.Truthy() && connection.Equal(d.connection) { // another goroutine may have made a new one
			connection.Call("close")
			d.connection = js.Undefined()
		}
	}
	return forPlayers(err)
}

func lostConnection(err error) bool {
	thrown, is := errors.AsType[js.Error](err)
	return errors.Is(err, errCutOff) || is && thrown.Type() == js.TypeObject &&
		slices.Contains([]string{"InvalidStateError", "AbortError"}, thrown.Get("name").String())
}

func attempt(connection js.Value, how access, do func(*transaction) error) error {
	mode, options := "readwrite", map[string]any{"durability": "relaxed"}
	switch how {
	case reading:
		mode = "readonly"
	case syncing:
		options["durability"] = "strict"
	case writing:
	}
	var value js.Value
	begin := func() { value = connection.Call("transaction", []any{filesTable, piecesTable}, mode, options) }
	if err := promise.Try(begin); err != nil {
		return err
	}
	t := &transaction{
		value:  value,
		files:  value.Call("objectStore", filesTable),
		pieces: value.Call("objectStore", piecesTable),
	}
	ended := make(chan error, 1)
	t.callbacks = []js.Func{
		once(value, "oncomplete", func() { ended <- nil }),
		once(value, "onabort", func() { ended <- js.Error{Value: value.Get("error")} }),
	}
	t.step(func() error { return do(t) })
	err := <-ended
	for _, callback := range t.callbacks {
		callback.Release()
	}
	return cmp.Or(t.failure, err)
}

// then goes on with a request's result. An error aborts the transaction.
func (t *transaction) then(request js.Value, do func(result js.Value) error) {
	t.callbacks = append(t.callbacks, once(request, "onsuccess", func() {
		t.step(func() error { return do(request.Get("result")) })
	}))
}

func (t *transaction) step(do func() error) {
	var refusal error
	thrown := promise.Try(func() { refusal = do() })
	if err := cmp.Or(thrown, refusal); err != nil {
		t.failure = err
		_ = promise.Try(func() { t.value.Call("abort") }) // it may have ended already
	}
}

// forPlayers puts the browser's errors in the player's words.
func forPlayers(err error) error {
	if errors.Is(err, errors.ErrUnsupported) {
		return errBlocked
	}
	thrown, is := errors.AsType[js.Error](err)
	if !is {
		return err
	}
	if thrown.Type() != js.TypeObject {
		return errors.New("the browser's storage has failed")
	}
	switch name := thrown.Get("name").String(); name {
	case "QuotaExceededError":
		return errors.New("the browser's storage is full")
	case "SecurityError", "InvalidStateError":
		return errBlocked
	case "VersionError":
		return errors.New("the saves are of a newer version, so reload")
	default:
		return fmt.Errorf("the browser's storage has failed (%s)", name)
	}
}
