"""Every request, reply and push between the page and the sessions, as types. It is private."""
