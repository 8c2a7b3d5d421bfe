"""How a view is painted, on the laptop and on the projector alike."""
