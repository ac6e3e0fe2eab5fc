package input

import "strings"

// Types reports whether the key at a position is one that makes or edits text, and so does nothing
// else while a line is typed. Those that are left are Enter, Escape and the function keys.
func Types(position string) bool {
	isFunctionKey := strings.HasPrefix(position, "F")
	return position != "" && position != "Escape" && !strings.HasSuffix(position, "Enter") && !isFunctionKey
}
