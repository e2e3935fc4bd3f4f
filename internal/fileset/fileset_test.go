package fileset

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

// contents has the text of each file and folder in the working folder.
func contents(t *testing.T) map[string]string {
	found := map[string]string{}
	must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path)
		found[filepath.ToSlash(path)] = string(data)
		return err
	}))
	delete(found, ".")
	return found
}

// fourFiles is a set that replaces a, c and d, and adds x/y/b. Committing it takes six renames.
func fourFiles(t *testing.T) *Set {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a", "c", "d"} {
		must(t, os.WriteFile(name, []byte("old "+name), 0o666))
	}
	set := new(Set)
	must(t, set.MkdirAll("x/y"))
	for _, name := range []string{"a", "x/y/b", "c", "d"} {
		old, _ := os.Stat(name)
		must(t, set.Write(name, old, writeNew))
	}
	return set
}

func failRenames(t *testing.T, fails func(n int) bool) {
	n := 0
	rename = func(from, to string) error {
		n++
		if fails(n) {
			return fs.ErrPermission
		}
		return os.Rename(from, to)
	}
	t.Cleanup(func() { rename = os.Rename })
}

func TestAnyFailedRenameLeavesTheEarlierFiles(t *testing.T) {
	for failing := 1; failing <= 7; failing++ {
		set := fourFiles(t)
		failRenames(t, func(n int) bool { return n == failing })
		err := set.Commit()
		set.Discard()
		want := map[string]string{"a": "old a", "c": "old c", "d": "old d"}
		if failing == 7 {
			want = map[string]string{"a": "new", "c": "new", "d": "new", "x": "", "x/y": "", "x/y/b": "new"}
		}
		if got := contents(t); !maps.Equal(got, want) || (err == nil) != (failing == 7) {
			t.Errorf("rename %d fails: got %v, %v", failing, got, err)
		}
	}
}

func TestAFileThatCannotBePutBackIsKept(t *testing.T) {
	set := fourFiles(t)
	failRenames(t, func(n int) bool { return n > 2 })
	var failed *CommitError
	if err := set.Commit(); !errors.As(err, &failed) || len(failed.Unrestored) != 1 {
		t.Fatal(err)
	}
	set.Discard()
	if got := contents(t)[failed.Unrestored[0][1]]; got != "old a" {
		t.Errorf("the earlier file holds %q", got)
	}
}

// A cloudFile is a file as Go describes a reparse point on Windows.
type cloudFile struct{ fs.FileInfo }

func (f cloudFile) Mode() fs.FileMode { return f.FileInfo.Mode() | fs.ModeIrregular }

func TestACloudFileIsReplacedWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a", []byte("old and longer"), 0o666))
	old, err := os.Stat("a")
	must(t, err)
	set := new(Set)
	must(t, set.Write("a", cloudFile{old}, writeNew))
	before := contents(t)["a"]
	must(t, set.Commit())
	if after := contents(t)["a"]; before != "old and longer" || after != "new" {
		t.Errorf("it holds %q before the commit and %q after", before, after)
	}
}
