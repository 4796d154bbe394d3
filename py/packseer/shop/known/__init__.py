"""What the player saw and owns, and the draws that this leaves possible."""
