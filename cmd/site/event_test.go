package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// signUps is a form's export of 48 players, at six tables in each of two slots.
func signUps() string {
	first := strings.Fields("Robin Dev Asha Łucja Tomás Mei Noor Ingrid Kwame Sasha Oisín Farah")
	last := strings.Fields("Okafor Lindqvist Nguyễn Baptiste")
	gms := strings.Fields("Imogen Yusuf Greta Callum Priya Wren")
	text := "Timestamp,Email Address,Your name,Which session?,Which game?,Where we put you,Who runs it,Access needs\n"
	for i := range 48 {
		table := i / 2 % 6
		text += fmt.Sprintf("2027/01/%02d 9:00,p%d@example.org,%s %s,%s,%s,%d,%s,Confidential %d\n",
			i%28+1, i, first[i%12], last[i/12], []string{"Sat 9am", "Sat 2pm"}[i%2],
			[]string{"Eidolon", "Trials", "Ephemera"}[table%3], table+1, gms[table], i)
	}
	return text
}

func TestFromSignUpsToAKit(t *testing.T) {
	pdftotext := need(t, "pdftotext")
	v := newVisitor(t)
	v.Load().Drop("sign-ups.csv", signUps())
	v.See("#columns", "8 not read")
	v.MapColumns("Your name", "Player", "Which session?", "Slot", "Which game?", "System",
		"Where we put you", "Table", "Who runs it", "GM")
	v.See("#summary", "48 open seats")
	v.Click("#fill-all")
	v.See("#toast", "Invented 48 characters")
	v.Reload().See("#summary", "48 of 48 characters are ready to print")
	v.Wait(`!/example\.org|Confidential/.test(document.body.textContent)`)
	v.Click("#list [name=event]")
	v.Press("Gloomcon")
	data := v.Download("#kit", "sign-ups-kit.zip")
	v.Click("#roster")
	if mended := v.Download("dialog .main", "sign-ups-mended.csv"); bytes.Contains(mended, []byte("example.org")) {
		t.Error("the mended roster has a private column")
	}
	v.command("kit", "sign-ups-mended.csv", "--event", "Gloomcon", "--strict", "-o", "kit")

	kit, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	for name, says := range map[string]string{
		"pack.pdf": "Farah Baptiste", "tents.pdf": "Farah Baptiste", "sign-in.pdf": "Farah Baptiste",
		"signs.pdf": "Wren", "guides.pdf": "Ephemera", "print-order.txt": "48 name tents",
	} {
		path := filepath.Join(v.Dir, "kit", name)
		got, err := fs.ReadFile(kit, name)
		must(t, err)
		text, err := os.ReadFile(path)
		must(t, err)
		if !bytes.Equal(got, text) {
			t.Errorf("the zip's %s is not the command's", name)
		}
		if filepath.Ext(name) == ".pdf" {
			text, err = exec.Command(pdftotext, path, "-").Output()
			must(t, err)
		}
		has := func(words string) bool { return bytes.Contains(text, []byte(words)) }
		if !has(says) || has("example.org") || has("Confidential") {
			t.Errorf("%s lacks %q, or has a private column", name, says)
		}
	}
}

func TestAKitShowsProgressAndStops(t *testing.T) {
	v := newVisitor(t)
	v.Load().Drop("con.csv", "Table,GM\n"+strings.Repeat("1,Imogen\n2,Noor\n", 50))
	v.stopAtFirstProgress()
	v.Click("#kit")
	v.See("#toast", "The kit was stopped")
	if _, err := os.Stat(filepath.Join(v.Dir, "con-kit.zip")); err == nil {
		t.Error("the stopped kit was downloaded")
	}
	v.Download("#kit", "con-kit.zip")
}
