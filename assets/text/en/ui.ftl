## What every screen shares

ui-ok = OK
ui-close = Close
ui-cancel = Cancel
ui-not-so-fast = Not so fast! Wait a moment, then press once.
