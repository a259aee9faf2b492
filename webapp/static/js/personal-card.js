// A card's QR code holds its key after the #, which no server or proxy is sent and so none logs.
function signIn() {
  const field = document.getElementById("card-key");
  if (!field || !location.hash.startsWith("#key=")) return;
  field.value = location.hash.slice("#key=".length);
  history.replaceState(null, "", location.pathname + location.search);
  field.form.submit();
}

window.addEventListener("hashchange", signIn);
signIn();
