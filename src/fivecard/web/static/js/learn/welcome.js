/** The one question of a first visit. */

document.querySelector("dialog")?.showModal();

export {};
