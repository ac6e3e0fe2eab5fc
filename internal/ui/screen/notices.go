package screen

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// notices keeps a line of news up for long enough to read it.
type notices struct {
	text    string
	left    time.Duration
	changed func()
}

func (n *notices) post(text string) {
	n.text = text
	n.left = 2*time.Second + time.Duration(len(text))*time.Second/16
	n.changed()
}

// withdraw takes down a notice, if it is the one that is up.
func (n *notices) withdraw(text string) {
	if text != "" && text == n.text {
		n.post("")
	}
}

func (n *notices) pass(elapsed time.Duration) { n.left -= elapsed }

// expire takes down a notice that has had its time.
func (n *notices) expire() {
	if n.text != "" && n.left < 0 {
		n.post("")
	}
}

// problemPage says what could not be done, and why.
func problemPage(title string, err error) *book {
	return onePage(Page{Title: title, Subtitle: sentence(err)})
}

// sentence gives an error without the long paths that it may hold.
func sentence(err error) string {
	if pathError, is := errors.AsType[*fs.PathError](err); is {
		err = pathError.Err
	}
	if errors.Is(err, store.ErrInUse) {
		err = store.ErrInUse
	}
	return fmt.Sprintf("%.200s.", narrate.Capital(cmp.Or(strings.Split(err.Error(), "\n")...)))
}
