# The web page reads these before the game has loaded. Each is one line, with no values.

page-loading = Loading
page-no-webgl = Kado needs WebGL2, and this browser does not offer it.
page-no-webgl-advice = Turn on hardware acceleration in its settings, update it, or try another browser.
page-not-loaded = Kado could not be loaded.
page-stopped = Kado had to stop. What it has saved is still there.
page-reload = Reload
page-copy = The browser did not let Kado copy this, so copy it from here.
page-paste = The browser did not let Kado read the clipboard, so paste it here.
page-close = Close
