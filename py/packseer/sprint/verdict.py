"""How sure a search is, in words."""

from packseer.sprint.balancer import Proposal


def verdict(proposal: Proposal) -> str:
    """One sentence for a finished or stopped search, claiming no more than it proved."""
    if proposal.ring and proposal.gap <= 0:
        if proposal.proved:
            return "Proved: no edits within these limits make a ring."
        return "No ring was found, though one may exist. Allow more edits or search longer."
    better = "a stronger ring" if proposal.ring else "a smaller gap"
    if proposal.smallest:
        return f"Proved best: no edits within these limits give {better}, or this one with a smaller change."
    if proposal.proved:
        return f"Proved best: no edits within these limits give {better}. A smaller change might equal it."
    return f"The best found, not proved best. A longer search or another seed may find {better}."
