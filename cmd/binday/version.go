package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// version is set by a release build. Any other goes by what Go has recorded.
var version string

// describeBuild gives the version, the commit if it is known, and the platform.
func describeBuild(version string, info *debug.BuildInfo) string {
	var details []string
	if info != nil {
		version = cmp.Or(version, strings.Trim(info.Main.Version, "()"))
		for _, setting := range info.Settings {
			switch {
			case setting.Key == "vcs.revision":
				details = append(details, fmt.Sprintf("commit %.12s", setting.Value))
			case setting.Key == "vcs.time":
				details = append(details, fmt.Sprintf("%.10s", setting.Value))
			case setting.Key == "vcs.modified" && setting.Value == "true":
				details = append(details, "modified")
			}
		}
	}
	details = append(details, runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
	return fmt.Sprintf("binday %s (%s)", strings.TrimPrefix(cmp.Or(version, "devel"), "v"), strings.Join(details, ", "))
}
