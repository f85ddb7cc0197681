// Post a form without leaving the page.

const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" };
const failed = document.getElementById("request-failed");

export const post = (address, body) => fetch(address, { method: "POST", body, headers, redirect: "error" });

// The response, or null once `beside` has been given the reason that there is none. What was typed stays.
export async function send(address, body, beside) {
  if (beside.ariaBusy === "true") return null;
  beside.ariaBusy = "true";
  beside.querySelector(".refusal")?.remove();
  const response = await post(address, body).catch(() => null);
  beside.ariaBusy = null;
  if (response?.ok) return response;
  const reason = response?.status === 409 ? await response.text() : failed.textContent;
  beside.append(Object.assign(document.createElement("p"), { className: "notice error refusal", role: "alert", textContent: reason }));
  return null;
}
