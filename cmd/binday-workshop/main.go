//go:build js

// Command binday-workshop makes the maps of the site's workshop, in a web worker.
// binday-site builds it, with its page.
package main

import (
	"encoding/json"
	"log"
	"syscall/js"

	"github.com/binday-game/binday/internal/tools/workshop"
)

func main() {
	bench, err := workshop.NewBench([]byte(js.Global().Get("classes").String()))
	if err != nil {
		log.Fatal(err)
	}
	js.Global().Set("work", js.FuncOf(func(_ js.Value, args []js.Value) any {
		bench.Do(args[0].String(), args[1].String(), send)
		return nil
	}))
	select {}
}

// send passes a reply to the worker's script.
func send(reply workshop.Reply) {
	text, err := json.Marshal(reply)
	if err != nil {
		log.Fatal(err) // the page tells the user
	}
	data := js.Global().Get("Uint8Array").New(len(reply.Data))
	js.CopyBytesToJS(data, reply.Data)
	js.Global().Call("send", string(text), data)
}
