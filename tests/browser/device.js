// The browser's side of voices.py, which describes each field of `device`.
const PRESSES = ["keydown", "keyup", "mousedown", "mouseup", "pointerup", "touchend", "click"];

function installSpeech(device) {
  const synthesis = new EventTarget();
  const queue = [];
  let [voices, allowed, holding, press] = [
    device.late_voices ? [] : device.voices,
    !device.needs_press,
    false,
    null,
  ];
  Object.assign(window, { utterances: [], lost: [] });
  document.addEventListener("cartable:leaving", () => window.utterances.splice(0));

  // Not a timer: tests stop the page's clock.
  function later(action) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = action;
    port2.postMessage(null);
  }

  function tell(utterance, type, more) {
    const event = Object.assign(new Event(type), more);
    utterance.dispatchEvent(event);
    utterance[`on${type}`]?.(event);
  }

  function advance() {
    const [first] = queue;
    if (!first) return;
    if (!first.started) {
      first.started = true;
      tell(first.utterance, "start");
    }
    if (holding || queue[0] !== first) return;
    tell(queue.shift().utterance, "end");
    later(advance);
  }

  for (const type of PRESSES) {
    const note = (event) => {
      if (!event.isTrusted || event.key === "Escape") return;
      press = event;
      // Chromium remembers a press. WebKit wants speech to start within one.
      allowed ||= device.needs_press === "refused";
    };
    window.addEventListener(type, note, true);
  }

  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      this.text = text;
    }
  };
  Object.assign(synthesis, {
    getVoices() {
      if (voices !== device.voices) {
        later(() => {
          voices = device.voices;
          synthesis.dispatchEvent(new Event("voiceschanged"));
        });
      }
      return [...voices];
    },
    speak(utterance) {
      const { text, rate, voice } = utterance;
      const inPress = Boolean(press?.eventPhase);
      allowed ||= inPress;
      if (!allowed) {
        window.lost.push(text);
        if (device.needs_press === "refused")
          later(() => tell(utterance, "error", { error: "not-allowed" }));
        return;
      }
      window.utterances.push({ text, rate, voice: voice.name, inPress });
      if (queue.push({ utterance }) === 1) later(advance);
    },
    cancel() {
      for (const { utterance } of queue.splice(0))
        later(() => tell(utterance, "error", { error: "canceled" }));
    },
    hold(on) {
      holding = on;
      advance();
    },
  });
  // Even for an utterance with no words.
  Object.defineProperty(synthesis, "speaking", { get: () => queue.length > 0 });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
}

function installApplesWays() {
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  window.addEventListener("mousedown", (event) => {
    const pressed = event.target.closest("button:not([tabindex]), a:not([tabindex])");
    if (!pressed || event.defaultPrevented) return;
    event.preventDefault();
    const around = pressed.closest("[tabindex]");
    if (around) around.focus({ preventScroll: true });
    else document.activeElement.blur();
  });
}

// biome-ignore lint/correctness/noUnusedVariables: voices.py adds the call.
function install(device) {
  installSpeech(device);
  if (device.apple) installApplesWays();
  if (device.click_type !== "true") {
    const value = device.click_type ?? undefined;
    window.addEventListener(
      "click",
      (event) => Object.defineProperty(event, "pointerType", { value }),
      true,
    );
  }
  for (const path of device.lacks) {
    const names = path.split(".");
    const last = names.pop();
    const owner = names.reduce((object, name) => object[name], window);
    delete owner[last];
    if (last in owner) owner[last] = undefined;
  }
}
