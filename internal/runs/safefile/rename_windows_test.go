package safefile

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// openFile is not in the test's own folder, which Wine 8.0 cannot remove.
func openFile(t *testing.T) *os.File {
	t.Helper()
	file, err := os.CreateTemp("", "held") //nolint:usetesting // as above
	if err == nil {
		_, err = file.WriteString("old")
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = file.Close() // it may be closed already
		_ = os.Remove(file.Name())
	})
	return file
}

func TestOnWindowsAFileThatIsOpenForAMomentIsReplaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		file := openFile(t)
		time.AfterFunc(100*time.Millisecond, func() { _ = file.Close() })
		err := Write(t.Context(), file.Name(), strings.NewReader("new"))
		if text, _ := os.ReadFile(file.Name()); err != nil || string(text) != "new" {
			t.Errorf("it holds %q, with error %v", text, err)
		}
	})
}

func TestOnWindowsAFileThatStaysOpenIsKeptAndTheCauseIsNamed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		file := openFile(t)
		err := Write(t.Context(), file.Name(), strings.NewReader("new"))
		if text, _ := os.ReadFile(file.Name()); !strings.Contains(fmt.Sprint(err), "another program may have it open") || string(text) != "old" {
			t.Errorf("it holds %q, with error %v", text, err)
		}
	})
}

func TestOnWindowsAReadOnlyFileIsNotWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		file, began := openFile(t), time.Now()
		if err := os.Chmod(file.Name(), 0o444); err != nil {
			t.Fatal(err)
		}
		err := Write(t.Context(), file.Name(), strings.NewReader("new"))
		if waited := time.Since(began); !strings.Contains(fmt.Sprint(err), "it is read-only") || waited > 0 {
			t.Errorf("error %v, after %v", err, waited)
		}
	})
}
