package editor

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"strings"
	"testing"

	"eidolon/internal/format/link"
	"eidolon/internal/portrait/portraittest"
	"eidolon/samples"
)

func ghostNaming(picture string) string {
	return string(samples.Read("ghost.yaml")) + "\nportrait: " + picture + "\n"
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	must(t, err)
	return string(data)
}

func TestAnUploadedPortraitIsPreparedOnce(t *testing.T) {
	photo := string(portraittest.PNG(portraittest.Face(600, 900, 1)))
	uri := string(decoded[preparedPicture](t, upload("portrait", "image.png", photo)).URI)
	got := decoded[opened](t, upload("open", "m.yaml", ghostNaming(`faces\Maud.PNG`), "maud.png", photo, "x.jpg", ""))
	if len(got.Rows) != 1 || got.Rows[0].Draft["portrait"] != uri || len(got.Rows[0].Problems) > 0 {
		t.Fatalf("opened %.300v", got)
	}
	if len(got.Notes) != 1 || !strings.Contains(got.Notes[0], "x.jpg") {
		t.Errorf("the notes are %q", got.Notes)
	}
	body := asJSON(t, got.Rows[0].Draft)
	if pages := decoded[previewed](t, post("preview", body)).Pages; !strings.Contains(pages[0], uri) {
		t.Error("the preview has no portrait")
	}
	cast := asJSON(t, []member{got.Rows[0].member})
	for _, file := range []reply{
		post("pdf", body), post("yaml", body), post("roster?format=csv", cast),
	} {
		must(t, file.err)
		again := decoded[opened](t, upload("open", file.FileName, string(file.Data)))
		if again.Rows[0].Draft["portrait"] != uri {
			t.Errorf("the portrait does not come back from %s", file.FileName)
		}
	}
}

func TestAPortraitThatIsNotThere(t *testing.T) {
	const heic = "\x00\x00\x00\x18ftypheic"
	if err := upload("portrait", "a.heic", heic).err; err == nil || !strings.Contains(err.Error(), "HEIC") {
		t.Errorf("the refusal is %v", err)
	}
	row := decoded[opened](t, upload("open", "m.yaml", ghostNaming("a.heic"), "a.heic", heic)).Rows[0]
	if len(row.Problems) != 1 || !strings.Contains(row.Problems[0].Message, "HEIC") {
		t.Errorf("the problems are %v", row.Problems)
	}
	body := asJSON(t, row.Draft)
	problems := decoded[previewed](t, post("preview", body)).Problems
	if len(problems) != 1 || problems[0].Code != "portrait" {
		t.Errorf("the preview's problems are %v", problems)
	}
	if !bytes.Contains(post("yaml", body).Data, []byte("portrait: a.heic")) {
		t.Error("the download has lost the name")
	}
}

func TestAPastedPortraitReachesNoDownloadOrLink(t *testing.T) {
	d := decoded[opened](t, post("sample?file=ghost.yaml", "")).Rows[0].Draft
	photo := portraittest.JPEG(portraittest.Face(270, 360, 0))
	d["portrait"] = "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(photo)
	if file := post("yaml", asJSON(t, d)); !bytes.Contains(file.Data, []byte(portraittest.Prepared(0))) {
		t.Error("the download does not have the prepared picture")
	}
	made := decoded[shared](t, post("link", asJSON(t, d)))
	unpacked, mistake := link.Unpack(made.Fragment)
	if mistake != nil || bytes.Contains(unpacked.YAML, []byte("portrait")) || !strings.Contains(made.Note, "portrait") {
		t.Errorf("%v: the link holds %.80s, and says %q", mistake, unpacked.YAML, made.Note)
	}
}
