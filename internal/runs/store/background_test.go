package store

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// slowFile takes a second over each write.
type slowFile struct {
	text  string
	fault error
}

func (s *slowFile) write(at int64, records []byte, _ bool) error {
	time.Sleep(time.Second)
	if s.fault == nil {
		s.text = s.text[:at] + string(records)
	}
	return s.fault
}

func (*slowFile) close() error { return nil }

func queued(slow *slowFile) *Journal { return &Journal{file: slow, size: 1, ahead: true} }

func TestRealTimeRunsAheadByAQuarterOfASecondAndNoMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := &slowFile{text: "0"}
		journal, start := queued(slow), time.Now()
		for turn, record := range "abcde" {
			if err := journal.Append([]byte{byte(record)}, false); err != nil || time.Since(start) != time.Duration(turn)*maxLead/5 {
				t.Fatalf("turn %d waits, or fails: %v", turn, err)
			}
			time.Sleep(maxLead / 5)
		}
		if err := journal.Append([]byte("f"), false); err != nil || slow.text != "0abcdef" {
			t.Fatalf("it has gone on with %q saved, %v", slow.text, err)
		}
		if err := errors.Join(journal.Append([]byte("g"), false), journal.Close()); err != nil || slow.text != "0abcdefg" {
			t.Errorf("closing leaves %q, %v", slow.text, err)
		}
	})
}

func TestWhatFailsInTheBackgroundIsReportedAndNotLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		full := errors.New("full")
		slow := &slowFile{text: "0", fault: full}
		journal := queued(slow)
		first := journal.Append([]byte("a"), false)
		time.Sleep(2 * time.Second)
		if second := journal.Append([]byte("b"), false); first != nil || !errors.Is(second, full) {
			t.Fatal(first, second)
		}
		slow.fault = nil
		if err := journal.Append([]byte("bc"), false); err != nil || slow.text != "0abc" {
			t.Errorf("it holds %q, %v", slow.text, err)
		}
	})
}
