"""The web app's calls: JSON in, JSON out, no rules. Not a public interface.

A call named "shop.view" is the function `view` listed in `__all__` of `packseer.api.shop`.
The build writes the TypeScript types of every call from these annotations.
"""
