package speaker

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/ui/sound"
)

// oto opens one device for the life of a process, so each test plays in a child.
const childVariable = "BINDAY_SPEAKER_CHILD"

// farewell shows that the game's own messages are heard once the speaker is closed.
const farewell = "goodbye"

func TestMain(m *testing.M) {
	if mode := os.Getenv(childVariable); mode != "" {
		playUntilEndOfInput(mode == "settled")
		return
	}
	os.Exit(m.Run())
}

// playUntilEndOfInput stands in for the game. It plays a frame for each line
// that it reads, with a hit on the left, and answers with a line.
func playUntilEndOfInput(settled bool) {
	s := Open()
	defer func() { _, _ = fmt.Fprint(os.Stderr, farewell) }()
	defer s.Close()
	if settled {
		device()
	}
	hit := sound.Cue{Sound: "hit"}
	hit.Offset.X = -8
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		s.Apply(sound.Update{Cues: []sound.Cue{hit}, Levels: sound.Levels{Effects: 10}})
		time.Sleep(5 * time.Millisecond)
		fmt.Println("frame")
	}
}

// A sandbox is a folder that holds all the sound system that a child can find.
type sandbox struct {
	t      *testing.T
	ctx    context.Context
	folder string
}

func newSandbox(t *testing.T) sandbox {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux can the test keep away from the real sound device")
	}
	// The deadline only turns a hang into a failure.
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	return sandbox{t, ctx, t.TempDir()}
}

func (b sandbox) socket() string { return filepath.Join(b.folder, "s") }

func (b sandbox) command(program string, args ...string) *exec.Cmd {
	b.t.Helper()
	outside.Need(b.t, program)
	cmd := exec.CommandContext(b.ctx, program, args...)
	cmd.Env = []string{
		"HOME=" + b.folder, "XDG_RUNTIME_DIR=" + b.folder, "TMPDIR=" + b.folder,
		"PULSE_SERVER=unix:" + b.socket(), "ALSA_CONFIG_PATH=" + os.DevNull,
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(b.folder, "none"),
	}
	return cmd
}

// start runs a command until the test ends, and returns its output.
func (b sandbox) start(cmd *exec.Cmd) *bufio.Reader {
	b.t.Helper()
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		b.t.Fatal(err)
	}
	b.t.Cleanup(func() { _ = cmd.Wait() }) // it reports being killed
	return bufio.NewReader(out)
}

// startServer starts PulseAudio with one sink, which plays to nowhere.
func (b sandbox) startServer() *os.Process {
	b.t.Helper()
	server := b.command("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1",
		"--realtime=no", "--high-priority=no", "--disable-shm=yes",
		"-L", "module-null-sink sink_name=sandbox rate=48000 format=float32le norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+b.socket())
	b.start(server)
	for b.command("pactl", "info").Run() != nil {
		if b.ctx.Err() != nil {
			b.t.Fatal("PulseAudio did not start")
		}
		time.Sleep(20 * time.Millisecond)
	}
	return server.Process
}

type game struct {
	t      *testing.T
	cmd    *exec.Cmd
	in     io.WriteCloser
	out    *bufio.Reader
	errors bytes.Buffer
}

// startGame starts a child. A "settled" one waits for the search for a device to end.
func (b sandbox) startGame(mode string, environment ...string) *game {
	b.t.Helper()
	g := &game{t: b.t, cmd: b.command(os.Args[0])}
	g.cmd.Env, g.cmd.Stderr = slices.Concat(g.cmd.Env, environment, []string{childVariable + "=" + mode}), &g.errors
	var err error
	if g.in, err = g.cmd.StdinPipe(); err != nil {
		b.t.Fatal(err)
	}
	g.out = b.start(g.cmd)
	return g
}

func (g *game) play(frames int) {
	g.t.Helper()
	for range frames {
		_, _ = fmt.Fprintln(g.in) // a dead child shows in the answer
		if line, err := g.out.ReadString('\n'); line != "frame\n" {
			g.t.Fatalf("the game answered %q: %v, %v\n%s", line, err, g.cmd.Wait(), &g.errors)
		}
	}
}

func (g *game) quit() {
	g.t.Helper()
	_ = g.in.Close() // a failure shows as a hang
	if err := g.cmd.Wait(); err != nil || g.errors.String() != farewell {
		g.t.Errorf("the game ended with %v, and printed %q", err, &g.errors)
	}
}

func TestSoundArrivesAndTheGameOutlivesTheServer(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs PulseAudio")
	}
	b := newSandbox(t)
	server := b.startServer()
	monitor := b.start(b.command("parec", "--device=sandbox.monitor", "--format=float32le", "--rate=48000", "--channels=2", "--latency-msec=20"))
	heard := make(chan [2]float32, 1)
	go func() {
		defer close(heard)
		for frame := [2]float32{}; binary.Read(monitor, binary.LittleEndian, &frame) == nil; {
			if max(frame[0], frame[1]) > 0.05 {
				heard <- frame
				_, _ = io.Copy(io.Discard, monitor) // until the server dies
				return
			}
		}
	}()
	g := b.startGame("eager")
	for len(heard) == 0 {
		g.play(1)
	}
	if frame := <-heard; frame[0] < 4*frame[1] || frame[1] <= 0 || frame[0] > 1 {
		t.Errorf("a hit on the left arrived as %v", frame)
	}
	if err := server.Kill(); err != nil {
		t.Fatal(err)
	}
	g.play(100)
	g.quit()
}

func TestNoDeviceIsSilent(t *testing.T) {
	g := newSandbox(t).startGame("settled")
	g.play(20)
	g.quit()
}

// JACK's library prints for itself, and not through ALSA's handler.
func TestTheSearchForADeviceIsSilentThoughJACKComplains(t *testing.T) {
	b := newSandbox(t)
	outside.Need(t, "pulseaudio") // which brings ALSA's plugins
	config := filepath.Join(b.folder, "alsa.conf")
	if err := os.WriteFile(config, []byte("pcm.default { type jack; playback_ports { 0 left; 1 right } }"), 0o644); err != nil {
		t.Fatal(err)
	}
	g := b.startGame("settled", "ALSA_CONFIG_PATH="+config, "JACK_DEFAULT_SERVER=binday-test-absent", "JACK_NO_START_SERVER=1")
	g.play(1)
	g.quit()
}

func TestAServerThatNeverAnswersHoldsNothingUp(t *testing.T) {
	b := newSandbox(t)
	listener, err := net.Listen("unix", b.socket())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	g := b.startGame("eager")
	g.play(20)
	g.quit()
}

func TestTheStream(t *testing.T) {
	s := &Speaker{}
	source := &stream{speaker: s, queued: func() int { return 10 * bytesPerMillisecond }}
	sounds := func() bool {
		p := make([]byte, 1<<16)
		n, err := source.Read(p)
		if n != readMilliseconds*bytesPerMillisecond || err != nil {
			t.Fatalf("read %d bytes: %v", n, err)
		}
		return len(bytes.Trim(p, "\x00")) > 0
	}
	u := sound.Update{Cues: []sound.Cue{{Sound: "hit"}}, Levels: sound.Levels{Effects: 10}}
	s.Apply(u)
	if sounds() {
		t.Error("a cue was kept while there was no device")
	}
	s.lastRead = time.Now().Add(time.Hour) // however slow the test
	s.SetResting(true)
	s.Apply(u)
	s.SetResting(false)
	if sounds() {
		t.Error("a cue was kept while it rested")
	}
	s.Apply(u)
	if !sounds() {
		t.Error("a cue was dropped")
	}
	if s.mixer.Latency != sound.Buffer+10*time.Millisecond {
		t.Errorf("with 10ms queued, the latency is %v", s.mixer.Latency)
	}
	s.Close()
	if n, err := source.Read(make([]byte, 64)); n != 0 || err == nil {
		t.Errorf("closed, it read %d bytes: %v", n, err)
	}
}
