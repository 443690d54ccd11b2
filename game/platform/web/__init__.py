"""The platform in a browser, on the JavaScript in `web/`. Only `game.web_launch` imports it."""
