"""The program as a whole: start-up, the window, its commands, and which page is shown."""
