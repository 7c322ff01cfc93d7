"""The offline edition: the sessions in a browser's worker, its page code, and the site builder."""
