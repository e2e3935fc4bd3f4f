//go:build unix

package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"eidolon/samples"
)

// startReading starts a command whose program reads a named pipe, and returns once it has opened that.
func startReading(t *testing.T, dir string, command ...string) (*exec.Cmd, *os.File) {
	t.Helper()
	pipe := filepath.Join(dir, "in.yaml")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), command[0], append(command[1:], pipe)...)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	input, err := os.OpenFile(pipe, os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	return cmd, input
}

func TestASignalEndsARunThatWaitsForInput(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		cmd, input := startReading(t, t.TempDir(), "eidolon", "check")
		_, _, _ = cmd.Process.Signal(signal), cmd.Wait(), input.Close()
		if cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() != signal { // or a shell's loop would go on
			t.Errorf("after %v: %v", signal, cmd.ProcessState)
		}
	}
}

func TestSignalsThatTheShellIgnoresStopNothing(t *testing.T) {
	dir := t.TempDir()
	const script = `trap '' HUP INT; exec eidolon render -o "$0" "$1"`
	cmd, input := startReading(t, dir, "sh", "-c", script, filepath.Join(dir, "out.pdf"))
	_, _ = cmd.Process.Signal(syscall.SIGHUP), cmd.Process.Signal(os.Interrupt)
	// A pipe holds far less than this, so the signals have long been handled when it is all read.
	_, _ = input.Write(append(samples.Read("ghost.yaml"), strings.Repeat("# and so on\n", 40_000)...))
	_ = input.Close()
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

// Nobody reads the rest of the PDF, so the run cannot notice the signal by itself.
func TestCtrlCEndsARunThatIsStuckWriting(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "eidolon", "render", "-", "-o", "-")
	cmd.Stdin = bytes.NewReader(bytes.Repeat(append(samples.Read("ghost.yaml"), "---\n"...), 50))
	var complaints strings.Builder
	cmd.Stderr = &complaints
	pdf, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("it did not start", err)
	}
	if _, err := io.ReadFull(pdf, make([]byte, 4)); err != nil {
		t.Fatal(err)
	}
	_, _ = cmd.Process.Signal(os.Interrupt), cmd.Wait()
	if cmd.ProcessState.ExitCode() != 130 || !strings.HasSuffix(complaints.String(), "Stopped; nothing was written.\n") {
		t.Errorf("%v: %s", cmd.ProcessState, &complaints)
	}
}
