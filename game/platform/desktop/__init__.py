"""The platform on Arcade, pyglet and Pillow. Only `game.launch` imports this package."""
