package editor

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"eidolon/samples"
)

func openLinkReply(text string) reply { return post("open-link", `{"link": `+strconv.Quote(text)+`}`) }

func TestADraftComesBackFromItsLinkAndItsSheet(t *testing.T) {
	for _, name := range samples.Names() {
		body, err := JSON(decoded[opened](t, post("sample?file="+name, "")).Rows[0].Draft)
		must(t, err)
		// Like the download, they spell out every Shade.
		want := decoded[opened](t, upload("open", name, string(post("yaml", string(body.Data)).Data))).Rows[0].Draft
		fragment := decoded[shared](t, post("link", string(body.Data))).Fragment
		sheet := post("pdf", string(body.Data))
		must(t, sheet.err)
		for from, r := range map[string]reply{
			"link":  openLinkReply("Mine: https://example.org/" + fragment),
			"sheet": upload("open", "sheet.pdf", string(sheet.Data)),
		} {
			if rows := decoded[opened](t, r).Rows; len(rows) != 1 || !reflect.DeepEqual(rows[0].Draft, want) {
				t.Errorf("%s from its %s: %v", name, from, rows)
			}
		}
		if err := openLinkReply(fragment[:len(fragment)-1]).err; err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%s cut short: %v", name, err)
		}
	}
}

func TestAHalfFinishedDraftHasALink(t *testing.T) {
	fragment := decoded[shared](t, post("link", `{"system": "eidolon", "name": "Maud", "conscience": "lots"}`)).Fragment
	if d := decoded[opened](t, openLinkReply(fragment)).Rows[0].Draft; d["name"] != "Maud" || d["conscience"] != "lots" {
		t.Error(d)
	}
}
