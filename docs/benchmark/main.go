// Benchmark times eidolon against Typst drawing the same sheets, then by itself,
// and then as a static site. Run it from the project's root, with typst and chromium
// on the PATH:
//
//	go run ./docs/benchmark
package main

import (
	"embed"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
)

//go:embed *.typ
var typstFiles embed.FS

const count = 500

// A bench is a scratch folder, in which every command runs.
type bench struct{ dir string }

func main() {
	seed := flag.Uint64("seed", 1, "chooses the ghosts")
	siteOnly := flag.Bool("site", false, "time only the static site")
	flag.Parse()
	dir, err := os.MkdirTemp("", "eidolon-benchmark")
	if err == nil {
		err = bench{dir}.all(*seed, *siteOnly)
		_ = os.RemoveAll(dir)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (b bench) all(seed uint64, siteOnly bool) error {
	if err := b.writeInputs(seed); err != nil {
		return err
	}
	if siteOnly {
		return b.site()
	}
	build := exec.Command("go", "build", "-o", b.dir, "./cmd/eidolon")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	for _, step := range []func() error{build.Run, b.prepareTypst, b.race, b.alone, b.otherScripts, b.site} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

const typst = "typst compile --font-path fonts --ignore-system-fonts --ignore-embedded-fonts --no-pdf-tags "

func (b bench) prepareTypst() error {
	if err := os.CopyFS(b.dir, typstFiles); err != nil {
		return err
	}
	for _, face := range fonts.Faces {
		data, err := fontfiles.Read(face.Path())
		if err != nil {
			return err
		}
		if err := b.write("fonts/"+face.Name()+".ttf", data); err != nil {
			return err
		}
	}
	if err := b.write("art/letter.pdf", nil); err != nil {
		return err
	}
	_, err := b.time(typst + "art.typ art/letter.pdf")
	return err
}

func (b bench) race() error {
	theirs := typst + "--input dir=/ghosts --input count="
	fmt.Println("| Job | eidolon | Typst | Ahead by |\n|---|---|---|---|")
	for _, job := range []struct {
		name, ours, theirs string
		rounds             int
	}{
		{"one sheet", "eidolon render ghosts/00000.yaml -o OUT.pdf", theirs + "1 pack.typ OUT.pdf", 51},
		{"500 in one PDF", "eidolon batch ghosts -o OUT.pdf", theirs + strconv.Itoa(count) + " pack.typ OUT.pdf", 7},
		{
			"500 files", "eidolon batch ghosts --split character -o OUT",
			theirs + strconv.Itoa(count) + " --features bundle --format bundle files.typ OUT", 7,
		},
	} {
		ms, err := b.medians(job.rounds, job.ours, job.theirs)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %.1f ms | %.1f ms | %.1fx |\n", job.name, ms[0], ms[1], ms[1]/ms[0])
	}
	return nil
}

func (b bench) alone() error {
	fmt.Println("\n| Command | Time |\n|---|---|")
	for _, command := range []string{
		"check ghosts", "batch 500.csv -o OUT.pdf", "batch 500.xlsx -o OUT.pdf", "batch 500.csv --covers -o OUT.pdf",
		"batch 500.csv --large-print -o OUT.pdf", "convert 500.csv -o OUT",
		"batch 5000.csv -o OUT.pdf", "batch 5000.xlsx -o OUT.pdf", "blank --copies 1000 -o OUT.pdf",
		"batch 500-ghost.yaml -o OUT.pdf", "batch 500-mage.yaml -o OUT.pdf", "batch 500-being.yaml -o OUT.pdf",
		"kit 500.csv -o OUT", "invent --count 500 --seed 1 -o OUT.yaml", "invent --count 500 --seed 1 -o OUT.xlsx",
		"guide -o OUT.pdf",
	} {
		ms, err := b.medians(7, "eidolon "+command)
		if err != nil {
			return err
		}
		fmt.Printf("| `%s` | %.0f ms |\n", strings.Split(command, " -o")[0], ms[0])
	}
	return nil
}

// medians runs the commands turn about, and gives each one's time in milliseconds.
func (b bench) medians(rounds int, commands ...string) ([]float64, error) {
	times := make([][]time.Duration, len(commands))
	for range rounds {
		for i, command := range commands {
			out := fmt.Sprintf("out-%d", time.Now().UnixNano())
			took, err := b.time(strings.ReplaceAll(command, "OUT", out))
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], took)
		}
	}
	medians := make([]float64, len(commands))
	for i := range times {
		slices.Sort(times[i])
		medians[i] = times[i][rounds/2].Seconds() * 1000
	}
	return medians, nil
}

func (b bench) time(command string) (time.Duration, error) {
	words := strings.Fields(command)
	if words[0] == "eidolon" {
		words[0] = filepath.Join(b.dir, words[0])
	}
	cmd := exec.Command(words[0], words[1:]...)
	// Typst's bundle export needs a deep stack.
	cmd.Dir, cmd.Env = b.dir, append(os.Environ(), "RUST_MIN_STACK=268435456")
	start := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	return time.Since(start), nil
}

func (b bench) write(name string, data []byte) error {
	path := filepath.Join(b.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}
