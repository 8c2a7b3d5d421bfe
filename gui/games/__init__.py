"""All that people see of one game lives in that game's folder. `registry` lists them."""
