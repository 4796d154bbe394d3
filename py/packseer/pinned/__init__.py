"""Third-party files, pinned by hash: where a computer finds them. The web app never imports this.

Settings, from the environment: PACKSEER_SOURCES (a folder that mirrors them, or "none"), PACKSEER_CACHE (the
cache folder) and PACKSEER_OFFLINE=1 (never download).
"""
