package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"net/url"
	"slices"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/rules"
	"eidolon/samples"
)

const site = "https://example.org/sheets/"

func wrapped(text string, width int, lineEnd string) string {
	return string(bytes.Join(slices.Collect(slices.Chunk([]byte(text), width)), []byte(lineEnd)))
}

func TestAFragmentIsPlainDeflateAndBase64(t *testing.T) {
	yaml := samples.Read("ghost.yaml")
	digits, ok := strings.CutPrefix(Fragment(yaml), "#character=1.")
	packed, err := base64.RawURLEncoding.Strict().DecodeString(digits)
	if !ok || err != nil {
		t.Fatal(ok, err)
	}
	var back bytes.Buffer
	if _, err := back.ReadFrom(flate.NewReader(bytes.NewReader(packed))); err != nil || back.String() != string(yaml) {
		t.Errorf("%v: %q", err, &back)
	}
}

func TestLinksAreTakenAsPasted(t *testing.T) {
	for _, name := range samples.Names() {
		yaml := samples.Read(name)
		fragment := Fragment(yaml)
		whole := site + fragment
		redirect := func(to string) string { return "https://mail.example.com/?url=" + url.QueryEscape(to) + "&data=05%7C" }
		pasted := []string{
			whole, fragment, fragment[1:], " \n" + whole + "\r\n", "<" + whole + ">", `"` + whole + `"`, "“" + whole + "”",
			whole + ".", "(" + whole + ").", whole + "==", whole + "%3D", "_" + whole + "_", "\uFEFF" + whole,
			site + strings.Replace(fragment, "#character=", "%23character%3d", 1), site + "?utm=100%" + fragment,
			redirect(whole), redirect(redirect(whole)),
			"https://filter.example.com/v3/__" + site + "*" + fragment[1:] + "__;Iw!!",
			whole + " <" + redirect(whole) + ">", "[" + whole + "](" + whole + ")", strings.ReplaceAll(whole, "_", `\_`),
			wrapped(whole, 30, "\u200B"),
		}
		for width := 28; width < 80; width++ {
			pasted = append(pasted, wrapped(whole, width, "\r\n"), wrapped(whole, width, " "), wrapped(whole, width, "\n> "))
		}
		for _, text := range pasted {
			if got, mistake := Unpack(text); mistake != nil || !bytes.Equal(got.YAML, yaml) || got.OtherWords {
				t.Fatalf("%s: %v, other words %t, from %q", name, mistake, got.OtherWords, text)
			}
		}
		for _, text := range []string{"Mine: " + whole, whole + "\nsee you there"} {
			if got, mistake := Unpack(text); mistake != nil || !bytes.Equal(got.YAML, yaml) || !got.OtherWords {
				t.Errorf("%s: %v, other words %t, from %q", name, mistake, got.OtherWords, text)
			}
		}
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	for _, name := range samples.Names() {
		whole := site + Fragment(samples.Read(name))
		for end := len("https://"); end < len(whole); end++ {
			for _, after := range []string{"", "…", " see you there"} {
				_, mistake := Unpack(whole[:end] + after)
				if mistake == nil || !strings.Contains(mistake.Message, "cut short") {
					t.Fatalf("%s, cut at %d of %d before %q: %v", name, end, len(whole), after, mistake)
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	ann := Fragment([]byte("name: Ann\n"))
	for text, want := range map[string]string{
		strings.Replace(ann, "=1.", "=2.", 1):       "later release",
		strings.Replace(ann, "=1.", "=10.", 1):      "later release",
		"#char":                                     "cut short",
		ann + "more":                                "cut short",
		ann + " " + Fragment([]byte("name: Bo\n")):  "more than one",
		Fragment(make([]byte, format.MaxYAML+1)):    "over 4 MiB",
		Fragment(make([]byte, 16*format.MaxYAML+1)): "over 4 MiB",
		"to follow":                                 "not a character's link",
	} {
		got, mistake := Unpack(text)
		if mistake == nil || !strings.Contains(mistake.Message, want) || len(got.YAML) > format.MaxYAML+1 {
			t.Errorf("%.60s: %v after %d bytes, want %q", text, mistake, len(got.YAML), want)
		}
	}
}

func TestOnlyATextThatStartsWithALinkIsOne(t *testing.T) {
	whole := site + Fragment([]byte("name: Ann\n"))
	for text, want := range map[string]bool{
		whole: true, "\n<" + whole + ">": true, site: true,
		"# " + whole + "\nname: Ann": false, "concept: " + whole: false, `{"concept":"` + whole + `"}`: false,
		"#c\nname: Ann": false, "#character\nname: Ann": false, "Character link\n" + whole: false, "": false,
	} {
		if got := Format.Matches("-", []byte(text), format.Options{}); got != want {
			t.Errorf("%q: %t", text, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(site + Fragment([]byte("name: Ann\n")))
	f.Fuzz(func(t *testing.T, text string) {
		v, problems := new(Reader).Read(text, rules.Place{File: "link"})
		if v.Unreadable && !problems.Failed() {
			t.Error("an unreadable link has no error")
		}
	})
}
