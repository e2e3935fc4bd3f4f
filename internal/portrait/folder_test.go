package portrait_test

import (
	"encoding/base64"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"eidolon/internal/portrait"
	"eidolon/internal/portrait/portraittest"
	"eidolon/rules"
)

func TestAFolderGivesItsOwnFilesOnly(t *testing.T) {
	top := t.TempDir()
	dir, face := filepath.Join(top, "own"), portraittest.Prepared(0)
	if err := os.MkdirAll(filepath.Join(dir, "faces"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"other.jpg", "own/a  b.jpg", "own/faces/Maud.JPG", "own/Zoe\u0308 9\u202FAM.png"} {
		if err := os.WriteFile(filepath.Join(top, name), face.JPEG(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const outside = "own folder"
	wants := map[string]string{
		"a  b.jpg": "", "./faces/Maud.JPG": "", `faces\Maud.JPG`: "", "faces/../a  b.jpg": "",
		"FACES/maud.jpg": "", "Zoë 9 AM.png": "", "“a  b.jpg”": "", "file:///a.jpg": outside, "~/a.jpg": outside,
		"../other.jpg": outside, `..\other.jpg`: outside, "faces/../../other.jpg": outside, `C:\other.jpg`: outside,
		filepath.Join(top, "other.jpg"): outside, `\\host\share\a.jpg`: outside,
		"faces": "not an ordinary file", "faces/maud.png": "did you mean faces/Maud.JPG?", "tall, pale": "cannot be found",
		"https://example.org/a.jpg": "nothing is ever fetched", "data:image/png;base64,*": "damaged or cut short",
	}
	// Not every system has these.
	if os.Symlink("../other.jpg", filepath.Join(dir, "out.jpg")) == nil {
		if target, _ := os.Readlink(filepath.Join(dir, "out.jpg")); target != "" {
			wants["out.jpg"] = outside
		}
	}
	if exec.Command("mkfifo", filepath.Join(dir, "pipe.jpg")).Run() == nil {
		wants["pipe.jpg"] = "not an ordinary file"
	}
	folder := portrait.NewFolder(portrait.Dir(dir, func(fs.FileInfo) {}))
	for name, want := range wants {
		picture, mistake := folder.Prepare(name)
		if want == "" && picture != face ||
			want != "" && (picture != "" || !strings.Contains(mistake.Message+mistake.Hint, want)) {
			t.Errorf("%s gives %v, want %q", name, mistake, want)
		}
	}
}

func TestAFileIsPreparedOnce(t *testing.T) {
	var reads atomic.Int64
	folder := portrait.NewFolder(func(string) ([]byte, *rules.Mistake) {
		reads.Add(1)
		return portraittest.PNG(portraittest.Face(30, 40, 0)), nil
	})
	var group sync.WaitGroup
	for _, name := range []string{"f/a.png", `f\a.png`, "./f/a.png", "f/a.png"} {
		group.Go(func() {
			if picture, _ := folder.Prepare(name); !picture.Ready() {
				t.Errorf("%s is not ready", name)
			}
		})
	}
	group.Wait()
	if reads.Load() != 1 {
		t.Errorf("the file was read %d times", reads.Load())
	}
}

func TestDataURIsAsTheyAreWritten(t *testing.T) {
	want := portraittest.Prepared(0)
	digits := base64.StdEncoding.EncodeToString(want.JPEG())
	for _, uri := range []string{
		"DATA:image/png;name=a.png;BASE64," + digits,
		"data:;base64," + digits[:76] + "\n  " + strings.TrimRight(digits[76:], "="),
		"data:image/jpeg;base64," + strings.ReplaceAll(digits, "+", "%2B"),
	} {
		if got, mistake := (*portrait.Folder)(nil).Prepare(uri); got != want {
			t.Errorf("%.40s gives %v", uri, mistake)
		}
	}
}
