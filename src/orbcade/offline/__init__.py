"""The sessions for one device, with no server: as they run in a browser's worker."""
