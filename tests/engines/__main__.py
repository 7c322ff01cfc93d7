"""The real server, with one more script at the top of its page to note errors.

WebKit's driver can neither read the console nor run a script before the page's own.
"""

import sys
from pathlib import Path

from starlette.responses import FileResponse

from orbcade import cli
from orbcade.server import serve
from orbcade.server.app import create_app

_SCRIPTS = {f"/{path.name}": path for path in Path(__file__).parent.glob("*.js")}
_HEAD = b'<head><script src="/note-errors.js"></script>'


def _create_noting_app(state):
    app = create_app(state)

    async def noting_app(scope, receive, send):
        async def send_with_script(message):
            if message["type"] == "http.response.start":
                headers = message["headers"]
                message["headers"] = [each for each in headers if each[0] != b"content-length"]
            elif message.get("body", b"").startswith(b"<!doctype html>"):
                message["body"] = message["body"].replace(b"<head>", _HEAD, 1)
            await send(message)

        if scope["type"] == "http":
            scope["headers"] = [each for each in scope["headers"] if each[0] != b"accept-encoding"]
        script = _SCRIPTS.get(scope.get("path"))
        await (FileResponse(script) if script else app)(scope, receive, send_with_script)

    return noting_app


if __name__ == "__main__":
    serve.create_app = _create_noting_app
    sys.exit(cli.main())
