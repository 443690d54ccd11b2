"""The platform on Arcade and pyglet. No other part of the game imports either."""
