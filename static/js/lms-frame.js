// A frame may keep only a partitioned cookie, which Django cannot set. It ties the launch to this browser.
const HINT_MS = 4 * 60_000; // Canvas's message hint lasts five minutes
const form = document.querySelector("[data-cookie]");
const { cookie, onward } = form.dataset;

document.cookie = `${cookie}=1; Max-Age=600; Path=/; Secure; SameSite=None; Partitioned`;
if (document.cookie.includes(cookie)) {
  location.replace(onward);
} else {
  form.hidden = false;
  setTimeout(() => {
    form.hidden = true;
    document.getElementById("expired").hidden = false;
  }, HINT_MS);
}
