package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"math"
	"net"
	"os"
	"path/filepath"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/htmlindex"

	"eidolon/internal/editor"
	"eidolon/internal/editor/server"
	"eidolon/internal/format/all"
	"eidolon/internal/format/workbook"
	"eidolon/internal/process"
)

// usualPort stays the same because a browser keeps drafts by address.
const usualPort = 7313

type serve struct {
	job
	port   int
	noOpen bool
}

func serveCommand() *cobra.Command {
	s := new(serve)
	cmd := &cobra.Command{
		Use:   "serve [FILE]",
		Short: "Make a character in your browser, with the sheet beside the form",
		Long: `Opens a page on which to make a character and download its PDF. With FILE, the
page shows that file, and again whenever it is saved. Only this computer can
reach the page, and no file is ever written. Ctrl-C stops it.`,
		Example: `  eidolon serve
  eidolon serve maud.yaml --paper a4`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			return oneFile(cmd, args)
		},
		RunE: s.runE(s.run),
	}
	cmd.Flags().IntVar(&s.port, "port", usualPort, "the port's `NUMBER`; 0 picks a free one")
	cmd.Flags().BoolVar(&s.noOpen, "no-open", false, "print the address, but open no browser")
	s.quietFlag(cmd)
	s.checkFlags(cmd)
	s.printFlags(cmd)
	return cmd
}

func (s *serve) run(cmd *cobra.Command, args []string) (err error) {
	choices := editor.Choices{
		Paper: s.printing.Paper.Name, Event: s.printing.Event, LargePrint: s.printing.LargePrint,
		Strict: s.checks.Strict, HouseRules: s.checks.HouseRules,
	}
	config := server.Config{
		Editor: &editor.Editor{
			Fonts: s.checks.Fonts, Formats: all.Formats, WriteWorkbook: workbook.Write, Encoding: htmlindex.Get,
			ZipKit: editor.ZipKit, Choices: choices,
		},
		Encoding: s.encoding, Key: rand.Text(), Ticket: rand.Text(),
	}
	if len(args) > 0 {
		config.File, err = followable(args[0])
		if err != nil {
			return err
		}
	}
	listener, err := s.listen(cmd.Flags().Changed("port"))
	if err != nil {
		return err
	}
	ctx, stop := process.CatchInterrupt(cmd.Context())
	defer stop()
	address := func(key string) string {
		if config.File == "" {
			return "http://" + listener.Addr().String() + "/"
		}
		return "http://" + listener.Addr().String() + "/#key=" + key
	}
	fmt.Println("The editor is at", address(config.Key))
	if len(args) > 0 {
		s.say("It shows %s again whenever that is saved, and never changes it.", args[0])
	}
	s.say("Keep this window open while you work; Ctrl-C stops it.")
	if !s.noOpen {
		go openBrowser(address(config.Ticket))
	}
	return server.Serve(ctx, listener, config)
}

// followable is the full path of a file that can be read again and again.
func followable(path string) (string, error) {
	if isLink(path) {
		return "", failure{"cannot follow a link: it is not a file", `"eidolon convert LINK -o ." makes a file of it`}
	}
	info, err := os.Stat(path)
	if path == standardStream || err == nil && !info.Mode().IsRegular() {
		return "", failure{
			fmt.Sprintf("cannot follow %s: it is not a file", path), "name a character file or a roster, or nothing",
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return "", unreadable(path, err)
	}
	defer file.Close()
	return filepath.Abs(path)
}

func (s *serve) listen(portChosen bool) (net.Listener, error) {
	if s.port < 0 || s.port > math.MaxUint16 {
		return nil, failure{
			fmt.Sprintf("--port is %d, but ports run from 1 to %d", s.port, math.MaxUint16),
			"leave it out, or use 0 for any free port",
		}
	}
	on := func(port int) (net.Listener, error) {
		return net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port})
	}
	listener, err := on(s.port)
	// The next ports in order, so that a second editor also finds its drafts again.
	for next := 1; err != nil && !portChosen && next < 20; next++ {
		listener, err = on(usualPort + next)
	}
	if err != nil {
		return nil, failure{
			fmt.Sprintf("cannot use port %d: %s", s.port, cause(err)), "choose another with --port; 0 picks a free one",
		}
	}
	return listener, nil
}

// openBrowser may not return until the browser is closed.
func openBrowser(address string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(address) != nil {
		complain("No browser could be opened: copy the address into one.")
	}
}
