sound-missing = No sound device. Sound will start when one appears.
fatal-error =
    Kado had to stop: { $cause }
    If the display is still running, this is a fault in Kado. RUST_BACKTRACE=1 shows where.
fatal-graphics =
    Kado had to stop, because the graphics driver failed: { $cause }
    Start it again. If this comes back, update the driver.
fatal-graphics-memory =
    Kado had to stop, because the graphics card ran out of memory.
    Close other programs, or use a smaller window.

bundle-download = Download
packs-in-browser = this browser
storage-forbidden = This browser lets Kado store nothing. Export your data in the options before you close the tab.
