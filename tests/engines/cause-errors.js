// Browsers hide some errors of a script that a driver runs, so these come from a file.

console.error("logged");
Promise.reject(new Error("rejected"));
document.body.appendChild(new Image()).src = "absent.png";
document.body.appendChild(document.createElement("script")).append("0");
throw new Error("thrown");
