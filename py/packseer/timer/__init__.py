"""The timers as the app and the CLI use them: targets, and the attempts that calibrate them."""
