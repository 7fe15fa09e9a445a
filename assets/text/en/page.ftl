### The words of the web page itself, which it needs before the game has loaded or after the game has crashed.
### The bundler converts this file when it builds the site. A message may hold only text and variables.

page-description = A twin-stick arena shooter in which any shot can be sent back.
page-link-preview = Any shot can be sent back. Open the link and you are in the match.

## Labels for screen readers.

page-canvas-label = The arena
page-progress-label = Loading

## Shown in place of the game.

page-needs-javascript = Riposte needs JavaScript.
page-needs-webgl =
    Riposte needs WebGL, which this browser has turned off or cannot use.
    Turn on hardware acceleration, or try another browser.
page-needs-webassembly =
    Riposte needs WebAssembly, which this browser has turned off.
    Allow it for this site, or try another browser.
page-download-failed =
    Riposte could not be loaded: a download failed.
    Reload the page to try again.
page-download-failed-in-sandbox =
    Riposte could not be loaded: a download failed.
    Reload the page to try again.
    In a sandboxed frame, the site must be served with Access-Control-Allow-Origin: *.
# $status is an HTTP status code.
page-download-refused =
    Riposte could not be loaded: the server answered { $status }.
    Reload the page to try again.
# $error is the browser's own error message.
page-load-failed =
    Riposte could not be loaded: { $error }.
    Reload the page to try again.
# $error is a technical message for a bug report.
page-crashed =
    Riposte has crashed. Reload the page, and you will get your seat back.

    { $error }
page-graphics-lost =
    The browser has taken the graphics away. Riposte goes on when they are back.
    If they do not come back, reload the page, and you will get your seat back.

## Causes of failure. The game shows one after a colon, where the desktop game shows the operating system's error message.

page-error-storage-full = the browser's storage is full
page-error-storage-blocked = storage is blocked in this browser
page-error-no-storage = this browser has no storage
page-error-replay-missing = it is no longer there
page-error-file-unreadable = the browser cannot read it
page-error-file-too-large = the browser has no room for it
page-error-file-dialog = this browser opens files only for a click, a tap or a key, and not for a pad
