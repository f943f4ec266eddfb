"""What differs between the versions of the PCCS rules."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Edition:
    garrotte_always_bites: bool = True
    """A garrotte deals its damage at least once while it is being removed."""


TODAY = Edition()
EDITIONS = {1: Edition(garrotte_always_bites=False), 2: TODAY}
