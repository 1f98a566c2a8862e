/** Each is a tick box with this id, on until it is switched off, and remembered on this device. */
type Preference = "sound" | "shortcuts";

export function isOn(preference: Preference): boolean {
  return document.querySelector<HTMLInputElement>(`#${preference}`)?.checked ?? false;
}

export function offerPreferences(): void {
  document.documentElement.classList.add("scripted");
  try {
    for (const box of document.querySelectorAll<HTMLInputElement>("[data-preference]")) {
      box.checked = localStorage.getItem(box.id) !== "off";
      box.addEventListener("change", () => localStorage.setItem(box.id, box.checked ? "on" : "off"));
    }
  } catch {
    // Blocking cookies blocks localStorage too. The choice then lasts as long as the page.
  }
}
