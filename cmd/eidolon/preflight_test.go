package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"eidolon/fonts"
	"eidolon/internal/portrait/portraittest"
	"eidolon/layout"
	"eidolon/render/pdf"
)

// TestPreflight checks every kind of PDF as a print shop would. A command that
// writes a new kind gets a line in preflightFiles.
func TestPreflight(t *testing.T) {
	files := preflightFiles(t)
	t.Run("size", func(t *testing.T) {
		for _, sample := range []string{"ghost", "mage", "being"} {
			info, err := os.Stat(filepath.Join(filepath.Dir(files[0]), sample+".pdf"))
			mustSucceed(t, err)
			if info.Size() > 110<<10 {
				t.Errorf("the sample %s takes %d KB", sample, info.Size()>>10)
			}
		}
	})
	t.Run("pdfcpu", func(t *testing.T) {
		for _, file := range files {
			readStrictly(t, file)
		}
	})
	t.Run("veraPDF", func(t *testing.T) { checkPDFA(t, files) })
	t.Run("fonts", func(t *testing.T) { checkFonts(t, files) })
	t.Run("ink", func(t *testing.T) { checkInk(t, files) })
}

var everyScript = []string{
	"Zoë Łucja Nguyễn Ἑλένη Ґалина", "山田 ひらがな 김민준", "ليلى مُحَمَّد שרה", "प्रिया สมชาย", "👻✓ Ọ̀ṣun",
}

// preflightFiles writes the PDFs. The names of forms start with "form".
func preflightFiles(t *testing.T) []string {
	dir := t.TempDir()
	ghost, err := os.ReadFile("../../samples/ghost.yaml")
	mustSucceed(t, err)
	world := filepath.Join(dir, "world.yaml")
	name := "name: " + strings.Join(everyScript, " ")
	mustSucceed(t, os.WriteFile(world, regexp.MustCompile(`(?m)^name:.*`).ReplaceAll(ghost, []byte(name)), 0o600))
	pictured := filepath.Join(dir, "pictured.yaml")
	mustSucceed(t, os.WriteFile(pictured, fmt.Appendf(ghost, "\nportrait: %s\n", portraittest.Prepared(0)), 0o600))
	pack := []string{"batch", "../../samples/roster.csv", world, pictured, "--covers"}
	commands := map[string][]string{
		"ghost":       {"render", "../../samples/ghost.yaml"},
		"mage":        {"render", "../../samples/mage.yaml"},
		"being":       {"render", "../../samples/being.yaml", "--paper", "a4"},
		"world":       {"render", world},
		"portrait":    {"render", pictured},
		"large-world": {"render", world, "--large-print"},
		"pack":        pack,
		"large-pack":  slices.Concat(pack, []string{"--large-print"}),
		"form-copies": {"blank", "--fillable", "--copies", "2", "--event", everyScript[2]},
	}
	for i, game := range []string{"eidolon", "trials", "ephemera"} {
		commands["blank-"+game] = []string{"blank", game, "--event", everyScript[i+1]}
		commands["large-blank-"+game] = []string{"blank", game, "--large-print"}
		commands["guide-"+game] = []string{"guide", game, "--event", everyScript[i+1]}
		commands["large-guide-"+game] = []string{"guide", game, "--large-print"}
		commands["blank-cover-"+game] = []string{"blank", game, "--covers"}
		commands["form-"+game] = []string{"blank", game, "--fillable"}
	}
	files := []string{filepath.Join(dir, "everything.pdf")}
	mustSucceed(t, os.WriteFile(files[0], everythingPDF(t), 0o600))
	for name, args := range commands {
		file := filepath.Join(dir, name+".pdf")
		if said, err := exec.Command("eidolon", slices.Concat(args, []string{"-o", file})...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", name, err, said)
		}
		files = append(files, file)
	}
	kit := filepath.Join(dir, "kit")
	args := []string{"kit", "../../samples/roster.csv", world, pictured, "--event", everyScript[2], "-o", kit}
	if said, err := exec.Command("eidolon", args...).CombinedOutput(); err != nil {
		t.Fatalf("kit: %v\n%s", err, said)
	}
	for _, name := range []string{"tents.pdf", "signs.pdf", "sign-in.pdf", "guides.pdf"} {
		files = append(files, filepath.Join(kit, name))
	}
	return files
}

// everythingPDF has every letter of every subset, a picture, a turned inset,
// bookmarks and an attachment.
func everythingPDF(t *testing.T) []byte {
	var photo, out bytes.Buffer
	mustSucceed(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 30, 40)), nil))
	doc := pdf.New(layout.Letter, "Everything")
	doc.OneSided = true
	for i, face := range fonts.Faces {
		page := &layout.Page{Pictures: []layout.Picture{{JPEG: photo.Bytes(), Rect: layout.Rect{Y: 600, W: 30, H: 40}}}}
		for r := ' '; r < 0x2300; r++ {
			if _, _, ok := face.Locate(r); ok {
				n, span := len(page.Texts), layout.Span{Style: layout.Style{Face: face, Size: 9}, Text: string(r)}
				page.Texts = append(page.Texts, layout.Text{Span: span, X: float64(n%40) * 13, Y: float64(n/40+1) * 15})
			}
		}
		turned := layout.Inset{Page: page, X: layout.Letter.W(), Y: layout.Letter.H(), Turn: layout.UpsideDown}
		doc.Add(pdf.Encode(layout.Letter, &layout.Page{Insets: []layout.Inset{turned}}))
		doc.Bookmark(face.Name(), min(i, 1))
	}
	content := pdf.Compress([]byte("name: Zoë\n"))
	doc.Attach(pdf.Attachment{Name: "Zoë.yaml", MediaType: "application/yaml", Content: content})
	mustSucceed(t, doc.Write(&out))
	return out.Bytes()
}

// readStrictly does what "pdfcpu validate -m strict" does.
func readStrictly(t *testing.T, file string) *model.Context {
	data, err := os.ReadFile(file)
	mustSucceed(t, err)
	conf := model.NewStatelessConfiguration()
	conf.ValidationMode = model.ValidationStrict
	doc, err := api.ReadAndValidate(t.Context(), bytes.NewReader(data), conf)
	if err != nil {
		t.Fatalf("%s: %v", filepath.Base(file), err)
	}
	return doc
}

// checkPDFA starts veraPDF once, since that takes seconds.
func checkPDFA(t *testing.T, files []string) {
	exempt := []string{
		"6.6.2.1-1", // there is no XMP: a PDF/A claim would make Acrobat open the file read-only
		"6.2.4.3-4", // there is no output intent for the grey
	}
	exemptInForms := []string{
		"6.3.2-2",            // the field that names the game is hidden
		"6.3.3-1", "6.4.1-3", // the viewer draws what is typed
	}
	var output struct {
		Report struct {
			Jobs []struct {
				ItemDetails      struct{ Name string }
				ValidationResult []struct {
					Details struct {
						PassedRules   int
						RuleSummaries []struct {
							Clause, Description string
							TestNumber          int
						}
					}
				}
			}
		}
	}
	// It exits with 1 if any rule is broken, so only its report is judged.
	verapdf := tool(t, "verapdf", append([]string{"--flavour", "3b", "--format", "json"}, files...)...)
	verapdf.Env = append(os.Environ(), "JAVA_OPTS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC") // quicker for a short run
	report, exit := verapdf.Output()
	if err := json.Unmarshal(report, &output); err != nil || len(output.Report.Jobs) != len(files) {
		t.Fatalf("veraPDF judged %d of %d files: %v, %v", len(output.Report.Jobs), len(files), exit, err)
	}
	for _, job := range output.Report.Jobs {
		name := filepath.Base(job.ItemDetails.Name)
		if len(job.ValidationResult) != 1 || job.ValidationResult[0].Details.PassedRules == 0 {
			t.Fatalf("veraPDF cannot read %s", name)
		}
		for _, rule := range job.ValidationResult[0].Details.RuleSummaries {
			id := fmt.Sprintf("%s-%d", rule.Clause, rule.TestNumber)
			if !slices.Contains(exempt, id) && (!strings.HasPrefix(name, "form") || !slices.Contains(exemptInForms, id)) {
				t.Errorf("%s breaks %s: %s", name, id, rule.Description)
			}
		}
	}
}

// checkFonts wants one font file for each subset tag, and has fontTools read all their tables.
func checkFonts(t *testing.T, files []string) {
	dir, byTag := t.TempDir(), map[string][]byte{}
	args := []string{"-e", "-q", "-d", dir}
	for _, file := range files {
		doc := readStrictly(t, file)
		for _, object := range doc.Table {
			descriptor, _ := object.Object.(types.Dict)
			if descriptor["FontFile2"] == nil {
				continue
			}
			program, _, err := doc.DereferenceStreamDict(descriptor["FontFile2"])
			mustSucceed(t, err)
			mustSucceed(t, program.DecodeWithLimit(64<<20))
			name := *descriptor.NameEntry("FontName")
			tag, _, _ := strings.Cut(name, "+")
			switch earlier := byTag[tag]; {
			case len(tag) != 6 || strings.ToUpper(tag) != tag:
				t.Errorf("%s has no subset tag", name)
			case earlier == nil:
				byTag[tag], args = program.Content, append(args, filepath.Join(dir, name+".ttf"))
				mustSucceed(t, os.WriteFile(args[len(args)-1], program.Content, 0o600))
			case !bytes.Equal(earlier, program.Content):
				t.Errorf("two different fonts have the tag of %s", name)
			}
		}
	}
	if len(byTag) < 30 {
		t.Errorf("found only %d fonts", len(byTag))
	}
	if said, err := tool(t, "ttx", args...).CombinedOutput(); err != nil || len(said) > 0 {
		t.Errorf("fontTools: %v\n%s", err, said)
	}
}

// checkInk wants black on each page, and no cyan, magenta or yellow.
func checkInk(t *testing.T, files []string) {
	args := append([]string{"-q", "-r30", "-dPDFSTOPONERROR", "-o", "-", "-sDEVICE=inkcov"}, files...)
	said, err := tool(t, "gs", args...).CombinedOutput()
	pages := strings.Split(strings.TrimSpace(string(said)), "\n")
	if err != nil || len(pages) < 2*len(files) {
		t.Fatalf("Ghostscript: %v\n%s", err, said)
	}
	for i, page := range pages {
		var c, m, y, k float64
		if _, err := fmt.Sscanf(page, "%f %f %f %f CMYK OK", &c, &m, &y, &k); err != nil || c+m+y > 0 || k == 0 {
			t.Errorf("Ghostscript's line %d: %s", i+1, page)
		}
	}
}

// tool skips the test if a program is missing, except under CI.
func tool(t *testing.T, program string, args ...string) *exec.Cmd {
	t.Helper()
	found, err := has("has:" + program)
	mustSucceed(t, err)
	if !found {
		t.Skipf("needs %s", program)
	}
	return exec.Command(program, args...)
}

func mustSucceed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
