package form_test

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/all"
	"eidolon/internal/format/form"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/rules/rulestest"
)

// formOf is a PDF of one page with these annotations, which are objects 4 and
// up. One that starts with "field" is listed in the form but is on no page, and
// one that starts with "object" is in neither. One that starts with "back" is on
// a second page.
func formOf(objects ...string) []byte {
	var annots, fields, back string
	objects = slices.Clone(objects)
	for i, o := range objects {
		ref := fmt.Sprintf("%d 0 R ", i+4)
		if rest, ok := strings.CutPrefix(o, "object"); ok {
			objects[i] = rest
		} else if rest, ok := strings.CutPrefix(o, "back"); ok {
			objects[i], fields, back = rest, fields+ref, "<</Type/Page/Annots["+ref+"]>>"
		} else if rest, ok := strings.CutPrefix(o, "field"); ok {
			objects[i], fields = rest, fields+ref
		} else {
			annots += ref
			if strings.Contains(o, "/Widget") && !strings.Contains(o, "/Parent") {
				fields += ref
			}
		}
	}
	objects = append([]string{
		"<</Type/Catalog" + catalogRoom + "/Pages 2 0 R/AcroForm<</Fields[" + fields + "]>>>>",
		"<</Type/Pages/Kids[3 0 R" + back + "]>>",
		"<</Type/Page" + pageRoom + resourcesRoom + "/Parent 2 0 R/Annots[" + annots + "]>>",
	}, objects...)
	pdf, table := []byte("%PDF-1.7\n"), ""
	for i, o := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(pdf))
		pdf = fmt.Appendf(pdf, "%d 0 obj\n%s\nendobj\n", i+1, o)
	}
	return fmt.Appendf(pdf, "xref\n0 %d\n0000000000 65535 f \n%strailer\n<</Size %[1]d/Root 1 0 R>>\n"+
		"startxref\n%[3]d\n%%%%EOF\n", len(objects)+1, table, len(pdf))
}

func widget(name, value string) string {
	return fmt.Sprintf("<</Subtype/Widget/T(%s)/V %s>>", name, value)
}

const ghostKey = "<</Subtype/Widget/T(system)/DV(eidolon memories.1.shade=2 notes.1.shade=0 " +
	"notes.2.shade=1 notes.10.shade=3)>>"

// ghostForm has more objects after the key (4) and the Conscience (5).
func ghostForm(objects ...string) []byte {
	back := []string{"back" + widget("haunt.walls", "()")}
	return formOf(slices.Concat([]string{ghostKey, widget("conscience", "(0)")}, objects, back)...)
}

func stream(filters string, data []byte) string {
	return fmt.Sprintf("object<<%s/Length %d>>\nstream\n%s\nendstream", filters, len(data), data)
}

func deflated(data []byte) []byte {
	var out bytes.Buffer
	z, _ := zlib.NewWriterLevel(&out, zlib.BestSpeed)
	_, _ = z.Write(data)
	_ = z.Close()
	return out.Bytes()
}

// formReport is each character in the long form, and then each problem but the
// warning that Conscience 0 brings.
func formReport(data []byte) string {
	result := all.Formats.Read("-", data, options)
	var lines []string
	for _, v := range result.Characters {
		if v.Unreadable {
			continue
		}
		entry := rules.Decode(v, options.Systems, rules.Options{})
		long, _ := json.Marshal(entry.Expanded())
		lines = append(lines, string(long))
		if v.HasErrors {
			lines = append(lines, "held back")
		}
		result.Problems = append(result.Problems, entry.Problems...)
	}
	for _, p := range result.Problems {
		if p.Code != "conscience-zero" {
			lines = append(lines, fmt.Sprintf("%s: %s %s: %s", p.Where, p.Severity, p.Code, p.Message))
		}
	}
	return strings.Join(lines, "\n")
}

var ada = widget("name", "(Ada)")

var soundForms = []struct {
	name string
	pdf  []byte
	want string // among the keys of the long form
}{
	{"PDFDocEncoding", ghostForm(widget("name", `(Zo\353 \(\225\) \240)`)), `"name":"Zoë (Ł) €"`},
	{"UTF-16", ghostForm(widget("name", "<FEFF5C71D83DDC7B0000>")), `"name":"山👻"`},
	{"UTF-16 with its bytes swapped", ghostForm(widget("name", "<FFFE715C>")), `"name":"山"`},
	{"UTF-8", ghostForm(widget("name", "(\uFEFFZoë)")), `"name":"Zoë"`},
	{"UTF-8 with no mark, as a viewer shows it", ghostForm(widget("name", "(Zoë)")), `"name":"ZoÃ«"`},
	{"PDFDocEncoding that is valid as UTF-8", ghostForm(widget("name", `(JOS\311\220S)`)), `"name":"JOSÉ’S"`},
	{"the same with three bytes", ghostForm(widget("name", `(caf\351\203\216 P\323\225)`)), `"name":"café…” PÓŁ"`},
	{"bytes after the end", append(ghostForm(ada), "\r\n--part 2--\n<p>an object</p>"...), `"name":"Ada"`},
	{"line breaks", ghostForm(ada, widget("haunt.roof", `(a\rb\r\nc\n)`)), `"roof":"a\nb\nc"`},
	{"a stream", ghostForm(widget("name", "7 0 R"), stream("/Filter/FlateDecode", deflated([]byte("Ada")))),
		`"name":"Ada"`},
	{"a number, a list and a tick", ghostForm(widget("name", "[(Ada)]"), widget("aether", "12"),
		widget("large_print", "/Yes")), `"large_print":true,"conscience":0,"aether":12`},
	{"no tick", ghostForm(ada, widget("large_print", "/Off")), `"name":"Ada","conscience"`},
	{"on the parent", ghostForm("field<</T(name)/V(Ada)/Kids[7 0 R]>>", "<</Subtype/Widget/Parent 6 0 R>>"),
		`"name":"Ada"`},
	{"on one widget", ghostForm("field<</T(name)/Kids[7 0 R 8 0 R]>>", "<</Subtype/Widget/Parent 6 0 R>>",
		"<</Subtype/Widget/Parent 6 0 R/V(Ada)>>"), `"name":"Ada"`},
	{"on no page", ghostForm("field<</T(name)/V(Ada)>>"), `"name":"Ada"`},
	{"a stale copy in the list", ghostForm(ada, "field<</T(name)/V(Old)>>"), `"name":"Ada"`},
	{"renamed by qpdf", ghostForm(ada, widget("name+1", "(Ada)")), `"name":"Ada"`},
	{"a tree of names", ghostForm(ada, "field<</T(haunt)/Kids[8 0 R]>>",
		"<</Subtype/Widget/Parent 7 0 R/T(door)/V(Oak)>>"), `"haunt":{"door":"Oak"}`},
	{"a tree that loops", ghostForm(ada, "field<</T(x)/Kids[7 0 R]/Parent 7 0 R>>"), `"name":"Ada"`},
	{
		"lines take their row's Shade, or their own, in the order of their numbers",
		ghostForm(ada, widget("notes.10.text", "(c)"), widget("notes.10.shade", "()"), widget("notes.1.text", "( )"),
			widget("notes.1.shade", "()"),
			widget("notes.2.text", "(b)"), widget("notes.2.shade", "(7)"), widget("notes.30.text", "(d)")),
		`"notes":[{"text":"b","shade":7},{"text":"c","shade":3},{"text":"d"}]`,
	},
	{
		"entries on one line",
		ghostForm(ada, widget("interactions.1.name", "(Frost (+1))"), widget("interactions.1.bonus", "()"),
			widget("interactions.2.name", "(Damp)"), widget("interactions.2.bonus", "(2)")),
		`"interactions":[{"name":"Frost","bonus":1},{"name":"Damp","bonus":2}]`,
	},
	{
		"a whole list in one field",
		ghostForm(ada, widget("forgotten", `(the sea (Joy) 3\r\rthe mill (Fear) 1)`), widget("chronicle", `(a; b\r\nc)`)),
		`"forgotten":[{"text":"the sea","resonance":"Joy","rating":3},{"text":"the mill","resonance":"Fear","rating":1}],` +
			`"chronicle":["a; b","c"]`,
	},
	{
		"only the filled copy",
		formOf(ghostKey, widget("name", "()"), widget("copy2.system", "(eidolon)"), widget("copy2.name", "(Ada)"),
			"back"+widget("copy2.conscience", "(0)")),
		`"name":"Ada"`,
	},
}

func TestFormValues(t *testing.T) {
	for _, c := range soundForms {
		if got := formReport(c.pdf); !strings.Contains(got, c.want) || strings.Contains(got, "\n") {
			t.Errorf("%s: got %s, want one sound ghost with %s", c.name, got, c.want)
		}
	}
}

func TestMemoryOnOneLineOfAForm(t *testing.T) {
	for _, c := range []struct{ text, rating, hear, want string }{
		{"sea (Joy) 3", "", "", `{"text":"sea","resonance":"Joy","rating":3,"shade":2}`},
		{"sea (Joy) 3; sight 1; Shade 5", "", "2",
			`{"text":"sea","resonance":"Joy","rating":3,"shade":5,"senses":{"sight":1,"hear":2}}`},
		{"sea (Joy) 3; hear 1", "", "2", "error duplicate-key"},
		{"sea (Joy) 3; wet", "", "", `field memories.1.text "Memory 1 at Shade 2, Text": error bad-value`},
		{"sea (Joy) 3", "4", "", `"text":"sea (Joy) 3"`},
		{"sea", "", "", `field memories.1.rating "Memory 1 at Shade 2, Rating": error missing`},
	} {
		fields := []string{ada}
		for key, value := range map[string]string{"text": c.text, "resonance": "", "rating": c.rating, "shade": "",
			"senses.sight": "", "senses.hear": c.hear} {
			fields = append(fields, widget("memories.1."+key, "("+value+")"))
		}
		if got := formReport(ghostForm(fields...)); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.text, got, c.want)
		}
	}
}

// titled makes object 4 the file's properties.
func titled(pdf []byte) []byte {
	return bytes.Replace(pdf, []byte("/Root"), []byte("/Info 4 0 R/Root"), 1)
}

const freeText = "<</Subtype/FreeText/Contents(Ada)>>"

var fillSignText = stream("", []byte("/ADBE_FillSign BMC q /Fm0 Do Q EMC"))

// fillSigned marks a file as Acrobat does, and makes an object its first page's content.
func fillSigned(pdf []byte, content int) []byte {
	pdf = bytes.Replace(pdf, []byte(catalogRoom), []byte("/ADBE_FillSignInfo<<>>"), 1)
	return bytes.Replace(pdf, []byte(pageRoom), fmt.Appendf(nil, "/Contents %d 0 R", content), 1)
}

// Entries that tests replace with others of the same length.
const catalogRoom, pageRoom = "/PageLayout/SinglePage", "/UserUnit 1.000"

const resourcesRoom = "/Resources<</ProcSet[/PDF/Text   ]>>"

var faultyForms = []struct {
	name string
	pdf  []byte
	want string
}{
	{"a bad value", ghostForm(ada, widget("notes.10.text", "(a)"), widget("notes.10.shade", "(11)")),
		`page 1, field notes.10.shade "Note 10 at Shade 3, Shade": error out-of-range`},
	{"a missing value", ghostForm(widget("name", "()")), `page 1, field name "Name": error missing`},
	{"only a line's Shade", ghostForm(ada, widget("notes.2.text", "()"), widget("notes.2.shade", "(4)")),
		`field notes.2.text "Note 2 at Shade 1, Text": error missing`},
	{"two sides that differ", ghostForm(ada, widget("name", "(Eve)")),
		`error duplicate-key: this field has two values, "Ada" and "Eve"`},
	{"an added field", ghostForm(ada, widget("Text1", "(hello)")),
		"held back\n" + `page 1, field "Text1": error unknown-key`},
	{"a copy with no front", ghostForm(ada, widget("copy2.name", "(Eve)")),
		"}\npage 1: error missing: a page of this form is missing"},
	{"no back", formOf(ghostKey, ada, widget("conscience", "(0)")),
		"page 1: error missing: a page of this form is missing"},
	{"no front", formOf(ada, widget("notes.30.text", "()")), "error missing: a page of this form is missing"},
	{"text added beside the fields", ghostForm(ada, freeText), "held back\npage 1: error comment"},
	{"a sticky note", ghostForm(ada, "<</Subtype/Text/Contents(Thanks!)>>"), "}\npage 1: warning comment"},
	{"a shape", ghostForm(ada, "<</Subtype/Circle>>"), "}\npage 1: warning comment"},
	{"Fill & Sign", fillSigned(ghostForm(ada, fillSignText), 7), "held back\npage 1: error comment"},
	{"Fill & Sign with only its object marked", bytes.Replace(
		ghostForm(ada, stream("", []byte("q /Fm0 Do Q")), stream("/ADBE_FillSign<<>>", []byte("BT ET"))),
		[]byte(pageRoom+resourcesRoom), []byte("/Contents 7 0 R/Resources<</XObject<</Fm0 8 0 R>>>>"), 1,
	), "held back\npage 1: error comment"},
	{"only Fill & Sign", fillSigned(formOf(ghostKey, widget("name", "()"), fillSignText), 6), "added as comments"},
	{"Fill & Sign, deleted again", fillSigned(ghostForm(ada), 0), "}\npage 1: warning comment"},
	{"cut off at the start of a later save", append(ghostForm(ada), "6 0"...), "cut off"},
	{"only comments", formOf(ghostKey, widget("name", "()"), freeText), "added as comments"},
	{"empty", formOf(ghostKey, widget("name", "( )")), "missing: this form is empty"},
	{"flattened", formOf(ghostKey), "has been flattened"},
	{"flattened, with only its title left", titled(formOf("object<</Title(Eidolon character form)>>")),
		"has been flattened"},
	{"with no key", titled(formOf("object<</Title(Eidolon character form)>>", ada)), "lost the hidden field"},
	{"joined", ghostForm(ada, ghostKey), "several forms joined"},
	{"another's form", formOf(ada), "is not one of our forms"},
	{"no fields", formOf(), "has no fields"},
	{"cut off in a later save", append(ghostForm(ada), "6 0 obj\n<</T"...), "cut off"},
	{"a damaged answer", bytes.Replace(ghostForm(ada, widget("player", "(Robin)")), []byte("(Robin)"), []byte("(Robin "),
		1), "is damaged"},
	{"no pages", []byte("%PDF-1.7\n%%EOF\n"), "is damaged"},
}

func TestFormProblems(t *testing.T) {
	for _, c := range faultyForms {
		if got := formReport(c.pdf); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestFormLimits(t *testing.T) {
	half := deflated(make([]byte, format.MaxFile/2+1))
	twice := stream("/Filter[/FlateDecode/FlateDecode]", deflated(half))
	for name, pdf := range map[string][]byte{
		"packed":       ghostForm(ada, stream("", make([]byte, format.MaxFile))),
		"unpacked":     ghostForm(ada, stream("/Filter/FlateDecode", half), stream("/Filter/FlateDecode", half)),
		"packed twice": ghostForm(ada, twice, twice),
		"objects":      []byte("%PDF-1.7\n" + strings.Repeat("1 0 obj\n", 200_000) + "%%EOF"),
		"values":       ghostForm(ada, "object["+strings.Repeat("/a", 3_000_000)+"]"),
	} {
		if got := formReport(pdf); !strings.HasPrefix(got, ": error too-large") {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestWorkIsKnownInAnyPDF(t *testing.T) {
	for name, c := range map[string]struct {
		pdf  []byte
		want bool
	}{
		"ours":                 {ghostForm(), true},
		"ours, empty":          {formOf(ghostKey, widget("name", "()")), false},
		"ours, in comments":    {formOf(ghostKey, widget("name", "()"), freeText), true},
		"ours, cut off":        {ghostForm()[:300], true},
		"another's":            {formOf(ada), true},
		"another's, as new":    {formOf("<</Subtype/Widget/T(a)/V(b)/DV(b)>>", widget("tick", "/Off")), false},
		"no fields":            {formOf("<</Subtype/Link>>"), false},
		"highlighted":          {formOf("<</Subtype/Highlight>>"), true},
		"highlighted, cut off": {formOf("<</Subtype/Highlight>>")[:300], true},
		"Fill & Sign":          {fillSigned(formOf(fillSignText), 4), true},
	} {
		if why := form.WorkIn(c.pdf, options.Systems); (why != "") != c.want {
			t.Errorf("%s: %q", name, why)
		}
	}
}

// FuzzForm takes its text as a whole file, and as one more object of a form.
func FuzzForm(f *testing.F) {
	for _, c := range slices.Concat(soundForms, faultyForms) {
		f.Add(string(c.pdf))
	}
	f.Add(widget("memories.1.senses.sight", "(1)"))
	f.Add(widget("memories.1", "(the ferry (Joy) 2)"))
	f.Add(widget("haunt", "7 0 R"))
	f.Fuzz(func(t *testing.T, text string) {
		for _, data := range [][]byte{[]byte(text), ghostForm(ada, text)} {
			rulestest.PrintsOrSaysWhy(t, "a.pdf", data, options)
		}
	})
}

func BenchmarkForm(b *testing.B) {
	data, err := os.ReadFile("../../../cmd/eidolon/testdata/first-release.pdf")
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if result := all.Formats.Read("a.pdf", data, options); len(result.Characters) != 1 {
			b.Fatal(result.Problems)
		}
	}
}

var options = format.Options{Systems: games.Systems()}
