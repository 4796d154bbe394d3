"""The card shop of Yu-Gi-Oh! Nightmare Troubadour."""
