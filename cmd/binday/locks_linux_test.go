package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// refuseLocks has the system refuse them to this test's goroutine, as a file system with none does.
func refuseLocks(t *testing.T, with unix.Errno) {
	t.Helper()
	runtime.LockOSThread() // the thread then ends with the test
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS},
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: unix.SYS_FLOCK, Jf: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(with)},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
	}
	program := &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		t.Fatal(err)
	}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(program))); errno != 0 {
		t.Skip("the system cannot be made to refuse locks:", errno)
	}
}

const noLocks = "file system has no locks"

func TestThePipeWarnsAndPlaysWhereThereAreNoLocks(t *testing.T) {
	for _, refusal := range []unix.Errno{unix.ENOLCK, unix.ENOSYS, unix.EOPNOTSUPP} {
		t.Run(refusal.Error(), func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "a.run")
			refuseLocks(t, refusal)
			for _, args := range [][]string{{"pipe", "--seed", "1", "--record", path}, {"pipe", "--resume", path}} {
				if _, messages, status := command("wait\n", args...); status != 0 || strings.Count(messages, noLocks) != 1 {
					t.Errorf("%v: status %d: %s", args, status, messages)
				}
			}
			expect(t, 0, "verifies: 2 turns", "", "replay", path, "--verify")
		})
	}
}

func TestTheGameWarnsOnceAndSavesAllWhereThereAreNoLocks(t *testing.T) {
	home := t.TempDir()
	t.Setenv("BINDAY_HOME", home)
	t.Setenv("DISPLAY", "")
	refuseLocks(t, unix.ENOLCK)
	out, messages, status := command("1\nwait\nwait\nquit\n", "play", "--describe", "--campaign", "classic", "--seed", "1")
	if status != 0 || strings.Count(out, noLocks) != 1 || strings.Contains(out, "ot sav") {
		t.Errorf("status %d: %s%s", status, out, messages)
	}
	for _, pattern := range []string{"runs/*.run", "ledger.txt", "profile.txt", "progress.toml"} {
		if found, _ := filepath.Glob(filepath.Join(home, pattern)); len(found) != 1 {
			all, _ := os.ReadDir(home)
			t.Errorf("there is no %s in %v", pattern, all)
		}
	}
}
