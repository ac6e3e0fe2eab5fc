
// The sound library starts its context on the first gesture, and then leaves it.
// This silences it in a hidden tab, and starts it again after that or a phone call.
if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      const follow = () => (document.hidden ? this.suspend() : this.resume());
      for (const type of ["visibilitychange", "touchend", "keyup", "mouseup"]) document.addEventListener(type, follow);
      // The library knows no gamepads. A browser reports one at its first press.
      addEventListener("gamepadconnected", () => document.dispatchEvent(new Event("keyup")));
    }
  };
}
