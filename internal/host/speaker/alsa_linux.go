package speaker

import "github.com/ebitengine/purego"

// silenceDriver stops ALSA from printing a page of errors where there is no
// sound card. The new handler must be a C function that ignores its arguments
// and does no harm, and ALSA's own version getter is one.
func silenceDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	if harmless, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, harmless)
	}
}
