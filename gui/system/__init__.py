"""The computer round the program: settings, screens, sound and speech."""
