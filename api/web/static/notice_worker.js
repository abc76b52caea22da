// Shows a pushed notice, and opens its table. It never touches a request.

addEventListener("push", (event) => {
  const { data } = event.data.json();
  // A repeat, or a later notice of the same table, takes the place of the first.
  const shown = { body: data.text, tag: data.table, icon: "icon.svg", data: data.url };
  event.waitUntil(registration.showNotification("Tablekeeper", shown));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.openWindow(event.notification.data));
});
