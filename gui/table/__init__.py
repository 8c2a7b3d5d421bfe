"""The table: a Director turns the game into views, and Boards draw them."""
