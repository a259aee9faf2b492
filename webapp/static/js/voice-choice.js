// Which of the device's voices to use. Only a local one will do: the others send the words to a server.
const LANGUAGES = { fr: { long: "fra", home: "FR" }, en: { long: "eng", home: "GB" } };
const GOOD = /premium|enhanced|natural/i;
// Apple lists these robots and jokes among the rest. It translates some names, but no address.
const ODD =
  /eloquence|com\.apple\.speech\.synthesis\.voice\.(?!Alex)|^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Fred|Good News|Jester|Junior|Kathy|Organ|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;

// Android writes fr_FR, and Firefox there fra-FRA.
function regionOf(tag, language) {
  const [first, ...others] = tag.split(/[-_]/);
  if (![language, LANGUAGES[language].long].includes(first.toLowerCase())) return null;
  return (others[0] ?? "").slice(0, 2).toUpperCase();
}

function quality({ name, voiceURI = "", default: usual }) {
  if (ODD.test(name) || ODD.test(voiceURI)) return 0;
  return GOOD.test(name + voiceURI) ? 3 : usual ? 2 : 1;
}

// By region, then by quality. The regions are those of the device's languages, then the usual one.
export function bestVoice(voices, language) {
  const own = navigator.languages.map((tag) => regionOf(tag, language)).filter(Boolean);
  const regions = [...own, LANGUAGES[language].home];
  const distance = (voice) =>
    [...regions, regionOf(voice.lang, language)].indexOf(regionOf(voice.lang, language));
  return voices
    .filter((voice) => voice.localService && regionOf(voice.lang, language) !== null)
    .sort((one, other) => distance(one) - distance(other) || quality(other) - quality(one))[0];
}
