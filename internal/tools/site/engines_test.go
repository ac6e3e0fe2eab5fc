//go:build linux

package site_test

import (
	_ "embed"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"testing"
)

// engine is a browser that a desktop can run.
type engine struct {
	name, program string
	// openDialog matches the title of the window in which a file is chosen.
	openDialog string
	// prepare readies the profile, and returns the program's flags.
	prepare func(*desktop) []string
}

//go:embed testdata/firefox.js
var firefoxPreferences string

var (
	// MiniBrowser is WebKitGTK's own, and asks the network for nothing by itself.
	webKit = engine{"webkit", miniBrowser(), "^Select File", func(d *desktop) []string {
		folders := fmt.Appendf(nil, "XDG_DOWNLOAD_DIR=%q\n", d.downloads)
		must(d.t, os.WriteFile(filepath.Join(d.home, "user-dirs.dirs"), folders, 0o644))
		d.environment = append(d.environment, "XDG_CONFIG_HOME="+d.home)
		d.environment = append(d.environment, "WEBKIT_DISABLE_COMPOSITING_MODE=1") // with no graphics card, it is only slow
		return []string{"--proxy", d.server.URL, "--ignore-host", "127.0.0.1", "--enable-dns-prefetching=false"}
	}}
	firefox = engine{"firefox", "firefox-esr", "^File Upload", func(d *desktop) []string {
		port := d.server.Listener.Addr().(*net.TCPAddr).Port
		preferences := firefoxPreferences + d.preferences + preference("browser.download.dir", d.downloads) +
			preference("network.proxy.http_port", port) + preference("network.proxy.ssl_port", port)
		must(d.t, os.WriteFile(filepath.Join(d.home, "user.js"), []byte(preferences), 0o644))
		d.environment = append(d.environment, "MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1")
		return []string{"--no-remote", "--profile", d.home}
	}}
	chromium = engine{"chromium", "chromium", "^Open File", func(d *desktop) []string {
		flags := []string{
			"--user-data-dir=" + d.home, "--no-first-run", "--no-default-browser-check", "--hide-crash-restore-bubble", "--password-store=basic",
			"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--disable-breakpad",
			"--disable-gpu", "--host-resolver-rules=" + onlyLoopback,
		}
		if os.Geteuid() == 0 {
			flags = append(flags, "--no-sandbox")
		}
		return flags
	}}
)

func preference[T string | int | bool](name string, value T) string {
	return fmt.Sprintf("user_pref(%q, %#v);\n", name, value)
}

// miniBrowser is where Debian keeps it, which is not on the path.
func miniBrowser() string {
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")
	return append(found, "MiniBrowser")[0]
}

func inEach(t *testing.T, test func(*testing.T, *desktop), engines ...engine) {
	t.Helper()
	for _, e := range engines {
		t.Run(e.name, func(t *testing.T) { test(t, newDesktop(t, e)) })
	}
}
