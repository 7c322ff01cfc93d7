"""`orbcade site`: building the offline edition's folder. None of this runs in the browser."""
