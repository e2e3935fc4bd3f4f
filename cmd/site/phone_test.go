package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"eidolon/internal/editor/browsertest"
	"eidolon/internal/portrait/portraittest"
)

func newPhone(t *testing.T) visitor {
	v := newVisitor(t)
	v.Do(chromedp.EmulateViewport(390, 800, chromedp.EmulateTouch))
	return v
}

func TestALinkGoesFromPhoneToPhone(t *testing.T) {
	v := newPhone(t)
	// Like Safari's, this share sheet opens only during a tap.
	v.onEachLoad(`navigator.share = async ({url}) => {
		if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
		window.sent = url;
	}`)
	v.Load().Sample("eidolon")
	v.run(`document.getElementById("share").click()`) // no finger came down first, so the link is late
	v.Click("#send")
	v.See("dialog [role=status]", "The link is sent")
	v.Click("dialog .title .tool")
	v.run(`window.sent = ""`)
	v.Click("#share")
	v.See("#toast", "The link is sent")
	v.SeeNo("dialog")
	sent := browsertest.Evaluate[string](v.Tab, "sent")
	if !strings.HasPrefix(sent, v.Address+"#character=1.") {
		t.Fatalf("the link is %s", sent)
	}

	friend := newPhone(t)
	friend.Address = sent
	friend.Load().See("#reading h2", "Maud Ferrier")
	friend.Wait(`reading.checkVisibility() && location.hash === ""`)
	friend.Reload().HasDrafts(1)
	friend.SameAs(friend.Download("#pdf", "maud-ferrier.pdf"), "render", sent)
	friend.GoTo(sent[len(v.Address) : len(sent)/2])
	friend.See("dialog .error", "cut short")
}

func TestABigPhotoLeavesThePageInUse(t *testing.T) {
	v := newPhone(t)
	v.Load().Sample("eidolon")
	// The photo must have a worker of its own, which is held back, as if it were slow.
	v.run(`const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			if (message.request?.name !== "portrait") post.call(this, message);
			else if (this !== workers[0]) window.release = () => post.call(this, message);
		}`)
	v.Save("photo.jpg", string(portraittest.JPEG(portraittest.Face(3000, 4000, 1))))
	v.Pick("photo.jpg")
	v.whileBusy(`window.release && document.querySelector("#toast progress")`)
	v.run(`document.getElementById("field-name").focus()`)
	v.Press("Quill")
	v.whileBusy(`pages.textContent.includes("Quill")`)
	v.run("release()")
	v.Wait(`document.querySelector("#field-portrait img") && document.querySelector("#pages image")`)
	v.See("#pages", "Quill")
}
