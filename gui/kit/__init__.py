"""What every screen is made of: colours, text that fits, dice, badges, controls and pages."""
